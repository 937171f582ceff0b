export const LABELS = ['Paper', 'Author', 'Venue', 'Institution'] as const;
export type Label = (typeof LABELS)[number];

/** The labels at the two ends of each type of edge. */
export const EDGE_ENDS = {
  CITES: ['Paper', 'Paper'],
  SOURCE: ['Paper', 'Paper'],
  WROTE: ['Author', 'Paper'],
  PUBLISHED_IN: ['Paper', 'Venue'],
  AFFILIATED_WITH: ['Author', 'Institution'],
} as const;
export type EdgeType = keyof typeof EDGE_ENDS;

/** Some labels and types of edge. The labels include those at the ends of the edges. */
export interface GraphPart {
  readonly labels: readonly Label[];
  readonly edgeTypes: readonly EdgeType[];
}

export const WHOLE_GRAPH: GraphPart = { labels: LABELS, edgeTypes: Object.keys(EDGE_ENDS) as EdgeType[] };

/** Unknown properties are left out. */
export type Properties = Readonly<Record<string, string | number | boolean | readonly string[]>>;

export interface GraphNode {
  readonly label: Label;
  readonly properties: Properties & { readonly id: string };
}

/** `from` and `to` are the `id` properties of its nodes. */
export interface GraphEdge {
  readonly type: EdgeType;
  readonly from: string;
  readonly to: string;
  readonly properties: Properties;
}

/** Sorted, so that equal graphs are deeply equal. */
export interface Graph {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
}

function compare(a: unknown, b: unknown): number {
  return a === b ? 0 : String(a) < String(b) ? -1 : 1;
}

/** Sorts both arrays in place. */
export function sortedGraph(nodes: GraphNode[], edges: GraphEdge[]): Graph {
  nodes.sort((a, b) => compare(a.label, b.label) || compare(a.properties.id, b.properties.id));
  edges.sort(
    (a, b) =>
      compare(a.type, b.type) ||
      compare(a.from, b.from) ||
      compare(a.to, b.to) ||
      compare(a.properties.ref, b.properties.ref) ||
      compare(a.properties.rank, b.properties.rank),
  );
  return { nodes, edges };
}

/** Drops null and undefined values, and orders the rest by name. */
export function knownProperties<T extends Properties = Properties>(values: object): T {
  const known = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(known.sort(([a], [b]) => compare(a, b))) as T;
}

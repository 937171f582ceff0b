import { EDGE_ENDS, type GraphPart, LABELS, WHOLE_GRAPH } from '../store/graph.js';
import { isName, tokensOf, unquoted } from './tokens.js';

/** Whether the bracket at `index` opens on a label or a type, as in `(:Paper` or `[edge:SOURCE`. */
function isTyped(tokens: readonly string[], index: number): boolean {
  return tokens[index + (isName(tokens[index + 1]) ? 2 : 1)] === ':';
}

function mayMatchAnyEdge(tokens: readonly string[]): boolean {
  return tokens.some((token, index) => {
    const next = tokens[index + 1];
    if (token === '-') return next === '-' || (next === '[' && !isTyped(tokens, index + 1));
    return token === '!' || token === '%' || (token === '$' && next === '(') || (/^CALL$/i.test(token) && isName(next));
  });
}

function closing(tokens: readonly string[], index: number): number {
  let end = index;
  for (let depth = 1; depth > 0 && ++end < tokens.length; ) {
    if (tokens[end] === '(') depth++;
    if (tokens[end] === ')') depth--;
  }
  return end;
}

/** Whether some bracket could be a node with neither a label nor an edge. */
function mayMatchAnyNode(tokens: readonly string[]): boolean {
  return tokens.some((token, index) => {
    if (token !== '(' || isTyped(tokens, index)) return false;
    const before = tokens[index - 1] ?? '';
    if (before === '-' || before === '>' || (isName(before) && !/^(MATCH|WHERE|AND|OR|NOT)$/i.test(before)))
      return false;
    return !/^[-<]$/.test(tokens[closing(tokens, index) + 1] ?? '');
  });
}

/** The part of the graph that a query can see, or more. Most of a snapshot's cost is authorship, which few need. */
export function neededPart(cypher: string): GraphPart {
  const tokens = tokensOf(cypher);
  if (mayMatchAnyEdge(tokens)) return WHOLE_GRAPH;
  const names = new Set(tokens.map(unquoted));
  const edgeTypes = WHOLE_GRAPH.edgeTypes.filter((type) => names.has(type));
  const mayRepeatZeroTimes = /[*{]0|\{,|\)\*|[->]\*/.test(tokens.join(''));
  if (mayRepeatZeroTimes || mayMatchAnyNode(tokens)) return { labels: LABELS, edgeTypes };
  for (const label of edgeTypes.flatMap((type) => EDGE_ENDS[type])) names.add(label);
  return { labels: LABELS.filter((label) => names.has(label)), edgeTypes };
}

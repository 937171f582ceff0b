import type { ManagedTransaction } from 'neo4j-driver';
import { type Graph, type GraphEdge, type GraphNode, type GraphPart, knownProperties, sortedGraph } from '../graph.js';
import { rowsOf, type Server } from './server.js';

export async function readPapers(server: Server, ids: readonly string[]): Promise<GraphNode['properties'][]> {
  const rows = await server.rows<[object]>('MATCH (p:Paper) WHERE p.id IN $ids RETURN properties(p)', { ids });
  return rows.map(([properties]) => knownProperties(properties));
}

/** Neo4j has no snapshot reads: what a writer commits meanwhile may show in part. */
export async function readGraph(transaction: ManagedTransaction, part: GraphPart): Promise<Graph> {
  const nodes: GraphNode[] = [];
  const edges: GraphEdge[] = [];
  for (const label of part.labels) {
    for (const [properties] of await rowsOf<[object]>(transaction, `MATCH (n:${label}) RETURN properties(n)`)) {
      nodes.push({ label, properties: knownProperties(properties) });
    }
  }
  for (const type of part.edgeTypes) {
    const cypher = `MATCH (a)-[edge:${type}]->(b) RETURN a.id, b.id, properties(edge)`;
    for (const [from, to, properties] of await rowsOf<[string, string, object]>(transaction, cypher)) {
      edges.push({ type, from, to, properties: knownProperties(properties) });
    }
  }
  return sortedGraph(nodes, edges);
}

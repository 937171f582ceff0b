import type { ManagedTransaction } from 'neo4j-driver';
import {
  EDGE_ENDS,
  type EdgeType,
  type Graph,
  type GraphEdge,
  type GraphNode,
  knownProperties,
  LABELS,
  sortedGraph,
} from '../graph.js';
import { rowsOf } from './server.js';

/** Neo4j has no snapshot reads: what a writer commits meanwhile may show in part. */
export async function readGraph(transaction: ManagedTransaction): Promise<Graph> {
  const nodes: GraphNode[] = [];
  const edges: GraphEdge[] = [];
  for (const label of LABELS) {
    for (const [properties] of await rowsOf<[object]>(transaction, `MATCH (n:${label}) RETURN properties(n)`)) {
      nodes.push({ label, properties: knownProperties(properties) });
    }
  }
  for (const type of Object.keys(EDGE_ENDS) as EdgeType[]) {
    const cypher = `MATCH (a)-[edge:${type}]->(b) RETURN a.id, b.id, properties(edge)`;
    for (const [from, to, properties] of await rowsOf<[string, string, object]>(transaction, cypher)) {
      edges.push({ type, from, to, properties: knownProperties(properties) });
    }
  }
  return sortedGraph(nodes, edges);
}

import { HeadwaterError } from '../errors.js';
import { parseLocation } from '../store/location.js';
import type { Neo4jSettings } from '../store/neo4j/settings.js';
import type { Answer, Engine, Parameter } from './engine.js';
import { findPaper } from './find-paper.js';
import { bindParameters, namedQuery } from './named-queries.js';
import { neededPart } from './needed-part.js';
import { parseParameter, splitAssignments } from './parameters.js';
import { requireReadOnly } from './read-only.js';

export interface QueryOptions extends Neo4jSettings {
  /** The path of a store file, or a Neo4j URL. */
  readonly store: string;
  /** Each `NAME=VALUE`. */
  readonly parameters?: readonly string[];
  /** For the query itself, in milliseconds. Loading a snapshot does not count. */
  readonly timeoutMs: number;
}

interface Prepared {
  readonly cypher: string;
  readonly parameters: Record<string, Parameter>;
  /** The parameters that hold a title or an id. */
  readonly papers: readonly string[];
}

function prepare(query: string, given: ReadonlyMap<string, string>): Prepared {
  if (/^[\w-]+$/.test(query)) {
    const named = namedQuery(query);
    const papers = named.parameters.filter(({ kind }) => kind === 'paper').map(({ name }) => name);
    return { cypher: named.cypher, parameters: bindParameters(named, given), papers };
  }
  requireReadOnly(query);
  const parameters = Object.fromEntries([...given].map(([name, text]) => [name, parseParameter(text)]));
  return { cypher: query, parameters, papers: [] };
}

async function openEngine(cypher: string, options: QueryOptions): Promise<Engine> {
  const location = parseLocation(options.store);
  if (location.kind === 'memory') throw new HeadwaterError('CONFIGURATION', 'A query needs a store.');
  if (location.kind === 'neo4j') {
    const { openNeo4jEngine } = await import('./neo4j-engine.js');
    return openNeo4jEngine(location.url, options, options.timeoutMs);
  }
  const { openSnapshotEngine } = await import('./snapshot-engine.js');
  return openSnapshotEngine(location.path, neededPart(cypher), options.timeoutMs);
}

/** Answers read-only Cypher, or the query of that name in `cypher/queries`. */
export async function runQuery(query: string, options: QueryOptions): Promise<Answer> {
  const { cypher, parameters, papers } = prepare(query, splitAssignments(options.parameters ?? []));
  const engine = await openEngine(cypher, options);
  try {
    for (const name of papers) parameters[name] = await findPaper(engine, String(parameters[name]));
    return await engine.query(cypher, parameters);
  } finally {
    await engine.close();
  }
}

import { HeadwaterError } from '../errors.js';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** A `bigint` is an integer and a `number` a float. */
export type Parameter = Json | bigint | readonly Parameter[] | { readonly [key: string]: Parameter };
export type Parameters = Readonly<Record<string, Parameter>>;

export interface Answer {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Json[])[];
}

/** Runs read-only Cypher: Neo4j, or Grafeo over a snapshot of an embedded store. */
export interface Engine {
  query(cypher: string, parameters: Parameters): Promise<Answer>;
  close(): Promise<void>;
}

export function timedOut(timeoutMs: number): HeadwaterError {
  return new HeadwaterError(
    'QUERY',
    `The query was stopped after ${timeoutMs / 1000} s. Narrow it, or raise --timeout.`,
  );
}

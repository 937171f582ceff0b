import { readdirSync, readFileSync } from 'node:fs';
import { HeadwaterError } from '../errors.js';
import type { Parameter } from './engine.js';
import { parseInteger } from './parameters.js';

const FOLDER = new URL('../../cypher/queries/', import.meta.url);
const DECLARATION = /^\/\/ \$(\w+): (paper|integer)(?: = (\d+))?$/gm;

export interface Declaration {
  readonly name: string;
  /** A paper is given by its title or id, and reaches the query as its id. */
  readonly kind: 'paper' | 'integer';
  readonly fallback?: string;
}

/** A file's first line describes it, and lines such as `// $limit: integer = 20` declare its parameters. */
export interface NamedQuery {
  readonly name: string;
  readonly description: string;
  readonly parameters: readonly Declaration[];
  readonly cypher: string;
}

export function namedQueries(): NamedQuery[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith('.cypher'))
    .sort()
    .map((file) => {
      const cypher = readFileSync(new URL(file, FOLDER), 'utf8');
      const parameters = [...cypher.matchAll(DECLARATION)].map(
        ([, name, kind, fallback]) => ({ name, kind, fallback }) as Declaration,
      );
      const description = /^\/\/ (.*)/.exec(cypher)?.[1] ?? '';
      return { name: file.replace('.cypher', ''), description, parameters, cypher };
    });
}

export function namedQuery(name: string): NamedQuery {
  const queries = namedQueries();
  const query = queries.find((each) => each.name === name);
  if (query) return query;
  const names = queries.map((each) => each.name).join(', ');
  throw new HeadwaterError('QUERY', `No query is named "${name}". Give Cypher, or one of: ${names}.`);
}

/** Checks the given texts against the declarations, and fills in the defaults. */
export function bindParameters(query: NamedQuery, given: ReadonlyMap<string, string>): Record<string, Parameter> {
  const refuse = (fault: string) => new HeadwaterError('QUERY', `The query ${query.name} ${fault}.`);
  const names = query.parameters.map(({ name }) => name);
  for (const name of given.keys()) {
    if (!names.includes(name)) throw refuse(`has no parameter "${name}". It takes ${names.join(', ')}`);
  }
  return Object.fromEntries(
    query.parameters.map(({ name, kind, fallback }): [string, Parameter] => {
      const text = given.get(name) ?? fallback;
      if (!text) throw refuse(`needs --param ${name}=${kind === 'paper' ? "'title or id'" : 'NUMBER'}`);
      if (kind === 'paper') return [name, text];
      const integer = parseInteger(text);
      if (integer === undefined || integer < 0n) throw refuse(`needs a whole number as ${name}, not "${text}"`);
      return [name, integer];
    }),
  );
}

import { expect, it } from 'vitest';
import { bindParameters, namedQueries, namedQuery } from '../../src/cypher/named-queries.js';
import { parseParameter, splitAssignments } from '../../src/cypher/parameters.js';
import { requireReadOnly } from '../../src/cypher/read-only.js';

it.each([
  'create (n)',
  'MATCH (n) SET n.a = 1',
  'MATCH (n) /* only looking */ DELETE n',
  'MATCH (n) CALL { WITH n REMOVE n:Paper } RETURN 1',
  "WITH 1 AS a LOAD CSV FROM 'file:///rows.csv' AS row RETURN row",
  "WITH 1 AS a \\u004cOAD CSV FROM 'file:///rows.csv' AS row RETURN row",
  'RETURN 1; RETURN 2',
  'SHOW USERS',
  'STOP DATABASE neo4j',
  'USE system RETURN 1',
  'CALL dbms.listConfig()',
  'CALL `db`.`checkpoint`',
  "RETURN apoc.cypher.runFirstColumnSingle('RETURN 1', {})",
  '',
])('refuses %s', (query) => {
  expect(() => requireReadOnly(query)).toThrow(expect.objectContaining({ code: 'QUERY' }));
});

it.each([
  "MATCH (p:Paper {title: 'How to DELETE; load CSV \\' set x'}) RETURN p; // create one",
  'MATCH (set:Paper) RETURN set.load AS use, {create: $delete}, set',
  'CALL db.labels() YIELD label RETURN label',
  'MATCH (p) CALL { WITH p RETURN p.id AS id } RETURN date.truncate("year", date())',
  ...namedQueries().map(({ cypher }) => cypher),
])('allows query %#', (query) => requireReadOnly(query));

it.each([
  ['12', 12n],
  ['-1.5', -1.5],
  ['true', true],
  ['[1, 0.5, "a"]', [1n, 0.5, 'a']],
  ['"12"', '12'],
  ['007', '007'],
  ['1234e567', '1234e567'],
  ['99999999999999999999', '99999999999999999999'],
  ['[Re] A title', '[Re] A title'],
])('reads the parameter %s', (text, value) => {
  expect(parseParameter(text)).toEqual(value);
});

it('says what is wrong with a name or a parameter', () => {
  const bind = (...given: string[]) => bindParameters(namedQuery('inspired'), splitAssignments(given));
  expect(bind('paper=E=mc2')).toEqual({ paper: 'E=mc2', limit: 100n });
  expect(() => namedQuery('source')).toThrow('lineage, sources');
  expect(() => bind('paper')).toThrow('NAME=VALUE');
  expect(() => bind()).toThrow('needs --param paper=');
  expect(() => bind('paper=a', 'limit=few')).toThrow('whole number');
  expect(() => bind('title=a')).toThrow('It takes paper, limit');
});

import { HeadwaterError } from '../errors.js';
import { isName, tokensOf, unquoted } from './tokens.js';

const OPENING = /^(MATCH|OPTIONAL|WITH|UNWIND|RETURN|CALL)$/i;
const FORBIDDEN = /^(CREATE|INSERT|MERGE|SET|REMOVE|DELETE|DETACH|FOREACH|DROP|LOAD|USE|SHOW|TERMINATE)$/i;

/** Plug-ins such as APOC reach files and the network from a read transaction, so only these may be called. */
const PROCEDURES = /^(db\.(labels|relationshipTypes|propertyKeys|schema\.\w+)|grafeo\.\w+)$/;
const FUNCTIONS = /^((local)?(date|time|datetime)|duration|point|vector)\./i;

export function notReadOnly(what: string): HeadwaterError {
  return new HeadwaterError('QUERY', `Queries may only read the graph: ${what} is not allowed.`);
}

/** As opposed to a property, a parameter, a label, an alias or a key that is spelt like one. */
function isKeyword(tokens: readonly string[], index: number): boolean {
  return !/^([.$:]|AS)$/i.test(tokens[index - 1] ?? '') && !/^[.:,)]$/.test(tokens[index + 1] ?? ')');
}

function checkCall(tokens: readonly string[], start: number): void {
  let end = start + 1;
  while (tokens[end] === '.' && isName(tokens[end + 1])) end += 2;
  const name = unquoted(tokens.slice(start, end).join(''));
  if (/^CALL$/i.test(tokens[start - 1] ?? '') && isKeyword(tokens, start - 1)) {
    if (!PROCEDURES.test(name)) throw notReadOnly(`the procedure ${name}`);
  } else if (tokens[end] === '(' && name.includes('.') && !FUNCTIONS.test(name)) {
    throw notReadOnly(`the function ${name}`);
  }
}

function checkTokens(tokens: readonly string[]): void {
  for (const [index, token] of tokens.entries()) {
    if (FORBIDDEN.test(token) && isKeyword(tokens, index)) throw notReadOnly(token.toUpperCase());
    if (isName(token) && tokens[index - 1] !== '.') checkCall(tokens, index);
    if (token === ';' && index < tokens.length - 1) throw notReadOnly('a second statement');
  }
  if (!OPENING.test(tokens[0] ?? '')) {
    throw new HeadwaterError(
      'QUERY',
      'A query only reads, and starts with MATCH, OPTIONAL, WITH, UNWIND, RETURN or CALL.',
    );
  }
}

/** Refuses by the text, with the same words on either store. Each engine then checks the query's plan too. */
export function requireReadOnly(cypher: string): void {
  checkTokens(tokensOf(cypher));
  // Neo4j expands these escapes before it parses, even those that make a quote or a keyword.
  const expanded = cypher.replace(/\\\\|\\u+([0-9a-f]{4})/gi, (text, hex) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : text,
  );
  checkTokens(tokensOf(expanded));
}

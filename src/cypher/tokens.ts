const TOKEN = /\/\/[^\r\n]*|\/\*.*?\*\/|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|(?:`[^`]*`)+|[\p{L}\p{N}\p{M}_]+|!=|\S/gsu;

/** The words and signs of a query, without its comments. A string is `''`, and a quoted name keeps its backticks. */
export function tokensOf(cypher: string): string[] {
  return (cypher.match(TOKEN) ?? [])
    .filter((token) => !/^\/[/*]/.test(token))
    .map((token) => (/^['"]/.test(token) ? "''" : token));
}

export const isName = (token: string | undefined) => /^[\p{L}_`]/u.test(token ?? '');

export const unquoted = (token: string) => token.replaceAll('`', '');

/** `corrections` is the user's data. The rest is the search index, which only `serve` fills, from the log. */
export const BROWSE_SCHEMA = `
  CREATE TABLE store.corrections (
    paper TEXT, work TEXT, verdict TEXT NOT NULL, PRIMARY KEY (paper, work)) STRICT, WITHOUT ROWID;

  CREATE TABLE store.searched (slot INTEGER PRIMARY KEY CHECK (slot = 1), change INTEGER NOT NULL) STRICT;
  CREATE TABLE store.searchable (node INTEGER PRIMARY KEY, authors TEXT NOT NULL) STRICT;
  CREATE VIRTUAL TABLE store.searchable_words USING fts5 (
    words, content = '', contentless_delete = 1, detail = none, tokenize = ascii);`;

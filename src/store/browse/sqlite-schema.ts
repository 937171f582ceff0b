/** `corrections` is the user's data. The rest is the catalogue, which only `serve` fills, from the log. */
export const BROWSE_SCHEMA = `
  CREATE TABLE store.corrections (
    paper TEXT, work TEXT, verdict TEXT NOT NULL, PRIMARY KEY (paper, work)) STRICT, WITHOUT ROWID;
  CREATE INDEX store.corrections_by_work ON corrections (work);

  CREATE TABLE store.catalogued (slot INTEGER PRIMARY KEY CHECK (slot = 1), change INTEGER NOT NULL) STRICT;
  CREATE TABLE store.catalogue (node INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, authors TEXT NOT NULL) STRICT;
  CREATE VIRTUAL TABLE store.catalogue_words USING fts5 (
    words, content = '', contentless_delete = 1, detail = none, tokenize = ascii);
  CREATE TABLE store.cited_by (
    work INTEGER, paper INTEGER, ref TEXT, PRIMARY KEY (work, paper, ref)) STRICT, WITHOUT ROWID;`;

const MARKS = `
  SELECT a.node AS paper, b.node AS work, verdict
  FROM corrections CROSS JOIN papers a ON a.id = corrections.paper CROSS JOIN papers b ON b.id = corrections.work`;

/** Of the citation `c`. SQLite reads the marks once a statement. */
const IS_SOURCE = `
  CASE WHEN (c.paper, c.work) IN (SELECT paper, work FROM (${MARKS}) WHERE verdict = 'right') THEN 1
       WHEN NOT EXISTS (SELECT 1 FROM sources s WHERE s.paper = c.paper AND s.ref = c.ref) THEN 0
       WHEN (c.paper, c.work) IN (SELECT paper, work FROM (${MARKS})) THEN 0
       ELSE 1 END`;

const CITERS = 'SELECT count(DISTINCT c.paper) FROM cites c WHERE c.work = p.node AND c.paper <> p.node';

export const COUNTS = 'SELECT (SELECT count(*) FROM traced), (SELECT count(*) FROM papers)';

export const WORKS = `
  SELECT p.id, title, year, year_estimated, authors, venues.name, doi, arxiv, traced.paper IS NOT NULL,
         (${CITERS}), (${CITERS} AND ${IS_SOURCE})
  FROM json_each(?) CROSS JOIN papers p ON p.id = value
  LEFT JOIN searchable ON searchable.node = p.node LEFT JOIN venues ON venues.node = p.venue
  LEFT JOIN traced ON traced.paper = p.node`;

export const SEARCH = `
  WITH found AS (
    SELECT paper, paper IN (SELECT rowid FROM searchable_words(?2)) AS whole,
           pagerank * (1 + (paper IN (SELECT paper FROM traced))) AS weight
    FROM searchable_words(?1) CROSS JOIN pageranks ON paper = searchable_words.rowid
    ORDER BY whole DESC, weight DESC, paper LIMIT ?3 OFFSET ?4)
  SELECT id FROM found CROSS JOIN papers ON node = paper ORDER BY whole DESC, weight DESC, paper`;

export const VERSION = `
  SELECT ranking, document FROM papers CROSS JOIN traced ON paper = node
  CROSS JOIN changes ON number = traced.change LEFT JOIN rankings ON rankings.change = traced.change WHERE id = ?`;

/** With one `min`, SQLite takes the other columns from the row that has it. */
const citings = (from: string, where: string) => `
  SELECT a.id, b.id, c.score, ${IS_SOURCE},
         (SELECT verdict FROM corrections k WHERE k.paper = a.id AND k.work = b.id),
         (SELECT evidence->>0 FROM sources s WHERE s.paper = c.paper AND s.ref = c.ref), min(c.rank)
  FROM ${from} WHERE c.paper <> c.work AND ${where}
  GROUP BY c.paper, c.work ORDER BY c.score DESC, a.id, b.id`;

export const SOURCES = citings(
  `json_each(?) CROSS JOIN papers a ON a.id = value
   CROSS JOIN cites c ON c.paper = a.node CROSS JOIN papers b ON b.node = c.work`,
  IS_SOURCE,
);

const TO_WORK = 'papers b CROSS JOIN cites c ON c.work = b.node CROSS JOIN papers a ON a.node = c.paper';

export const CITERS_OF = {
  heirs: `${citings(TO_WORK, `b.id = ? AND ${IS_SOURCE}`)} LIMIT ? OFFSET ?`,
  all: `${citings(TO_WORK, 'b.id = ?')} LIMIT ? OFFSET ?`,
};

const top = (pairs: string) => `
  WITH counts AS (SELECT work, count(DISTINCT paper) AS count FROM (${pairs}) GROUP BY work)
  SELECT id, count FROM (SELECT * FROM counts ORDER BY count DESC, work LIMIT ?3) CROSS JOIN papers ON node = work
  ORDER BY count DESC, work`;

const OF_THE_YEARS = 'c.paper <> c.work AND coalesce(a.year, 0) BETWEEN ?1 AND ?2';

export const TOP = {
  inspired: top(`
    SELECT c.paper, c.work FROM (
      SELECT paper, ref FROM sources UNION ALL SELECT paper, ref FROM (${MARKS}) CROSS JOIN cites USING (paper, work))
    CROSS JOIN cites c USING (paper, ref) CROSS JOIN papers a ON a.node = c.paper WHERE ${OF_THE_YEARS} AND ${IS_SOURCE}`),
  cited: top(`
    SELECT c.paper, c.work FROM traced CROSS JOIN papers a ON a.node = traced.paper
    CROSS JOIN cites c ON c.paper = a.node WHERE ${OF_THE_YEARS}`),
};

export const VERSIONS_AFTER = 'SELECT change FROM traced WHERE change > ? ORDER BY change LIMIT ?';

export const RANKINGS_AT =
  'SELECT change, ranking FROM rankings WHERE change IN (SELECT value FROM json_each(?)) ORDER BY change';

export const RANKINGS_BEFORE = 'SELECT change, ranking FROM rankings WHERE change < ? ORDER BY change DESC LIMIT ?';

export const ALL_CORRECTIONS = 'SELECT paper, work, verdict FROM corrections ORDER BY paper, work';
export const CORRECTIONS = 'SELECT paper, work, verdict FROM corrections WHERE paper = ? ORDER BY work';
export const PUT_CORRECTIONS =
  'INSERT OR REPLACE INTO corrections SELECT value->>0, value->>1, value->>2 FROM json_each(?)';
export const DROP_CORRECTION = 'DELETE FROM corrections WHERE paper = ? AND work = ?';

export const LAST_INDEXED = 'SELECT coalesce(max(change), 0) FROM searched';
export const SET_INDEXED = 'INSERT OR REPLACE INTO searched VALUES (1, ?)';
export const DROP_WORDS = `
  DELETE FROM searchable_words WHERE rowid IN (SELECT node FROM json_each(?) CROSS JOIN searchable ON node = value)`;
export const ADD_WORDS = 'INSERT INTO searchable_words (rowid, words) SELECT value->>0, value->>1 FROM json_each(?)';
export const PUT_SEARCHABLE = 'INSERT OR REPLACE INTO searchable SELECT value->>0, value->>1 FROM json_each(?)';

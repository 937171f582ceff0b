/** Each paper `p` that grew from the work `w`, once. */
const HEIRS = `
  CALL {
    WITH w MATCH (p:Paper)-[:SOURCE]->(w)
    WHERE p <> w AND NOT EXISTS { MATCH (:HeadwaterCorrection {paper: p.id, work: w.id, verdict: 'wrong'}) }
    RETURN p
    UNION
    WITH w MATCH (k:HeadwaterCorrection {work: w.id, verdict: 'right'})
    MATCH (p:Paper {id: k.paper}) WHERE EXISTS { MATCH (p)-[:CITES]->(w) }
    RETURN p
  }`;

export const COUNTS = `
  CALL { MATCH (r:HeadwaterRanking) RETURN count(r) AS papers }
  CALL { MATCH (p:Paper) RETURN count(p) AS works }
  RETURN papers, works`;

export const WORKS = `
  UNWIND $ids AS id MATCH (w:Paper {id: id})
  OPTIONAL MATCH (entry:HeadwaterSearchable {work: id})
  CALL { WITH w MATCH (p)-[:CITES]->(w) WHERE p <> w RETURN count(DISTINCT p) AS citedBy }
  CALL { WITH w ${HEIRS} RETURN count(p) AS inspired }
  RETURN id, w.title, w.year, w.yearEstimated, entry.authors, head([(w)-[:PUBLISHED_IN]->(venue) | venue.name]),
         w.doi, w.arxiv, w.traced, citedBy, inspired`;

export const SEARCH = `
  CALL { CALL db.index.fulltext.queryNodes('headwater_searchable_words', $whole) YIELD node RETURN collect(node) AS wholes }
  CALL db.index.fulltext.queryNodes('headwater_searchable_words', $any) YIELD node AS entry
  MATCH (p:Paper {id: entry.work})
  WITH p.id AS id, entry IN wholes AS whole, p.pagerank * CASE WHEN p.traced THEN 2 ELSE 1 END AS weight,
       entry.node AS node
  RETURN id ORDER BY whole DESC, weight DESC, node SKIP $offset LIMIT $limit`;

export const VERSION = `
  MATCH (r:HeadwaterRanking {paper: $id}) MATCH (c:HeadwaterChange {number: r.change}) RETURN r.ranking, c.document`;

/** Of the edges `(p)-[c]->(w)` matched before it. */
const CITINGS = `
  WITH p, w, max(c.score) AS score WHERE p <> w
  OPTIONAL MATCH (k:HeadwaterCorrection {paper: p.id, work: w.id})
  OPTIONAL MATCH (p)-[s:SOURCE]->(w)
  WITH p.id AS paper, w.id AS work, score, k.verdict AS verdict, head(collect(s)) AS s
  WITH paper, work, score, verdict, s, coalesce(verdict = 'right', s IS NOT NULL) AS source WHERE source OR $all
  RETURN paper, work, score, source, verdict, head(s.evidence) ORDER BY coalesce(score, -1) DESC, paper, work`;

export const SOURCES = `UNWIND $ids AS id MATCH (p:Paper {id: id})-[c:CITES]->(w) ${CITINGS}`;

export const CITERS_OF = {
  heirs: `MATCH (w:Paper {id: $id}) ${HEIRS} MATCH (p)-[c:CITES]->(w) ${CITINGS} SKIP $offset LIMIT $limit`,
  all: `MATCH (p)-[c:CITES]->(w:Paper {id: $id}) ${CITINGS} SKIP $offset LIMIT $limit`,
};

const top = (pairs: string) => `
  ${pairs} WITH p, w WHERE p <> w AND $since <= coalesce(p.year, 0) <= $until
  WITH w, count(DISTINCT p) AS count RETURN w.id AS id, count ORDER BY count DESC, id LIMIT $limit`;

export const TOP = {
  inspired: top(`
    CALL {
      MATCH (r:HeadwaterRanking) MATCH (p:Paper {id: r.paper})-[:SOURCE]->(w)
      WHERE NOT EXISTS { MATCH (:HeadwaterCorrection {paper: p.id, work: w.id, verdict: 'wrong'}) }
      RETURN p, w
      UNION ALL
      MATCH (k:HeadwaterCorrection {verdict: 'right'}) MATCH (p:Paper {id: k.paper})-[:CITES]->(w:Paper {id: k.work})
      RETURN p, w
    }`),
  cited: top('MATCH (r:HeadwaterRanking) MATCH (p:Paper {id: r.paper})-[:CITES]->(w)'),
};

export const VERSIONS_AFTER = `
  MATCH (r:HeadwaterRanking) WHERE r.change > $change RETURN r.change ORDER BY r.change LIMIT $limit`;

export const RANKINGS_AT = `
  MATCH (r:HeadwaterRanking) WHERE r.change IN $changes AND r.ranking IS NOT NULL
  RETURN r.change, r.ranking ORDER BY r.change`;

export const RANKINGS_BEFORE = `
  MATCH (r:HeadwaterRanking) WHERE r.change < $change AND r.ranking IS NOT NULL
  WITH r ORDER BY r.change DESC LIMIT $limit RETURN r.change, r.ranking`;

const IN_ORDER = 'RETURN k.paper, k.work, k.verdict ORDER BY k.paper, k.work';
export const ALL_CORRECTIONS = `MATCH (k:HeadwaterCorrection) ${IN_ORDER}`;
export const CORRECTIONS = `MATCH (k:HeadwaterCorrection {paper: $paper}) ${IN_ORDER}`;
export const PUT_CORRECTIONS = `
  UNWIND $rows AS row MERGE (k:HeadwaterCorrection {paper: row.paper, work: row.work}) SET k.verdict = row.verdict`;
export const DROP_CORRECTION = 'MATCH (k:HeadwaterCorrection {paper: $paper, work: $work}) DELETE k';

export const LAST_INDEXED = 'OPTIONAL MATCH (indexed:HeadwaterSearched) RETURN coalesce(indexed.change, 0)';

/** Servers that share a store queue on the cursor's lock. */
export const PUT_SEARCHABLE = `
  MERGE (indexed:HeadwaterSearched {slot: 1}) SET indexed.lock = true REMOVE indexed.lock
  WITH indexed WHERE coalesce(indexed.change, 0) < $change SET indexed.change = $change
  WITH indexed UNWIND $rows AS row
  MERGE (entry:HeadwaterSearchable {work: row[0]})
  SET entry.node = row[1], entry.authors = row[2], entry.words = row[3]`;

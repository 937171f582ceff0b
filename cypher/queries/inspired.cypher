// The papers that grew from a work, surest first.
// $paper: paper
// $limit: integer = 100
MATCH (source:Paper {id: $paper})<-[edge:SOURCE]-(heir:Paper)
WHERE heir.id <> $paper
WITH heir, max(edge.score) AS score, min(edge.rank) AS rank
RETURN score, rank, heir.title AS title, heir.year AS year, heir.id AS id
ORDER BY score DESC, id
LIMIT $limit

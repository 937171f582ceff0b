// The works that a paper grew from, best first, with the evidence.
// $paper: paper
MATCH (paper:Paper {id: $paper})-[edge:SOURCE]->(source:Paper)
RETURN edge.rank AS rank, edge.score AS score, source.title AS title, source.year AS year, source.id AS id,
       edge.evidence AS evidence
ORDER BY rank

// A paper's sources, their sources, and so on for up to 6 generations.
// $paper: paper
// $depth: integer = 6
MATCH path = (paper:Paper {id: $paper})-[:SOURCE*1..6]->(ancestor:Paper)
WHERE length(path) <= $depth AND ancestor.id <> $paper
WITH ancestor, length(path) AS steps,
     reduce(product = 1.0, edge IN relationships(path) | product * edge.score) AS product
WITH ancestor, min(steps) AS generation, max(product) AS strength
RETURN generation, strength, ancestor.title AS title, ancestor.year AS year, ancestor.id AS id
ORDER BY generation, strength DESC, id

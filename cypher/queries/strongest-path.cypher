// The chain of up to 8 source edges between two papers, given in either order, whose scores have the largest product.
// $from: paper
// $to: paper
UNWIND [[$from, $to], [$to, $from]] AS ends
WITH ends[0] AS heir, ends[1] AS ancestor
MATCH path = (start:Paper {id: heir})-[:SOURCE*1..8]->(:Paper)
WITH ancestor, [paper IN nodes(path) | paper.id] AS ids, [edge IN relationships(path) | edge.score] AS scores
WHERE last(ids) = ancestor
WITH ids, scores, size(ids) AS papers, reduce(product = 1.0, score IN scores | product * score) AS strength,
     reduce(text = '', id IN ids | text + id) AS tiebreak
ORDER BY strength DESC, papers, tiebreak
LIMIT 1
UNWIND range(0, papers - 1) AS step
WITH step, ids[step] AS id, CASE WHEN step > 0 THEN scores[step - 1] END AS score, strength
MATCH (paper:Paper {id: id})
RETURN step, score, strength, paper.title AS title, paper.year AS year, id
ORDER BY step

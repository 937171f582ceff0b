// The works that the most papers from a span of years grew from.
// $since: integer = 0
// $until: integer = 9999
// $limit: integer = 20
MATCH (heir:Paper)-[:SOURCE]->(source:Paper)
WHERE heir.id <> source.id AND coalesce(heir.year, 0) >= $since AND coalesce(heir.year, 0) <= $until
WITH source, count(DISTINCT heir) AS inspired
RETURN inspired, source.title AS title, source.year AS year, source.id AS id
ORDER BY inspired DESC, id
LIMIT $limit

// The authors whose works the most papers from a span of years grew from.
// $since: integer = 0
// $until: integer = 9999
// $limit: integer = 20
MATCH (heir:Paper)-[:SOURCE]->(source:Paper)<-[:WROTE]-(author:Author)
WHERE heir.id <> source.id AND coalesce(heir.year, 0) >= $since AND coalesce(heir.year, 0) <= $until
WITH author, count(DISTINCT heir) AS inspired, count(DISTINCT source) AS works
RETURN inspired, works, author.name AS name, author.id AS id
ORDER BY inspired DESC, id
LIMIT $limit

// The venues whose works the most papers from a span of years grew from.
// $since: integer = 0
// $until: integer = 9999
// $limit: integer = 20
MATCH (heir:Paper)-[:SOURCE]->(source:Paper)-[:PUBLISHED_IN]->(venue:Venue)
WHERE heir.id <> source.id AND coalesce(heir.year, 0) >= $since AND coalesce(heir.year, 0) <= $until
WITH venue, count(DISTINCT heir) AS inspired, count(DISTINCT source) AS works
RETURN inspired, works, venue.name AS name, venue.id AS id
ORDER BY inspired DESC, id
LIMIT $limit

// A released migration never changes. Each statement runs by itself and must be safe to repeat.

CREATE CONSTRAINT headwater_head IF NOT EXISTS FOR (n:HeadwaterHead) REQUIRE n.slot IS UNIQUE;
CREATE CONSTRAINT headwater_change IF NOT EXISTS FOR (n:HeadwaterChange) REQUIRE n.number IS UNIQUE;
CREATE CONSTRAINT headwater_ranking IF NOT EXISTS FOR (n:HeadwaterRanking) REQUIRE n.paper IS UNIQUE;
CREATE CONSTRAINT headwater_checkpoint IF NOT EXISTS FOR (n:HeadwaterCheckpoint) REQUIRE n.slot IS UNIQUE;
CREATE CONSTRAINT headwater_chunk IF NOT EXISTS FOR (n:HeadwaterChunk) REQUIRE n.key IS UNIQUE;
CREATE CONSTRAINT headwater_listing IF NOT EXISTS FOR (n:HeadwaterListing) REQUIRE n.paper IS UNIQUE;

CREATE CONSTRAINT headwater_paper IF NOT EXISTS FOR (n:Paper) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT headwater_author IF NOT EXISTS FOR (n:Author) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT headwater_venue IF NOT EXISTS FOR (n:Venue) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT headwater_institution IF NOT EXISTS FOR (n:Institution) REQUIRE n.id IS UNIQUE;

CREATE INDEX headwater_change_digest IF NOT EXISTS FOR (n:HeadwaterChange) ON (n.digest);
CREATE INDEX headwater_ranking_change IF NOT EXISTS FOR (n:HeadwaterRanking) ON (n.change);
CREATE INDEX headwater_paper_title IF NOT EXISTS FOR (n:Paper) ON (n.titleKey);
CREATE FULLTEXT INDEX headwater_listing_words IF NOT EXISTS FOR (n:HeadwaterListing) ON EACH [n.words]
  OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};

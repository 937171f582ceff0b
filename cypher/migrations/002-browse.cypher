// Corrections, and the search index that `serve` fills. Tracing writes none of these labels.

CREATE CONSTRAINT headwater_correction IF NOT EXISTS FOR (n:HeadwaterCorrection) REQUIRE (n.paper, n.work) IS UNIQUE;
CREATE INDEX headwater_correction_paper IF NOT EXISTS FOR (n:HeadwaterCorrection) ON (n.paper);
CREATE INDEX headwater_correction_work IF NOT EXISTS FOR (n:HeadwaterCorrection) ON (n.work);

CREATE CONSTRAINT headwater_searched IF NOT EXISTS FOR (n:HeadwaterSearched) REQUIRE n.slot IS UNIQUE;
CREATE CONSTRAINT headwater_searchable IF NOT EXISTS FOR (n:HeadwaterSearchable) REQUIRE n.work IS UNIQUE;
CREATE FULLTEXT INDEX headwater_searchable_words IF NOT EXISTS FOR (n:HeadwaterSearchable) ON EACH [n.words]
  OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};

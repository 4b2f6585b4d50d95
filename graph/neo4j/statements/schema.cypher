// One statement a line. These are for analysts' queries.
CREATE INDEX analyst_entity_id IF NOT EXISTS FOR (n:Entity) ON (n.id);
CREATE INDEX analyst_entity_name IF NOT EXISTS FOR (n:Entity) ON (n.name);
CREATE INDEX analyst_person_name IF NOT EXISTS FOR (n:Person) ON (n.name);
CREATE INDEX analyst_organization_name IF NOT EXISTS FOR (n:Organization) ON (n.name);
CREATE INDEX analyst_place_name IF NOT EXISTS FOR (n:Place) ON (n.name);
CREATE INDEX analyst_document_id IF NOT EXISTS FOR (n:Document) ON (n.id);
CREATE INDEX analyst_claim_link IF NOT EXISTS FOR (n:Claim) ON (n.link);
CREATE INDEX analyst_claim_source IF NOT EXISTS FOR (n:Claim) ON (n.source);
CREATE INDEX analyst_claim_document IF NOT EXISTS FOR (n:Claim) ON (n.document);

// These are the store's. None of them holds a node that is the analyst's own.
// A place is a text that sorts by descending score, then by id.
CREATE CONSTRAINT hearsay_store IF NOT EXISTS FOR (n:HearsayStore) REQUIRE n.id IS UNIQUE;
CREATE INDEX hearsay_record IF NOT EXISTS FOR (n:HearsayRecord) ON (n.id);
CREATE CONSTRAINT hearsay_reading IF NOT EXISTS FOR (n:HearsayReading) REQUIRE n.id IS UNIQUE;
CREATE FULLTEXT INDEX hearsay_reading_words IF NOT EXISTS FOR (n:HearsayReading) ON EACH [n.titleWords, n.textWords] OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}};
CREATE CONSTRAINT hearsay_document IF NOT EXISTS FOR (n:Document) REQUIRE n.hearsayId IS UNIQUE;
CREATE CONSTRAINT hearsay_entity IF NOT EXISTS FOR (n:Entity) REQUIRE n.hearsayId IS UNIQUE;
CREATE INDEX hearsay_entity_rank IF NOT EXISTS FOR (n:Entity) ON (n.hearsayType, n.hearsayPlace);
CREATE INDEX hearsay_entity_said IF NOT EXISTS FOR (n:Entity) ON (n.hearsayType, n.hearsaySaidPlace);
CREATE FULLTEXT INDEX hearsay_entity_terms IF NOT EXISTS FOR (n:Entity) ON EACH [n.hearsayTerms] OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}};
CREATE INDEX hearsay_retired_entity IF NOT EXISTS FOR (n:RetiredEntity) ON (n.hearsayId);
CREATE CONSTRAINT hearsay_link IF NOT EXISTS FOR (n:HearsayLink) REQUIRE n.id IS UNIQUE;
CREATE INDEX hearsay_link_status IF NOT EXISTS FOR (n:HearsayLink) ON (n.status, n.place);
CREATE INDEX hearsay_link_predicate IF NOT EXISTS FOR (n:HearsayLink) ON (n.predicate, n.place);
CREATE INDEX hearsay_link_subject IF NOT EXISTS FOR (n:HearsayLink) ON (n.subject, n.place);
CREATE INDEX hearsay_link_object IF NOT EXISTS FOR (n:HearsayLink) ON (n.object, n.place);
CREATE INDEX hearsay_link_pair IF NOT EXISTS FOR (n:HearsayLink) ON (n.subject, n.object);
CREATE CONSTRAINT hearsay_claim IF NOT EXISTS FOR (n:HearsayClaim) REQUIRE n.id IS UNIQUE;
CREATE INDEX hearsay_claim_document IF NOT EXISTS FOR (n:HearsayClaim) ON (n.document, n.id);
CREATE INDEX hearsay_claim_source IF NOT EXISTS FOR (n:HearsayClaim) ON (n.source, n.id);

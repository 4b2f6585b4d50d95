-- Each table keeps its struct as JSON in `data`, beside the columns that queries need.
-- A `place` is a score with its sign changed, so that (place, id) sorts best first.

CREATE TABLE documents (
    number  INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    data    TEXT NOT NULL,
    reading TEXT NOT NULL
) STRICT;
CREATE VIRTUAL TABLE document_words USING fts5 (
    title, text, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);

CREATE TABLE entities (
    number     INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    type       TEXT NOT NULL,
    place      INTEGER NOT NULL,
    said_place INTEGER NOT NULL,
    terms      TEXT NOT NULL, -- each after a space
    data       TEXT NOT NULL,
    state      TEXT NOT NULL
) STRICT;
CREATE INDEX entities_by_rank ON entities (place, id, type);
CREATE INDEX entities_by_said ON entities (said_place, id) WHERE said_place < 0;
CREATE TABLE entity_terms (
    term   TEXT NOT NULL,
    entity INTEGER NOT NULL,
    PRIMARY KEY (term, entity)
) STRICT, WITHOUT ROWID;

CREATE TABLE links (
    id        TEXT NOT NULL UNIQUE,
    subject   TEXT NOT NULL,
    predicate TEXT NOT NULL,
    object    TEXT NOT NULL,
    status    TEXT NOT NULL,
    place     INTEGER NOT NULL,
    data      TEXT NOT NULL,
    state     TEXT NOT NULL
) STRICT;
CREATE INDEX links_by_weight ON links (place, id, predicate, status);
CREATE INDEX links_by_subject ON links (subject, place, id, predicate, status);
CREATE INDEX links_by_object ON links (object, place, id, predicate, status);
CREATE INDEX links_by_pair ON links (subject, object, place, id, predicate, status);

CREATE TABLE claims (
    id       TEXT NOT NULL UNIQUE,
    document TEXT NOT NULL,
    source   TEXT,
    data     TEXT NOT NULL
) STRICT;
CREATE INDEX claims_by_document ON claims (document);
CREATE INDEX claims_by_source ON claims (source) WHERE source IS NOT NULL;

CREATE TABLE records (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

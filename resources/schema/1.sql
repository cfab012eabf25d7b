-- A gallery's counters only grow, so a person's number and an image's slot are never used twice.
CREATE TABLE gallery (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  folder TEXT NOT NULL,
  revision INTEGER NOT NULL DEFAULT 0,
  numbers INTEGER NOT NULL DEFAULT 0,
  photo_slots INTEGER NOT NULL DEFAULT 0,
  ear_slots INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The salt goes with an erased person, so that a guess at who they were cannot be tried on their seals.
CREATE TABLE person (
  gallery INTEGER NOT NULL REFERENCES gallery,
  number INTEGER NOT NULL,
  subject TEXT NOT NULL,
  fields TEXT NOT NULL,
  salt INTEGER NOT NULL DEFAULT (random()),
  PRIMARY KEY (gallery, number),
  UNIQUE (gallery, subject)
) STRICT, WITHOUT ROWID;

-- An image is in its gallery from revision `added` until `retired`. A retired one stays while an
-- old list may show it. `slot` is its row in every template file of its gallery and modality.
CREATE TABLE image (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  gallery INTEGER NOT NULL REFERENCES gallery,
  person INTEGER NOT NULL,
  modality TEXT NOT NULL,
  slot INTEGER NOT NULL,
  added INTEGER NOT NULL,
  retired INTEGER,
  sha256 TEXT NOT NULL,
  file_name TEXT NOT NULL,
  landmarks TEXT NOT NULL,
  hints TEXT NOT NULL,
  doubtful INTEGER NOT NULL,
  synthetic INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX image_by_slot ON image (gallery, modality, slot, person, retired);
CREATE INDEX image_by_person ON image (gallery, person);
CREATE INDEX image_by_content ON image (sha256);
CREATE INDEX doubtful_image ON image (gallery, person) WHERE doubtful AND retired IS NULL;
CREATE INDEX synthetic_image ON image (gallery) WHERE synthetic AND retired IS NULL;

-- The SHA-256 of a person's row and image rows as each revision that changed them left them; empty
-- once there are none. The hash of a revision's seals stands in the audit chain.
CREATE TABLE seal (
  gallery INTEGER NOT NULL REFERENCES gallery,
  revision INTEGER NOT NULL,
  person INTEGER NOT NULL,
  digest BLOB NOT NULL,
  PRIMARY KEY (gallery, revision, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX seal_by_person ON seal (gallery, person, revision);

-- Searches, cases, models and the like, as JSON whose SHA-256 stands in the audit chain.
CREATE TABLE document (
  kind TEXT NOT NULL,
  id INTEGER NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (kind, id)
) STRICT;
CREATE INDEX document_by_case ON document (kind, iif(json_valid(body), body ->> 'case_id', NULL));
CREATE INDEX document_by_search ON document (kind, iif(json_valid(body), body ->> 'search', NULL));

CREATE TABLE audit (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  time TEXT NOT NULL,
  actor TEXT NOT NULL,
  action TEXT NOT NULL,
  about INTEGER NOT NULL,
  detail TEXT NOT NULL,
  digest TEXT NOT NULL,
  hash TEXT NOT NULL
) STRICT;

-- How many slots a gallery has given out, for each modality that it holds.
CREATE TABLE slots (
  gallery INTEGER NOT NULL REFERENCES gallery,
  modality TEXT NOT NULL,
  given INTEGER NOT NULL,
  PRIMARY KEY (gallery, modality)
) STRICT, WITHOUT ROWID;
INSERT INTO slots SELECT id, 'photo', photo_slots FROM gallery;
INSERT INTO slots SELECT id, 'ear', ear_slots FROM gallery;
ALTER TABLE gallery DROP COLUMN photo_slots;
ALTER TABLE gallery DROP COLUMN ear_slots;

-- From here on `image.doubtful` is a set of bits: 1 position, 2 unlike the record, 4 shared file.

CREATE INDEX document_by_act ON document (kind, iif(json_valid(body), body ->> '$.act.type', NULL));

-- Files that an enrolment rejected and a person could still place. It is a list of work, and no
-- record: a row goes once it is dealt with. The gallery goes by name, since it may not exist yet.
CREATE TABLE rejected (
  gallery TEXT NOT NULL,
  subject TEXT NOT NULL,
  path TEXT NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (gallery, subject, path)
) STRICT;

-- So narrow that SQLite never chooses it for another query, which would then read the whole gallery.
CREATE INDEX image_by_revision ON image (added, gallery) WHERE retired IS NULL;
CREATE INDEX retired_image ON image (sha256) WHERE retired IS NOT NULL;

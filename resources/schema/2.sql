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

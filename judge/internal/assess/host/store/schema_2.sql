-- Version 2.

ALTER TABLE rooms ADD COLUMN settings TEXT NOT NULL DEFAULT ''; -- JSON: how it was last served
ALTER TABLE guests ADD COLUMN details TEXT NOT NULL DEFAULT ''; -- JSON: the roster's other columns
ALTER TABLE tasks ADD COLUMN points DOUBLE PRECISION; -- NULL where the problem has no groups
ALTER TABLE tasks ADD COLUMN again BOOLEAN NOT NULL DEFAULT FALSE; -- its problem changed after it was sent

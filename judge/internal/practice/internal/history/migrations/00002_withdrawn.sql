-- +goose Up
-- Older attempts keep '' here, since nothing says how well they were tested.
ALTER TABLE attempts ADD COLUMN tested TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN lacks TEXT NOT NULL DEFAULT '';

ALTER TABLE sittings ADD COLUMN old_answer INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sittings ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;

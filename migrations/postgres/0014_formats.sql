-- The versions of a table's cached state and of its clocks. One of another version is made again when it is read.
ALTER TABLE tables ADD COLUMN state_format BIGINT NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN clocks_format BIGINT NOT NULL DEFAULT 1;

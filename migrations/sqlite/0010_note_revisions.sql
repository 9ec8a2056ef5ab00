-- Grows with each change, so that a save from a page that has not seen the latest one can be refused.
ALTER TABLE notes ADD COLUMN revision BIGINT NOT NULL DEFAULT 1;

-- The set-up of a game while people are playing it against each other, so that its record can be recognised.
-- It is written at the start and cleared at the end; no move touches it.
ALTER TABLE tables ADD COLUMN contest TEXT;
CREATE INDEX tables_contest ON tables (contest) WHERE contest IS NOT NULL;

UPDATE tables SET contest = json_extract(state, '$.setup')
WHERE game = 'astralida' AND kind = 'standard' AND status = 'playing'
  AND (SELECT COUNT(account_id) FROM participants WHERE table_id = tables.id) > 1;

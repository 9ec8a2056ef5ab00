-- The key by which a newcomer takes a seat that was given up, while there is one, and whether the lobby lists it.
ALTER TABLE tables ADD COLUMN offer TEXT;
ALTER TABLE tables ADD COLUMN offer_listed BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tables_offered ON tables (created_at) WHERE offer_listed = 1;
ALTER TABLE tables ADD COLUMN predecessor_count BIGINT NOT NULL DEFAULT 0;
-- Since when all its authors have agreed to show it.
ALTER TABLE tables ADD COLUMN shown_at BIGINT;
CREATE INDEX tables_shown ON tables (shown_at, id) WHERE shown_at IS NOT NULL;

-- The last message from before a newcomer's time.
ALTER TABLE participants ADD COLUMN chat_after BIGINT NOT NULL DEFAULT 0;
ALTER TABLE participants ADD COLUMN agrees_to_show BIGINT NOT NULL DEFAULT 0;

-- Those whose seats newcomers have taken. The events of the seat before `until_event` are theirs.
CREATE TABLE predecessors (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    until_event BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    account_id BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    -- In an imported record.
    name TEXT,
    is_author BIGINT NOT NULL,
    agrees_to_show BIGINT NOT NULL,
    PRIMARY KEY (table_id, until_event)
) WITHOUT ROWID;
CREATE INDEX predecessors_account ON predecessors (account_id);

-- How many of a table's events a player has seen and when, and the same for the visit before this one.
CREATE TABLE reading_marks (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    events BIGINT NOT NULL,
    at BIGINT NOT NULL,
    earlier_events BIGINT NOT NULL,
    earlier_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, table_id)
) WITHOUT ROWID;
CREATE INDEX reading_marks_table ON reading_marks (table_id);

-- The premises and characters that members keep.
CREATE TABLE notebook (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- A JSON object.
    body TEXT NOT NULL
);
CREATE INDEX notebook_account ON notebook (account_id);

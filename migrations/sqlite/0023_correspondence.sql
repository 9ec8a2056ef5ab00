-- How a player wants to be told, and to play. The hours are of their own zone.
ALTER TABLE accounts ADD COLUMN time_zone TEXT;
ALTER TABLE accounts ADD COLUMN digest_hour BIGINT;
ALTER TABLE accounts ADD COLUMN quiet_from BIGINT;
ALTER TABLE accounts ADD COLUMN quiet_until BIGINT;
ALTER TABLE accounts ADD COLUMN straight_to_next BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN play_forced_turns BIGINT NOT NULL DEFAULT 0;
-- When news was last mailed.
ALTER TABLE accounts ADD COLUMN mailed_at BIGINT;
ALTER TABLE accounts ADD COLUMN calendar_key TEXT;
CREATE UNIQUE INDEX accounts_calendar ON accounts (calendar_key) WHERE calendar_key IS NOT NULL;
ALTER TABLE accounts ADD COLUMN renamed_at BIGINT;

-- Set for the looks of a name that its owner has given up.
ALTER TABLE name_skeletons ADD COLUMN held_until BIGINT;
CREATE TABLE former_names (
    folded     TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE INDEX former_names_account ON former_names (account_id);

CREATE TABLE follows (
    account_id  BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    followed_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    PRIMARY KEY (account_id, followed_id)
);
CREATE INDEX follows_followed ON follows (followed_id);

-- The terms of tables, saved to be used again.
CREATE TABLE presets (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    name       TEXT NOT NULL,
    -- A JSON object.
    terms      TEXT NOT NULL,
    UNIQUE (account_id, name)
);

-- A JSON object, where the turn limit is 'bank'.
ALTER TABLE tables ADD COLUMN bank TEXT;
-- The time zone in whose weekends the clocks stand still.
ALTER TABLE tables ADD COLUMN weekends_off TEXT;
-- A JSON array of the standing orders.
ALTER TABLE tables ADD COLUMN orders TEXT;
-- A JSON array by seat. Lists put first the awaited seat with the lowest number.
ALTER TABLE tables ADD COLUMN urgency TEXT;
-- The scheduler fills that in.
UPDATE tables SET due_at = 0 WHERE status = 'playing' AND due_at IS NOT NULL;

-- What one player has set for one table, which no other sees.
CREATE TABLE table_settings (
    account_id    BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    table_id      BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    name          TEXT,
    folded_name   TEXT,
    muted         BIGINT NOT NULL DEFAULT 0,
    -- The table is at the back of the list for as long as this is its version.
    later_version BIGINT,
    later_at      BIGINT,
    PRIMARY KEY (account_id, table_id)
);
CREATE INDEX table_settings_table ON table_settings (table_id);

-- A job of the lane 'webhook' has its hook's id as its `session_id`.
CREATE TABLE webhooks (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id    BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- Null for a member's own news.
    table_id      BIGINT UNIQUE REFERENCES tables (id) ON DELETE CASCADE,
    format        TEXT NOT NULL,
    url           TEXT NOT NULL,
    secret        TEXT NOT NULL,
    -- The origin at which its owner knew the site, for links where there is no public address.
    site          TEXT NOT NULL,
    -- How many of its table's events it has been told.
    told          BIGINT NOT NULL,
    -- Keeps deliveries apart, and holds them back after a failure.
    not_before    BIGINT NOT NULL DEFAULT 0,
    -- In a row.
    failures      BIGINT NOT NULL DEFAULT 0,
    failing_since BIGINT,
    off_at        BIGINT,
    created_at    BIGINT NOT NULL
);
CREATE INDEX webhooks_account ON webhooks (account_id);

CREATE TABLE webhook_deliveries (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    webhook_id BIGINT NOT NULL REFERENCES webhooks (id) ON DELETE CASCADE,
    at         BIGINT NOT NULL,
    event      TEXT NOT NULL,
    -- Null if no answer came.
    status     BIGINT
);
CREATE INDEX webhook_deliveries_webhook ON webhook_deliveries (webhook_id, id);

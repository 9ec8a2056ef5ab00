CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    -- Fixed when the table is made.
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    options TEXT NOT NULL,
    turn_limit TEXT NOT NULL,
    public BIGINT NOT NULL,
    rated BIGINT NOT NULL,
    invite TEXT NOT NULL,
    seed TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- Changed when people come and go, at the start and at the end.
    status TEXT NOT NULL DEFAULT 'open',
    seats BIGINT NOT NULL DEFAULT 0,
    started_at BIGINT,
    finished_at BIGINT,
    rematch BIGINT,
    -- Every change of the table or its participants advances `revision`, and names the one it follows.
    revision BIGINT NOT NULL DEFAULT 0,
    version BIGINT NOT NULL DEFAULT 0,
    event_count BIGINT NOT NULL DEFAULT 0,
    message_count BIGINT NOT NULL DEFAULT 0,
    -- One bit for each awaited seat.
    awaiting BIGINT NOT NULL DEFAULT 0,
    -- When a bot's turn, a reminder or a deadline next needs looking at.
    due_at BIGINT,
    -- Milliseconds of the site's downtime that `clocks` does not include yet.
    downtime BIGINT NOT NULL DEFAULT 0,
    clocks TEXT,
    state TEXT
);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_public ON tables (status, created_at) WHERE public = 1 AND finished_at IS NULL;

-- An account or guest, a bot, a name at a shared device (`name` and the device's account),
-- or a deleted account (none of the three).
CREATE TABLE participants (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    slot BIGINT NOT NULL,
    seat BIGINT,
    account_id BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    bot TEXT,
    name TEXT,
    challenged BIGINT NOT NULL,
    -- 1 in the one row that stands for this table in its account's lists.
    listed BIGINT NOT NULL,
    -- The result, with what searches filter by.
    game TEXT NOT NULL,
    role TEXT,
    rank BIGINT,
    won BIGINT,
    score BIGINT,
    finished_at BIGINT,
    PRIMARY KEY (table_id, slot)
) WITHOUT ROWID;
CREATE INDEX participants_history ON participants (account_id, listed, finished_at, table_id);

CREATE TABLE events (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    format BIGINT NOT NULL,
    origin TEXT NOT NULL,
    at BIGINT NOT NULL,
    -- The operator has hidden the text in it.
    hidden BIGINT NOT NULL DEFAULT 0,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE collected_cards (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    card TEXT NOT NULL,
    times BIGINT NOT NULL,
    first_table BIGINT NOT NULL,
    first_round BIGINT NOT NULL,
    first_event BIGINT NOT NULL,
    first_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, card)
) WITHOUT ROWID;

CREATE TABLE messages (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    account_id BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    at BIGINT NOT NULL,
    hidden BIGINT NOT NULL DEFAULT 0,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
CREATE INDEX messages_author ON messages (account_id);

CREATE TABLE notes (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, account_id)
);
CREATE INDEX notes_author ON notes (account_id);

CREATE TABLE blocks (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    blocked_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    PRIMARY KEY (account_id, blocked_id)
);
CREATE INDEX blocks_blocked ON blocks (blocked_id);

CREATE TABLE holidays (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    starts_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, starts_at)
);

-- The last moment at which any instance was serving. A gap is downtime.
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY,
    at BIGINT NOT NULL
);

-- Who has which table open, as each running instance reports it.
CREATE TABLE instances (
    id INTEGER PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
CREATE TABLE presence (
    table_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    instance_id BIGINT NOT NULL,
    PRIMARY KEY (table_id, account_id, instance_id)
);

-- Recent orders to end an account's live streams, which every instance reads.
CREATE TABLE stream_cuts (
    id INTEGER PRIMARY KEY,
    account_id BIGINT NOT NULL,
    at BIGINT NOT NULL
);

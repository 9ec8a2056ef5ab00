-- The inbox: the latest news of each table, for each account.
CREATE TABLE notices (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    table_id   BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    -- What the switches go by.
    subject    TEXT NOT NULL,
    unread     BIGINT NOT NULL,
    at         BIGINT NOT NULL,
    PRIMARY KEY (account_id, table_id)
) WITHOUT ROWID;

-- The switches that are off.
CREATE TABLE mutes (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    channel    TEXT NOT NULL,
    subject    TEXT NOT NULL,
    PRIMARY KEY (account_id, channel, subject)
) WITHOUT ROWID;

-- What is still to be sent. It is worded when it is sent, so no secret waits here.
CREATE TABLE outbox (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- 0 for a letter about the account itself.
    table_id   BIGINT NOT NULL,
    -- 'mail' or 'push' for a notice; 'reset' or 'confirm' for a letter.
    errand     TEXT NOT NULL,
    -- The session that subscribed, for a push; else 0.
    session_id BIGINT NOT NULL,
    -- Null once a table's mail has gone. The row then holds back more until its reader has been back.
    due_at     BIGINT,
    attempts   BIGINT NOT NULL DEFAULT 0,
    -- Drawn by the instance that is sending it, so that it never strikes off a later notice.
    claim      BIGINT,
    PRIMARY KEY (account_id, table_id, errand, session_id)
) WITHOUT ROWID;
CREATE INDEX outbox_due ON outbox (due_at) WHERE due_at IS NOT NULL;

-- A subscription lasts as long as the session that made it.
CREATE TABLE push_subscriptions (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    session_id BIGINT NOT NULL,
    endpoint   TEXT NOT NULL UNIQUE,
    p256dh     TEXT NOT NULL,
    auth       TEXT NOT NULL,
    PRIMARY KEY (account_id, session_id)
);

-- Keys that the site makes at its first start, and that every instance shares.
CREATE TABLE site_keys (
    name   TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);

-- Text that players have asked the operator to look at.
CREATE TABLE reports (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id    BIGINT NOT NULL,
    -- 'chat' or 'event'.
    place       TEXT NOT NULL,
    number      BIGINT NOT NULL,
    reporter_id BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    author_id   BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    body        TEXT NOT NULL,
    reason      TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    UNIQUE (table_id, place, number, reporter_id)
);
CREATE INDEX reports_reporter ON reports (reporter_id);

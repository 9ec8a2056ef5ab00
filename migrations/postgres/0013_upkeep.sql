-- When `astralida backup` last succeeded. One row at most.
CREATE TABLE last_backup (
    id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);

-- Has a row from an account's deletion until no trace of its words is left in SQLite's files.
CREATE TABLE pending_erasure (
    id BIGINT PRIMARY KEY
);

-- An account's download reads its messages a page at a time.
DROP INDEX messages_author;
CREATE INDEX messages_author ON messages (account_id, at, table_id, number);

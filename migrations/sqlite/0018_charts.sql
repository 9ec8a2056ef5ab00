-- The birth charts that members keep.
CREATE TABLE charts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    name       TEXT NOT NULL,
    -- A JSON object.
    birth      TEXT NOT NULL,
    own        BIGINT NOT NULL,
    -- The secret of its link, while it has one.
    link       TEXT UNIQUE,
    created_at BIGINT NOT NULL
);
CREATE INDEX charts_account ON charts (account_id);

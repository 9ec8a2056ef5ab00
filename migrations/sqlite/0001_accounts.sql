CREATE TABLE accounts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    -- The name, normalised and case-folded. Null for guests and deleted accounts.
    name_key   TEXT UNIQUE,
    -- 'member', 'guest' or 'deleted'.
    kind       TEXT NOT NULL,
    locale     TEXT NOT NULL,
    banned_at  BIGINT,
    created_at BIGINT NOT NULL
);

CREATE TABLE accounts (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Empty for a guest.
    name            TEXT NOT NULL,
    -- The name, normalised and case-folded. Null for a guest.
    name_key        TEXT UNIQUE,
    -- 'member' or 'guest'.
    kind            TEXT NOT NULL,
    locale          TEXT NOT NULL,
    password_hash   TEXT,
    recovery_hash   TEXT,
    -- Advances when the password changes, so that a sign-in that raced with the change yields no session.
    generation      BIGINT NOT NULL DEFAULT 0,
    -- Set only once the address has been confirmed.
    email           TEXT,
    unsubscribe_key TEXT UNIQUE,
    banned_at       BIGINT,
    created_at      BIGINT NOT NULL
);
CREATE INDEX accounts_email ON accounts (LOWER(email)) WHERE email IS NOT NULL;

-- What signs a request in: a browser's session or a script's token.
CREATE TABLE credentials (
    secret_hash TEXT PRIMARY KEY,
    -- Names the credential in lists. A session keeps it when its secret changes.
    id          BIGINT NOT NULL,
    account_id  BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- 'session' or 'token'.
    kind        TEXT NOT NULL,
    label       TEXT NOT NULL,
    generation  BIGINT NOT NULL,
    created_at  BIGINT NOT NULL,
    -- Written at most once an hour.
    used_at     BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX credentials_account ON credentials (account_id, id);

-- Links that work once: 'reset', 'confirm' (an address) and 'invitation' (to sign up).
CREATE TABLE tickets (
    secret_hash TEXT PRIMARY KEY,
    kind        TEXT NOT NULL,
    account_id  BIGINT REFERENCES accounts (id) ON DELETE CASCADE,
    -- Where the link was sent. It is good only while that is still the address.
    email       TEXT,
    expires_at  BIGINT NOT NULL
);
CREATE INDEX tickets_account ON tickets (account_id);

CREATE TABLE unconfirmed_emails (
    account_id BIGINT NOT NULL PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    email      TEXT NOT NULL
);

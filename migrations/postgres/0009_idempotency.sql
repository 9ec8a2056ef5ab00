-- A write that came with an idempotency key, and what it was answered.
CREATE TABLE idempotency_keys (
    -- A hash of the key and its sender.
    id         TEXT PRIMARY KEY,
    -- Null until the answer, and for a sender whom the request has left signed out.
    account_id BIGINT REFERENCES accounts (id) ON DELETE CASCADE,
    -- Encrypted under what only the sender knows. Null while the request is in flight.
    answer     BYTEA,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX idempotency_keys_account ON idempotency_keys (account_id, created_at);
CREATE INDEX idempotency_keys_expiry ON idempotency_keys (expires_at);

-- Set for a session that began under the plain cookie. Its secret under the secure one is derived with this.
ALTER TABLE credentials ADD COLUMN carry_over_salt TEXT;

-- Nothing says how the earlier ones began. A member can sign in again, but a guest cannot.
UPDATE credentials SET carry_over_salt = CAST(gen_random_uuid() AS TEXT)
WHERE kind = 'session' AND account_id IN (SELECT id FROM accounts WHERE kind = 'guest');

-- The members who may use /admin.
CREATE TABLE operators (
    account_id BIGINT NOT NULL PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE
);

-- What operators did. It names people by id alone, so that a deleted account leaves nothing here.
CREATE TABLE operator_log (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    at           BIGINT NOT NULL,
    command_line BIGINT NOT NULL,
    operator_id  BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    action       TEXT NOT NULL,
    subject_id   BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    -- A JSON object.
    details      TEXT NOT NULL
);
CREATE INDEX operator_log_operator ON operator_log (operator_id);
CREATE INDEX operator_log_subject ON operator_log (subject_id);

-- At most one row: the line at the top of every page.
CREATE TABLE banner (
    id   BIGINT NOT NULL PRIMARY KEY,
    body TEXT NOT NULL
);

-- A report points at its text, and keeps no copy that could outlive it or hold a sealed stake.
-- `place` may now be 'premise' too, or 'name', with 0 for the table and the account's id for the number.
ALTER TABLE reports DROP COLUMN author_id;
ALTER TABLE reports DROP COLUMN body;

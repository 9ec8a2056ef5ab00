-- What a member's name looks like, so that nobody takes a name that only seems to be another.
-- Accounts that are older than this table may share a skeleton. Theirs are added when the database opens.
CREATE TABLE name_skeletons (
    skeleton   TEXT NOT NULL,
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    PRIMARY KEY (skeleton, account_id)
) WITHOUT ROWID;
CREATE INDEX name_skeletons_account ON name_skeletons (account_id);

-- Russian is as often written without the dots of its ё.
CREATE INDEX accounts_folded_name ON accounts (REPLACE(name_key, 'ё', 'е'));

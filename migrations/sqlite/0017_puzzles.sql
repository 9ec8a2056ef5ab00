-- One row for each shipped puzzle that an account has answered. Its level and its next puzzle follow from these.
CREATE TABLE puzzle_attempts (
    account_id     BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    puzzle         BIGINT NOT NULL,
    right_at_first BIGINT NOT NULL,
    solved         BIGINT NOT NULL,
    first_at       BIGINT NOT NULL,
    PRIMARY KEY (account_id, puzzle)
);

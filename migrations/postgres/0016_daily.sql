-- The game of each day, `YYYY-MM-DD` in UTC. It is dealt when somebody first asks for it.
CREATE TABLE daily_games (
    day           TEXT NOT NULL PRIMARY KEY,
    seed          TEXT NOT NULL,
    bot           TEXT NOT NULL,
    -- What `master` made of it in the players' seat.
    master_cards  BIGINT NOT NULL,
    master_wealth BIGINT NOT NULL
);

-- An account's one try at a day's game. The row settles the table's id before the table is made.
CREATE TABLE daily_tries (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    day        TEXT NOT NULL REFERENCES daily_games (day),
    table_id   BIGINT NOT NULL UNIQUE,
    -- The rest is null until the game ends.
    in_time    BIGINT,
    resigned   BIGINT,
    cards      BIGINT,
    wealth     BIGINT,
    won        BIGINT,
    PRIMARY KEY (account_id, day)
);
CREATE INDEX daily_tries_standings ON daily_tries (day, resigned, cards DESC, wealth DESC) WHERE in_time = 1;

-- The day whose seed a table shares.
ALTER TABLE tables ADD COLUMN day TEXT;
CREATE INDEX tables_daily ON tables (day) WHERE day IS NOT NULL AND kind = 'standard' AND finished_at IS NULL;

-- One index for each filter of a player's history. Running games are in none of them.
CREATE INDEX participants_by_game ON participants (account_id, listed, game, finished_at, table_id)
    WHERE finished_at IS NOT NULL;
CREATE INDEX participants_by_role ON participants (account_id, listed, role, finished_at, table_id)
    WHERE finished_at IS NOT NULL;
CREATE INDEX participants_by_result ON participants (account_id, listed, won, finished_at, table_id)
    WHERE finished_at IS NOT NULL;

-- Whom an account met in each finished game: another account (with an empty name),
-- or a bot's level or a plain name, in lower case (with the id 0).
CREATE TABLE encounters (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    opponent_id BIGINT NOT NULL,
    opponent_name TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    PRIMARY KEY (table_id, account_id, opponent_id, opponent_name)
);
CREATE INDEX encounters_by_opponent ON encounters (account_id, opponent_id, opponent_name, finished_at, table_id);

CREATE TABLE ratings (
    account_id BIGINT PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    rating DOUBLE PRECISION NOT NULL,
    uncertainty DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    -- 1 until the account has played enough rated games to rank with the others.
    provisional BIGINT NOT NULL
);
CREATE INDEX ratings_ranking ON ratings (provisional, rating DESC, account_id);

-- An account's rating after each of its rated games, which `number` counts from 1.
CREATE TABLE rated_games (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (account_id, number),
    UNIQUE (table_id, account_id)
);

CREATE TABLE analyses (
    table_id BIGINT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    -- An analysis of another format is made again.
    format BIGINT NOT NULL,
    body TEXT NOT NULL
);

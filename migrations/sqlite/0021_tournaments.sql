CREATE TABLE tournaments (
    id            BIGINT NOT NULL PRIMARY KEY REFERENCES rooms (id) ON DELETE CASCADE,
    -- The terms of its tables.
    table_game    TEXT NOT NULL,
    options       TEXT NOT NULL,
    turn_limit    TEXT NOT NULL,
    table_size    BIGINT NOT NULL,
    same_deal     BIGINT NOT NULL,
    by_hand       BIGINT NOT NULL,
    games         BIGINT NOT NULL,
    status        TEXT NOT NULL DEFAULT 'open',
    -- How many games have been seated.
    game          BIGINT NOT NULL DEFAULT 0,
    paused        BIGINT NOT NULL DEFAULT 0,
    -- Catches up with `paused` once every table has been told.
    tables_paused BIGINT NOT NULL DEFAULT 0,
    -- The table on the big screen.
    featured      BIGINT
);
CREATE INDEX tournaments_playing ON tournaments (id) WHERE status = 'playing';

-- Who sat where. It outlives a table that goes with its only person's account.
CREATE TABLE tournament_seats (
    table_id     BIGINT NOT NULL,
    seat         BIGINT NOT NULL,
    room_id      BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    game         BIGINT NOT NULL,
    table_number BIGINT NOT NULL,
    -- 0 is the bot that meets an odd player.
    member       BIGINT NOT NULL,
    role         TEXT NOT NULL,
    -- The rest is null until the table ends.
    rank         BIGINT,
    score        BIGINT,
    reserve      BIGINT,
    has_left     BIGINT,
    played_out   BIGINT,
    PRIMARY KEY (table_id, seat),
    UNIQUE (room_id, game, member)
);

ALTER TABLE tables ADD COLUMN tournament BIGINT;
ALTER TABLE tables ADD COLUMN tournament_game BIGINT;
CREATE INDEX tables_tournament ON tables (tournament) WHERE tournament IS NOT NULL AND finished_at IS NULL;

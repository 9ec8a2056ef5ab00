-- What people gather in: a 'tournament', a 'class', or a 'table', whose id it then has.
CREATE TABLE rooms (
    id          BIGINT NOT NULL PRIMARY KEY,
    kind        TEXT NOT NULL,
    -- The organiser or the teacher. A table's room has none, and no name.
    host_id     BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    name        TEXT NOT NULL,
    invite      TEXT NOT NULL,
    -- Opens the big screen, and nothing else.
    screen_key  TEXT NOT NULL,
    listed      BIGINT NOT NULL DEFAULT 0,
    created_at  BIGINT NOT NULL,
    finished_at BIGINT
);
CREATE INDEX rooms_host ON rooms (host_id);
CREATE INDEX rooms_listed ON rooms (created_at) WHERE listed = 1 AND finished_at IS NULL;

-- An account or guest, a bot, or a deleted account (neither). Numbers count from 1.
CREATE TABLE room_members (
    room_id    BIGINT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    number     BIGINT NOT NULL,
    account_id BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    bot        TEXT,
    -- 'in', 'waiting', 'withdrawn' or 'removed'.
    state      TEXT NOT NULL,
    PRIMARY KEY (room_id, number)
);
CREATE UNIQUE INDEX room_members_account ON room_members (account_id, room_id);

-- Short codes. That of member 0 is the room's own; any other hands that member's place to a new device.
CREATE TABLE room_codes (
    code       TEXT NOT NULL PRIMARY KEY,
    room_id    BIGINT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    member     BIGINT NOT NULL,
    invite     TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    UNIQUE (room_id, member)
);

CREATE TABLE lessons (
    id         TEXT NOT NULL PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    title      TEXT NOT NULL,
    shared     BIGINT NOT NULL,
    -- A JSON array.
    questions  TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX lessons_account ON lessons (account_id);

-- A lesson being given, with its questions as they were when it began.
CREATE TABLE classes (
    id        BIGINT NOT NULL PRIMARY KEY REFERENCES rooms (id) ON DELETE CASCADE,
    questions TEXT NOT NULL,
    -- 0 while people gather. Question n is asked at 2n - 1, and revealed at 2n.
    step      BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE class_answers (
    room_id  BIGINT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    question BIGINT NOT NULL,
    member   BIGINT NOT NULL,
    answer   TEXT NOT NULL,
    is_right BIGINT NOT NULL,
    PRIMARY KEY (room_id, question, member)
);

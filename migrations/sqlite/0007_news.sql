-- Whose turn it is needs no notice: the inbox reads it from `awaiting`.
-- One bit for each awaited seat whose time is running out.
ALTER TABLE tables ADD COLUMN urgent BIGINT NOT NULL DEFAULT 0;
-- One bit for each seat that has taken a turn of its own.
ALTER TABLE tables ADD COLUMN played BIGINT NOT NULL DEFAULT 0;
-- Why a table closed with no game played out: 'withdrawn', 'declined', 'lapsed' or 'no-show'.
ALTER TABLE tables ADD COLUMN cancellation TEXT;
-- The table whose rematch this is.
ALTER TABLE tables ADD COLUMN rematch_of BIGINT;
-- 1 where the game counts for nothing: no rating, and no result on a profile.
ALTER TABLE participants ADD COLUMN called_off BIGINT NOT NULL DEFAULT 0;

UPDATE tables SET urgent = (
    SELECT COALESCE(SUM(1 << CAST(p.seat AS INTEGER)), 0)
    FROM participants p JOIN notices n ON n.account_id = p.account_id AND n.table_id = p.table_id
    WHERE p.table_id = tables.id AND n.kind = 'deadline-near'
), played = (
    SELECT COALESCE(SUM(DISTINCT 1 << CAST(body->>'seat' AS INTEGER)), 0) FROM events
    WHERE table_id = tables.id AND origin <> 'deadline' AND body->>'type' IN ('turn', 'play')
      AND COALESCE(body->'command'->>'type', '') NOT IN ('leave', 'abstain')
) WHERE status = 'playing';
UPDATE tables SET cancellation = 'withdrawn' WHERE status = 'over' AND started_at IS NULL;
UPDATE tables SET rematch_of = earlier.id FROM tables AS earlier WHERE earlier.rematch = tables.id;
-- The scheduler gives each open table the time after which it lapses.
UPDATE tables SET due_at = 0 WHERE status = 'open';

-- Work to be done in the background, which any instance may claim.
CREATE TABLE jobs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The jobs of one lane never wait for those of another.
    lane       TEXT NOT NULL,
    kind       TEXT NOT NULL,
    -- What it is about. A table or a session that plays no part is 0.
    account_id BIGINT REFERENCES accounts (id) ON DELETE CASCADE,
    table_id   BIGINT NOT NULL,
    session_id BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- Null for one that is done, but stays to hold back its like.
    due_at     BIGINT,
    attempts   BIGINT NOT NULL DEFAULT 0,
    -- Drawn by the instance that is running it, so that it never strikes off a later one.
    claim      BIGINT,
    UNIQUE (account_id, table_id, lane, kind, session_id)
);
CREATE INDEX jobs_due ON jobs (lane, due_at) WHERE due_at IS NOT NULL;

-- The last failure in each lane, until a job of that lane succeeds.
CREATE TABLE job_failures (
    lane  TEXT PRIMARY KEY,
    at    BIGINT NOT NULL,
    cause TEXT NOT NULL
);

INSERT INTO jobs (lane, kind, account_id, table_id, session_id, created_at, due_at, attempts)
SELECT CASE WHEN o.errand = 'push' THEN 'push' ELSE 'mail' END,
       CASE WHEN o.table_id = 0 THEN o.errand WHEN o.due_at IS NULL THEN 'your-turn' ELSE COALESCE(n.kind, 'your-turn') END,
       o.account_id, o.table_id, o.session_id, COALESCE(o.due_at, 0), o.due_at, o.attempts
FROM outbox o LEFT JOIN notices n ON n.account_id = o.account_id AND n.table_id = o.table_id;
DROP TABLE outbox;

-- The latest news of each topic. A table has two, 'game' and 'chat'; the site's own news has the table 0.
CREATE TABLE news (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    table_id   BIGINT NOT NULL,
    topic      TEXT NOT NULL,
    kind       TEXT NOT NULL,
    -- What the switches go by.
    subject    TEXT NOT NULL,
    -- For chat, the number of the first message that was unread.
    message    BIGINT,
    unread     BIGINT NOT NULL,
    at         BIGINT NOT NULL,
    PRIMARY KEY (account_id, table_id, topic)
) WITHOUT ROWID;
INSERT INTO news (account_id, table_id, topic, kind, subject, unread, at)
SELECT account_id, table_id, 'game', kind, subject, unread, at FROM notices
WHERE kind NOT IN ('your-turn', 'deadline-near');
DROP TABLE notices;
ALTER TABLE news RENAME TO notices;
CREATE INDEX notices_in_inbox ON notices (account_id, unread, at);

-- Whoever had switched a channel off altogether gets nothing new by it.
INSERT INTO mutes (account_id, channel, subject)
SELECT account_id, channel, added.subject
FROM mutes CROSS JOIN (SELECT 'chat' AS subject UNION ALL SELECT 'site') AS added
GROUP BY account_id, channel, added.subject HAVING COUNT(*) = 4;

-- The address at which the browser knows the site, which push services are given as its contact.
ALTER TABLE push_subscriptions ADD COLUMN site TEXT;
-- Set from a push service's Retry-After.
ALTER TABLE push_subscriptions ADD COLUMN paused_until BIGINT;

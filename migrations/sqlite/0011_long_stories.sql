-- A rating now stays provisional until it has three different opponents behind it.
UPDATE ratings SET provisional = 1
WHERE (SELECT COUNT(DISTINCT other.account_id) FROM rated_games own CROSS JOIN rated_games other
       WHERE own.account_id = ratings.account_id AND other.table_id = own.table_id
         AND other.account_id <> own.account_id) < 3;

-- What lets a story be read from the middle. Both are made again from its events if they are emptied together.
CREATE TABLE story_outlines (
    table_id BIGINT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    turn BIGINT NOT NULL,
    body TEXT NOT NULL
);
CREATE TABLE story_bookmarks (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    turn BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, turn)
);

-- What each account has written at each table.
CREATE TABLE stored_bytes (
    account_id BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    bytes BIGINT NOT NULL,
    PRIMARY KEY (account_id, table_id)
) WITHOUT ROWID;
CREATE INDEX stored_bytes_table ON stored_bytes (table_id);

INSERT INTO stored_bytes (account_id, table_id, bytes)
SELECT account_id, table_id, SUM(bytes) FROM (
    SELECT account_id, table_id, 64 + octet_length(body) AS bytes FROM messages
    UNION ALL
    SELECT account_id, table_id, octet_length(body) FROM notes
    UNION ALL
    SELECT p.account_id, t.id, octet_length(t.options) FROM tables t JOIN participants p ON p.table_id = t.id
    WHERE p.slot = 0 AND (t.game = 'sympathia' OR t.kind = 'imported')
    UNION ALL
    SELECT p.account_id, t.id, 64 + octet_length(e.body)
    FROM tables t JOIN events e ON e.table_id = t.id JOIN participants p ON p.table_id = t.id
    WHERE CASE WHEN t.kind = 'imported' THEN p.slot = 0
               WHEN t.game = 'sympathia' AND e.origin = 'player' THEN p.seat = e.body->>'seat' END
) AS written
WHERE account_id IS NOT NULL GROUP BY account_id, table_id;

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

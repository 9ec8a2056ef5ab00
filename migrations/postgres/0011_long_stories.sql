-- A rating now stays provisional until it has three different opponents behind it.
UPDATE ratings SET provisional = 1
WHERE (SELECT COUNT(DISTINCT other.account_id) FROM rated_games own CROSS JOIN rated_games other
       WHERE own.account_id = ratings.account_id AND other.table_id = own.table_id
         AND other.account_id <> own.account_id) < 3;

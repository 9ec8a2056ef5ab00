-- The header's count and the inbox read no more notices than they show.
CREATE INDEX notices_in_inbox ON notices (account_id, unread, at);

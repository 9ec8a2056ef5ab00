error-bad-idempotency-key = Send one Idempotency-Key, of 1 to { $limit } printable ASCII characters.
error-idempotency-key-reused = This Idempotency-Key has been used for a different request. Give each request a key of its own.
error-outcome-unknown = The site was interrupted, and cannot tell whether this went through. Check before you send it again.
error-request-in-progress = The first request with this Idempotency-Key is still being carried out. Send it again in a moment to get its answer.

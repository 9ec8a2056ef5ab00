## Webhooks

webhooks-page = Webhooks and calendar
webhooks-title = Webhooks
webhooks-about = Have your own news posted to a chat channel, or to a program. Whoever reads that channel also reads your tables’ chat. For a table’s own hook, see its settings.
webhook-format = { $format ->
    [discord] Discord
    [slack] Slack
    [mattermost] Mattermost
   *[json] JSON
}
webhook-for = Post to
webhook-address = Webhook address
webhook-address-hint = Make an incoming webhook in the channel’s settings, and paste its address here.
webhook-add = Add the webhook
webhook-secret = Messages are signed with this secret, by the Standard Webhooks scheme. Copy it now: it is not shown again.
webhook-test = Send a test
webhook-delete = Delete
webhook-test-passed = The test was delivered.
webhook-test-failed = The test was not delivered. The answer is in the list below.
webhook-test-message = This is a test from Astralida. The webhook works.
webhook-of-table = for one table
webhook-off = Switched off { $when }, after failures or a change of password. A test that succeeds switches it on again.
webhook-unused = Nothing has been sent yet.
webhook-deliveries = The last deliveries
webhook-no-answer = No answer
webhook-awaited = To move: { $name }{ $at ->
    [none] { "" }
   *[other] , by { $at }
}
table-webhook = The host has this table’s moves and passages posted to { $format ->
    [json] a program
   *[other] { $name }
}. Its chat is not.
error-bad-webhook-address = A webhook’s address starts with https://, and is on the public internet.
error-table-has-webhook = This table has a webhook already.
error-too-many-webhooks = You have reached the limit of webhooks ({ $limit }).

## The calendar

calendar-title = Your deadlines in a calendar
calendar-about = Subscribe to this address in your calendar program. Keep it to yourself: whoever has it sees your deadlines. Some programs look only a few times a day.
calendar-link = Calendar address
calendar-start = Make an address
calendar-renew = Change the address
calendar-stop = Stop the calendar
calendar-name = Astralida deadlines
calendar-event = { table-game }: your time runs out · { $label }

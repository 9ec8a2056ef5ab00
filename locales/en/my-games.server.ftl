## The list

games-filter = Sort and filter
games-search = Player or table name
games-show = Show
games-show-only = { $show ->
    [your-move] Your move
    [waiting] Waiting for others
    [challenges] Challenges
    [unread-chat] New messages
   *[all] All
}
games-both = Both
games-sort = Sort by
games-sort-by = { $sort ->
    [activity] Latest move
    [newest] Newest
    [name] Name
   *[urgency] Time left
}
games-apply = Apply
games-none-found = No game fits.
games-show-all = Show them all
games-previous = Previous games
games-more = More games
games-range = { $first } to { $last } of { $total }
games-news = { $game ->
    [sympathia] New passages: { $count }
   *[astralida] Turns since you looked: { $count }
}
games-note = Your note:
games-paused = Paused
games-proposal = A proposal
games-muted = Muted
games-later = Later
games-later-hint = Put this game at the back of the list
games-put-off = For later
habits-title = In all your games
habits-next = After a move, go straight to the next game
habits-next-hint = Only while another awaits you, and never from a live table.
habits-forced = Play a turn for me when it has only one legal choice
habits-forced-hint = In Astralida. It counts as your own turn, and the log marks it.

## A table’s settings

settings-link = Name, mute, pause and more
settings-title = Table settings
table-back = Back to the table
settings-own = For you alone
settings-name = Your name for this table
settings-name-hint = It stands in your list and in your mail.
settings-mute = Mute this table
settings-mute-hint = No mail, push or webhook, but for what is about your deadlines.
settings-agree = If all agree
settings-agree-about = A pause stops every clock, and anybody can end it with a day’s notice. A game that is called off counts for nobody.
settings-webhook = This table’s webhook
settings-webhook-about = Have the moves, the passages, the score and who is to move posted to a channel. Chat and secrets are not, and the players are shown that the hook is there.

## Saved terms

presets-title = Your saved terms
preset-seats = { $seats } seats
preset-use = Use these
preset-challenge = Challenge { $name }
preset-delete = Delete
preset-save-title = Use these terms again
preset-save-about = Saved terms wait on the page for a new table.
preset-name = Save them as
preset-save = Save the terms
preset-saved = The terms are saved.
error-no-preset = A member can save the terms of any table but a daily game, a tournament’s or an imported one.
error-too-many-presets = You have reached the limit of saved terms ({ $limit }). Delete some first.

## Planning and orders

plan-link = { $ordered ->
    [1] Order left
   *[0] Plan
}
plan-title = Your next turn
plan-lead = This is the board as it stands, and nothing here is played. Before your turn, others will move planets{ $turning ->
    [1] , and the ring will turn
   *[0] { "" }
}.
plan-your-turn = It is your turn already, and the real die is at the table.
order-title = Leave an order
order-about = If your next die lets you take one of these cards, the first that it can is taken at once, by the move that leaves your purse fullest. If not, you are asked as usual. Nobody else sees the order.
order-card = Choice { $number }
order-most = The most that you will pay for it
order-most-hint = Tense aspects are paid apart from this.
order-submit = Leave the order
order-stands = Your order stands for your next turn.
order-cancel = Take it back
error-no-next-turn = You have no turn to plan at this table.
error-order-empty = Choose at least one card.
error-order-other-planets = You can take only the cards of your own planets.
error-order-price = The price is a whole number of astralirs.

## The connection

live-offline = The site cannot be reached. This page will catch up by itself.
live-signed-out = Your session has ended. Your games are safe.
live-sign-in = Sign in again
live-inbox = { $count ->
    [0] Inbox
   *[other] Inbox: { $count } waiting
}

## Time

time-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}{ $hours ->
    [0] { "" }
   *[other] { " " }{ $hours } h
}
time-hours = { $hours } h { $minutes } min
time-minutes = { $minutes ->
    [0] under a minute
   *[other] { $minutes } min
}

## Names

table-game = { $game ->
    [sympathia] Sympathia
   *[astralida] Astralida
}
table-level = { $level ->
    [novice] Novice
    [hoarder] Hoarder
    [buyer] Buyer
    [spoiler] Spoiler
    [yardstick] Yardstick
    [adept] Adept
   *[master] Master
}
table-bot = { $level } (bot)
table-paused = The organiser has paused the tournament. The clocks stand still.
table-guest = Guest
table-rival = Rival
table-anonymous = Anonymous
table-unnamed = Seat { $number }

## Where a table stands

table-seats-taken = { $taken } of { $seats } seats taken
table-your-move = Your move
table-to-move = { $names } to move
table-withdrawn = { $why ->
    [withdrawn] Withdrawn
    [declined] Declined
    [lapsed] Lapsed
   *[other] Called off
}
table-over = The game is over
table-record-stops = The record stops here
table-you-won = { $count ->
    [1] You won
   *[other] You share the win
}
table-won = { $count ->
    [1] { $names } won
   *[other] { $names } share the win
}
table-watching = Watching

## The bar

table-menu = Table menu
table-next = Next game
table-next-key = The N key goes to the next game
table-review = Review
table-read-story = Read the story
table-rematch = Rematch
table-rematch-join = Join the rematch
table-resign = Resign
table-resign-question = Resign this game?
table-resign-warning = { $game ->
    [sympathia] You leave the story for good. The others tell on without you, if enough of them remain.
   *[astralida] You rank below all who play on, and your planets become free. This cannot be undone.
}
table-resign-confirm = Yes, resign
table-resign-named = { $name } resigns
table-resign-cancel = Keep playing

## Clocks and presence

table-company = At the table
table-present = here now
table-absent = away
table-left = has left the game
table-holiday = On holiday until
table-until = until
table-banked = In the bank: { $time }
table-give-minutes = Give 2 more minutes
table-give-day = Give another day
table-hurry = Start a seven-day clock

## Chat and notes

chat-title = Chat
chat-message = Message
chat-placeholder = Only the players read this
chat-send = Send
chat-earlier = Earlier messages
chat-report = Report
chat-hidden = (hidden by the site’s operator)
notes-title = Private notes
notes-placeholder = Plans for your next turn. Nobody else sees them.
notes-save = Save
notes-saved = Saved

## The invitation

invitation-link = Invitation link
invitation-copy = Copy
invitation-copied = Copied. Send it to whoever you like.
copy-selected = The text is selected, ready for you to copy.
copy-done = Copied.
invitation-selected = The link is selected, ready for you to copy.

## Beside whose move it is

table-gathering = Still to come: { $names }. The clocks start when everybody is here. Otherwise the game is called off in
missed-left = { $count ->
    [0] After three missed deadlines in a row, your seat was given up.
    [1] Miss one more in a row, and your seat is given up.
   *[other] Miss { $count } more in a row, and your seat is given up.
}
called-off-why = { $why ->
    [no-show] Somebody never came to the table, so the game was called off with no result.
    [for-all] Fewer than two players took a turn of their own, so the game counts for nobody.
   *[for-you] You never took a turn of your own, so this game does not count for you.
    [agreed] The players agreed to call the game off, so it counts for nobody.
}
rematch-offered = { $yours ->
    [1] You have offered a rematch.
   *[0] { $name } offers a rematch.
}
rematch-waiting = Still to answer: { $names }.
rematch-declined = The rematch was declined by { $names }.
rematch-begun = The rematch has begun.
rematch-ended = { $why ->
    [withdrawn] The offer of a rematch was withdrawn.
    [lapsed] The offer of a rematch has lapsed.
   *[other] The rematch was called off.
}

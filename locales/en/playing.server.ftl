## Home

nav-sign-up = Sign up
home-eyebrow = The astrology board game
home-title = Move the planets. Learn the sky.
home-astralida-gist = Steer your planet round the zodiac, earn from the aspects that it forms, and work them through to win their cards. For two to nine players, in one sitting or a move a day.
home-sympathia-gist = Tell a tale of the occult sciences together. Tarot cards, your character’s traits and the sky of the day decide how each scene ends, until one of you has a hold on all the others.
home-play-bot = Play a bot now
home-learn = Learn in five minutes
home-no-account = No account needed.
home-with-people = Or play with people
home-sky = The real sky today
home-how = How it is played
home-move = Move
home-move-text = The die moves your planet and one free planet. Some signs give a planet strength, and others send it into exile.
home-earn = Earn
home-earn-text = Planets at the right angles form aspects. Trines and sextiles fill your purse, while squares and oppositions drain it.
home-collect = Collect
home-collect-text = Pay to work through an aspect, and take its card: one of ninety short lessons in the tradition. The most cards win.
home-cards = Read the cards
home-board = Try the free board
home-second-game = A second game, of storytelling
home-start-story = Begin a story
home-awaiting = { $count ->
    [0] Nothing awaits you just now
    [1] One game awaits you
   *[other] { $count } games await you
}
home-back = Welcome back
home-demo = One turn, played on today’s sky
home-demo-move = { $planet } moves
home-demo-earn = { $aspect }: +{ $amount }
home-demo-card = Win its card
home-puzzle-gist = One position, and one best turn to find.
home-puzzle-solve = Solve it
home-puzzles-all = All puzzles
home-album = Next for your album
home-album-planet = { $planet } is nearest to complete: { $won } of { $all } cards.
home-album-pair = Completes a pair
home-another = Start another game

## Lists

games-your-move = Your move
games-their-move = Waiting for others
games-challenges = Challenges to you
games-open = Not started yet
games-finished = Finished
games-older = Older games
games-none = No games yet. Who would you like to play with?
games-guest = You are playing as a guest, so only this browser knows your games.
games-sign-up = Sign up to keep them
games-visitor = If you have an account, your games are waiting in it.
games-history = History
games-leaderboard = Leaderboard
games-import = Import a game
games-round = round { $round } of { $rounds }
games-left = { $time } left
games-just-now = within the hour
games-hours-ago = { $hours ->
    [one] { $hours } hour ago
   *[other] { $hours } hours ago
}
games-days-ago = { $days ->
    [one] { $days } day ago
   *[other] { $days } days ago
}
lobby-open = Open tables
lobby-none = Nobody is looking for players just now.
lobby-be-first = Open a table
lobby-meanwhile = While you wait:
lobby-watch = Games to watch
lobby-story = Or begin a story of Sympathia
lobby-seated = To your table

## A table’s terms

terms-rounds = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}
terms-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
terms-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
terms-none = No limit
terms-limit = { $limit } a turn
terms-no-limit = No time limit
terms-kind = { $kind ->
    [practice] Practice
    [solo] Alone
    [one-device] One device
   *[imported] Imported
}
terms-rated = Rated
terms-public = Public
terms-even-planets = Even planets
terms-short-exile = Short exile
terms-sky = Sky of { real-sky-long-date }

## A new table

new-title = New table
new-game = Game
new-game-kind = { $game ->
    [sympathia] A story told together
   *[astralida] The board game of aspects
}
new-company = Who plays?
new-with = { $with ->
    [anyone] Anyone
    [bots] Bots
    [alone] Alone
    [device] One device
   *[friends] Friends
}
new-with-hint = { $with ->
    [anyone] Open a table in the lobby
    [bots] Start at once, at seven levels
    [alone] Start at once, against two or three rivals
    [device] Take turns in one room
   *[friends] Send a link, or challenge by name
}
new-seats = Seats, yours included
new-level = The bots’ level
new-practice = Practice
new-practice-hint = With hints and take-backs, but no cards for your album.
new-names = Names
new-player = Player { $number }
new-challenge = Challenge by name (optional)
new-challenge-hint = For the seats that you leave blank, you get a link to send.
new-limit = Time for each turn
new-limit-hint = You are reminded before it runs out, and one missed turn never loses the game.
new-rounds = Rounds
new-sky = The planets start from
new-sky-from = { $sky ->
    [today] Today’s sky
    [date] The sky of a date
   *[drawn] A random draw
}
new-sky-date = Date
new-sky-date-hint = From 1900 to 2100. Everybody at the table sees it.
new-more = More options
new-public = Public
new-public-hint = Anyone may watch, or take an empty seat from the lobby.
new-rated = Rated
new-rated-hint = Counts towards the leaderboard. No guests and no bots.
new-even-planets-hint = The less lucky planets start with fuller purses.
new-short-exile-hint = A flipped token also turns back on passing through its domicile.
new-purse = Starting purse
new-purse-hint = With another purse, no cards go to your album.
new-other-rounds = Another number of rounds
new-other-rounds-hint = From 1 to 360. Over 36, no cards go to your album.
new-submit = Create the table

## The waiting room

table-title = Your table
table-menu-close = Close
table-rules = The rules
table-record = Download the record
table-commitment = Every die and shuffle was fixed at the start, by a seed with this SHA-256:
room-waiting = Waiting for players
room-invited = { $host } invites you to play
room-challenged = { $host } challenges you
room-withdrawn = { $why ->
    [withdrawn] The host has withdrawn this table
    [declined] The challenge was declined
    [lapsed] This offer has lapsed
   *[other] This table was called off
}
room-full = Every seat here is taken or promised
room-rematch = { $host } offers you a rematch
room-invitation-closed = This invitation no longer holds
room-begun-without-you = This invitation is spent: the game began without you. You may watch it.
games-unread-chat = New message
room-to-lobby = Find another game
room-invite = Invite somebody
room-invite-hint = Whoever opens this link can take a seat, even with no account yet.
room-seat-host = host
room-seat-challenged = yet to answer
room-seat-empty = Empty seat
room-starts-when-full = The game starts when every seat is taken. Nobody has to keep this page open.
room-starts-live = The game starts when every seat is taken, and its clocks once everybody is here. The table closes five minutes after its host leaves this page.
seating-join = Take a seat
seating-sign-up = Sign up and take a seat
seating-as-guest = Play as a guest
seating-have-account = Have an account?
seating-sign-in = Sign in and take a seat
seating-accept = Accept
seating-decline = Decline
seating-add-bot = Seat a bot
seating-start = Start with those present
seating-leave = Leave the table
seating-withdraw = Withdraw the table

## Holidays and blocking

holiday-title = Holiday
holiday-about = A holiday pauses your clocks at every table that counts in days, and the other players see it.
holiday-left = Days left: { $left } of { $total } a year.
holiday-until = You are on holiday until
holiday-days = Days, from now
holiday-take = Start the holiday
holiday-end = Come back now
blocked-title = Blocked players
blocked-about = They cannot challenge you or join your tables, and you do not see what they say in chat.
blocked-name = Player’s name
blocked-guests = Guests whom you have blocked
blocked-add = Block
blocked-undo = Unblock

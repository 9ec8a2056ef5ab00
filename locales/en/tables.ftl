## Tables

error-no-such-table = { $invitation ->
    [spent] This invitation is spent: the game began without you.
    [withdrawn] The host has withdrawn this table.
    [declined] This challenge was declined.
    [lapsed] This invitation has lapsed: the table closed before it filled.
   *[none] There is no such table, or it is private.
}
error-busy = The site is too busy just now. Please try again in a moment.
error-bad-options = The game’s options could not be read: { $cause }
error-bad-seats = This game takes { $least } to { $most } seats.
error-too-many-players = That is more players than the table has seats ({ $seats }).
error-too-few-players = The game needs at least { $least } players to start.
error-seated-twice = { $name } has a seat at this table already.
error-bad-player-name = Each player needs a name of 1 to { $limit } characters.
error-no-bots = This game has no bots.
error-cannot-be-rated = Only a standard table of Astralida can be rated.
error-rated-members = A rated game is for people with accounts: no guests and no bots.
error-practice-needs-bots = At a practice table, a bot takes every seat but yours.
error-device-needs-names = Names are for a table on one device, where each seat takes a name or a bot.
error-import-needs-record = An imported table is made from a record.
error-too-many-open-tables = You have reached the limit of tables waiting for players ({ $limit }). Start or withdraw one first.
error-too-many-games = You have reached the limit of unfinished games ({ $limit }). Finish one first.
error-too-many-connections = Too many pages are open at once: the limit is { $limit }.
error-challenge-refused = { $name } does not accept your challenges.
error-not-welcome = The host does not accept you at their tables.
error-table-full = Every seat at this table is taken.
error-table-closed = This table has already started or been withdrawn.
error-not-host = Only the table’s host can do that.
error-no-rematch = A rematch follows a game that was played here to its end.

## Playing

error-not-started = The game has not started yet.
error-not-playing = You are not playing at this table.
error-not-your-seat = That seat is not yours.
error-not-your-turn = It is not your turn.
error-game-over = The game is over.
error-stale = The table has changed since you last saw it. Look again, then confirm.
error-other-game = This table plays a different game.
error-bad-command = The command could not be read: { $cause }

## Time

error-not-an-opponent = Only an opponent who is still playing can change that player’s clock.
error-cannot-give-time = That player has no clock running, or has 30 days left already.
error-cannot-hurry = The seven-day clock can be started only after 30 idle days on a table with no limit.
error-on-holiday = You are on holiday already.
error-holiday-length = A holiday lasts at least a day, and no longer than the days you have left ({ $left }).

## Chat, notes and blocking

error-message-empty = Write something first.
error-text-over-limit = The text is longer than the limit of { $limit } characters.
error-block-yourself = You cannot block yourself.
error-too-many-blocks = You have reached the limit of blocked players ({ $limit }).

## Astralida

error-bad-rounds = A game has { $least } to { $most } rounds.
error-bad-purse = A starting purse holds 0 to { $most } astralirs.
error-bad-sky-date = The sky needs a date from 1900 to 2100, written like 1987-03-21.
error-bad-position = The game cannot go on from that position.
error-bad-die = A die shows 1 to 6.
error-out-of-order = The house die is thrown once a round, before any turn.
error-not-your-planet = That planet is not yours.
error-free-planet-required = Choose a free planet to move as well.
error-planet-not-free = That planet is not free.
error-too-early = Aspects can be worked through from round 4 on.
error-no-aspect = The two planets are not in aspect.
error-in-exile = One of the two planets is in exile.
error-card-taken = Somebody already holds that card.
error-cannot-afford = Your purse holds too little.
error-cards-missing = To buy a planet you need both cards of the pair.

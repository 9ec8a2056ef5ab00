## The list and the form

tournament-list = Tournaments
tournament-new = New tournament
tournament-yours = Your tournaments
tournament-open-to-all = Tournaments open to all
tournament-none-listed = No other tournament is open to all just now.
tournament-name = Its name
tournament-usual-name = Club evening
tournament-games = Number of games
tournament-table-size = Most players at a table
tournament-limit-hint = Two minutes for an evening in one room, or days for a league.
tournament-deal = The deal
tournament-same-deal = Same deal at every table
tournament-own-deals = Each table its own
tournament-deal-hint = With the same sky, planets and dice everywhere, a player is also compared with those who held the same seat. Luck then counts for less, but nobody can watch another table until the game is over.
tournament-by-hand = Start each game myself
tournament-by-hand-hint = Otherwise the next game starts as soon as the last table ends.
tournament-listed = Open to all
tournament-listed-hint = Anybody can find it, enter it and watch it.
tournament-create = Create the tournament

## Its page

tournament-status = { $state ->
    [open] { $games ->
        [one] Gathering for { $games } game
       *[other] Gathering for { $games } games
    }
    [paused] Game { $game } of { $games }, paused
    [between] Game { $game } of { $games } is over
    [over] The tournament is over
   *[playing] Game { $game } of { $games }
}
tournament-tables-of = Tables of { $size }
tournament-you = { $state ->
    [waiting] The tournament has begun. Once the organiser admits you, you play from the next game.
    [withdrawn] You have withdrawn.
    [removed] The organiser has removed you.
   *[in] You are in. Your next table will appear here.
}
tournament-to-table = Go to your table
tournament-back = Back to the tournament
tournament-enter = Enter the tournament
tournament-play-too = Play in it yourself
tournament-withdraw = Withdraw
tournament-withdraw-now = Leave the tournament
tournament-withdraw-hint = You resign the game in play, and keep your points.
tournament-tables = The tables of game { $game }
tournament-table = Table { $number }
tournament-table-over = finished
tournament-awaited = (to move)
tournament-sealed = Every table has the same deal, so the others can be seen only when all have ended.
tournament-seed-secret = Other tables are still playing with these dice. The seed is shown when they have all ended.

## Standings

tournament-standings = Standings
tournament-csv = Download as CSV
tournament-points = Points
tournament-wins = Wins
tournament-gone = has left
tournament-first-place = First place: { $names }.
tournament-scoring = A game is worth up to 100 points: the share of your rivals whom you beat. { $same ->
    [1] They are those at your table, and those in your seat at the other tables of its size.
   *[0] They are those at your table.
}
tournament-ties = Equal points go by wins, then cards, then wealth.

## The organiser

tournament-desk = The organiser’s desk
tournament-order = { $order ->
    [pause] Pause
    [resume] Resume
    [more-time] Give more time
    [finish] Make this game the last
    [add-bot] Add a bot
    [admit] Admit
    [remove] Remove
    [seat-bot] Seat a bot instead
    [end-table] End it as it stands
    [feature] Show on the big screen
   *[start] Start the tournament
}
tournament-start-game = Start game { $game }
tournament-show-standings = Put the standings on screen
tournament-latecomer = { $name } asks to come in.
tournament-step-in = Step in
tournament-manage = Players, bots and more
tournament-cut-short = Finish early

error-bad-games = A tournament has { $least } to { $most } games.
error-no-tournaments = This game has no tournaments.
error-tournament-terms = A tournament seats its own tables. They are standard and unrated, and their deal is drawn.
error-listing-needs-member = Sign up to open a tournament to all.
error-tournament-running = The tournament is still being played.
error-tournament-paused = The tournament is paused.
error-tournament-not-begun = The tournament has not begun.
error-not-entered = You are not in this tournament.
error-not-at-a-table = That player is not at a table now.
error-not-asking = That player has not asked to come back.
error-deal-is-secret = Other tables are playing the same deal, so none can be shown yet.
error-too-many-bots = A tournament takes no more than { $limit } bots.
error-too-many-tournaments = You are in { $limit } tournaments already. Withdraw from one first.

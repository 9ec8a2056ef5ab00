## History

history-title = History
history-opponent = Opponent
history-game = Game
history-planet = Your planet
history-result = Result
history-from = From (UTC)
history-to = To (UTC)
history-any = Any
history-search = Search
history-reset = Clear
history-none = You have no finished games yet.
history-none-found = None of your games matches this search.
history-newest = Newest games
history-older = Older games
history-export-all = Export all my games
history-export-found = Export all the games found
history-record = Record
history-won = Won
history-lost = Lost
history-narrated = Narrated
history-place = Place { $rank } of { $seats }
history-short-day = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
history-day = { history-short-day } { $year }

error-bad-day = A day is written like 2031-03-21.
error-days-reversed = The first day of the search comes after the last.

## Profiles and ratings

profile-challenge = Challenge
profile-together = Our games
profile-rating = Rating
profile-unrated = No rated games yet.
profile-rated-games = { $count ->
    [one] after one rated game
   *[other] after { $count } rated games
}
profile-chart = The rating went from { $from } to { $to }. Its lowest was { $least }, and its highest { $most }.
profile-planet = Planet
profile-games = Games
profile-wins = Wins
profile-cards = Cards
profile-stories = Stories played
profile-narrated = As Narrator
profile-aspects = Aspects won
profile-recent = Latest games
profile-no-games = No games to show. A private table is seen only by those who played at it.

leaderboard-title = Leaderboard
leaderboard-place = Place
leaderboard-player = Player
leaderboard-provisional = provisional
leaderboard-empty = Nobody has finished a rated game yet. The first place is free.
leaderboard-how = Only rated games of Astralida between people count. Everyone starts at 1500. A rating with a question mark is provisional, and comes after the others until it rests on { $games } games and { $opponents } different opponents.

## Importing

import-title = Import a game
import-about = Bring in the record of a game, from this site or any other, to go through it again. Only you will see it, and it gives no cards and no rating.
import-file = A file
import-limits = One record, or all that an export gave: up to { $records } games and 8 MiB, saved as UTF-8. An account keeps up to { $kept } imported games.
import-paste = Or paste the record
import-submit = Import
import-done = The file’s { $count } games are in your history.
import-delete = Delete the game
import-delete-question = Delete this imported game?
import-delete-warning = Its review and your notes go with it. The record can be imported again.
import-delete-confirm = Delete
import-delete-cancel = Keep it
import-deleted = The imported game has been deleted.
import-record-number = Game { $number } of the file.
error-nothing-imported = Nothing was imported.

error-nothing-to-import = Choose a file, or paste a record.
error-too-many-records = The file holds more than { $limit } games. Export fewer at a time, by their dates.
error-too-many-imports = An account keeps up to { $limit } imported games. Delete some of yours first. { error-nothing-imported }
error-not-imported = Only an imported game can be deleted.
error-record-in-play = { $place }People are still playing this game. It can be reviewed once it is over. { error-nothing-imported }
error-bad-record = { $place }{ $field ->
    [none] This cannot be read as the record of a game
   *[other] The record’s field “{ $field }” is missing or wrong
} ({ $detail }). { error-nothing-imported }
error-bad-seed = { $place }{ $event ->
    [none] The record’s seed does not match its fingerprint or its set-up.
   *[other] Event { $event } (counting from 0) is not what the record’s seed gives.
} { error-nothing-imported }
error-illegal-event = { $place }Event { $event } (counting from 0) breaks the rules: { $rule ->
    [game-over] the game was already over
    [not-playing] that seat was not playing
    [bad-die] a die shows 1 to 6
    [out-of-order] it comes at the wrong moment of the game
    [not-your-turn] it was another seat’s turn
    [not-your-planet] the planet that moves is not that seat’s own
    [free-planet-required] a free planet must move as well
    [planet-not-free] that planet has an owner
    [too-early] aspects are worked through from round 4 on
    [no-aspect] the two planets are not in aspect
    [in-exile] one of the two planets is in exile
    [card-taken] somebody already holds that card
    [cannot-afford] the purse holds too little
    [cards-missing] buying a planet takes both cards of the pair
   *[other] { $detail }
} ({ $rule }). { error-nothing-imported }

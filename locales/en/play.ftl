## The board

play-wheel = The wheel. “The wheel as a table” tells all that it shows.
play-sky-table = The wheel as a table
play-round = Round
play-legend-pays = pays
play-legend-costs = costs
play-die = Die: { $pips }

## Choosing a turn

play-turn = The turn
play-your-turn = Your turn
play-turn-of = { $name } to move
play-pick-own = Your planet to move
play-pick-free = Move a free planet too
play-prospect =
    earns { $earned }, costs { $paid }{ $cards ->
        [0] {""}
        [one] , opens one card
       *[other] , opens { $cards } cards
    }{ $planets ->
        [0] {""}
       *[other] , lets you buy a planet
    }
play-preview = See what this move opens
play-no-aspects = None with this choice.
play-no-aspects-yet = None so far. Pick a free planet.
play-prospect-help = What the figures mean
play-work = Work through
play-work-early = Opens in round { $round }. It costs twice an aspect’s value and gives you its card.
play-work-no-aspect = It takes an aspect of the planet that you move.
play-buy = Buy a planet
play-buy-how = It takes { $price } astralirs and both cards of its pair with the planet that you move.
play-pass = Not this turn
play-held-by = { $name } holds this card.
play-subject =
    { $planet ->
        [sun] The Sun
        [moon] The Moon
       *[other] { planet-name }
    }
play-in-exile = { play-subject } is in exile.
play-cannot-afford = Your purse would hold too little.
play-new-card = New to your collection
play-purse-after = You would be left with { $purse }.
play-confirm = Confirm turn
plan-die = Try a die

## Sums

play-sum-exile = exile: { $place }
play-sum-flipped = { planet-name } is white side up
play-sum-undoubled = in exile, nothing doubles
play-sum-void = in exile, a tense aspect has no effect
play-to-bank = to the bank
play-to-player = to { $name }
play-to-oneself = to the same purse
play-short = { $payee }, all that the purse holds

## Seats and cards

play-seats = Players
play-you = you
play-resigned = resigned
play-cards =
    { $count ->
        [0] No cards
        [one] { $count } card
       *[other] { $count } cards
    }
play-card = Aspect card
play-won = The card is yours
play-won-new = The card is yours, and new to your collection
play-close = Back to the table

## The log

play-since = Since your last turn
play-latest = Latest moves
play-replay = Replay on the wheel
play-log = The whole game
play-show = Show
play-log-houses = Round { $round }: the ring turns by { $pips }.
play-log-throws = { $name } throws { $pips }.
play-log-resigns = { $name } resigns.
play-log-origin = { $origin ->
    [order] standing order
    [forced] only choice
   *[deadline] missed deadline
}
play-log-enters = { play-subject } moves { sign-into }
play-log-advances = { play-subject } advances { sign-in }
play-log-own = { $travel }, { house-in }.
play-log-exiled = That is exile: the token turns white side up.
play-log-restored = The exile ends: the token turns back.
play-log-settles = Aspects: { $payments }.
play-log-works = Works through { $card }, for { $price }.
play-log-buys = Buys { planet-object } for { $price }.
play-announce-turn = Your turn. You throw { $pips }.
play-announce-over = The game is over.

## The start and the end

play-setup = How the game began
play-setup-draw = Everyone draws a planet and throws for first seat.
play-setup-first = { $name } throws highest, and starts every round.
play-you-win = You win
play-wins = { $name } wins
play-shared-win = A shared win
play-final-score = Final score
play-score-rank = Place
play-score-player = Player
play-score-cards = Cards
play-score-wealth = Wealth
play-score-how = Most cards wins. A tie goes to wealth: the purse, and { $price } for each planet.

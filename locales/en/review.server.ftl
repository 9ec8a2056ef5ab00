review-title = Review: { $players }
review-heading = Review
review-to-table = The table
review-look-again = Look again
review-moves = Turns

## Charts

review-charts = The game in charts
review-chart-chances = Chances
review-chart-cards = Cards
review-chart-purses = Purses
review-chart-label = { $chart } over the game. At the end: { $ends }.

## A turn

review-best = No better turn was found
review-good = A good turn
review-slip = { $slip ->
    [inaccuracy] Inaccuracy
    [mistake] Mistake
   *[blunder] Blunder
}
review-and = and
review-aspect = the { $first }–{ $second } { aspect-name }
review-instead = It was better to { $steps }.
review-hint-turn = The master would { $steps }.
review-steps = { $first }, and { $last }
review-step-move = move { $planets }
review-step-same-move = make the same move
review-step-card = take the card “{ $card }” for { $price }
review-step-buy = buy { planet-object }
review-step-keep = spend nothing
review-even = The next best turn is about as good.
review-forced = No other turn is possible.
# A hint is weighed against the next best turn, and a better turn against the one played.
review-why = { $when ->
    [past] That
   *[now] Compared with the next best turn, that
} { $effect }
review-buys = { $when ->
    [past] would have given
   *[now] gives
} one more planet.
review-takes-card = { $when ->
    [past] would have won
   *[now] wins
} one more card.
review-completes-pair = { $when ->
    [past] would have completed
   *[now] completes
} the pair of cards needed to buy { planet-object }.
review-saves = { $when ->
    [past] would have spent less, and left
   *[now] spends less, and leaves
} the purse fuller by { astralirs }.
review-earns = { $when ->
    [past] would have left
   *[now] leaves
} { $to } in the purse rather than { $from }.
review-withholds = { $when ->
    [past] would have left
   *[now] leaves
} { $to } in { $name }’s purse rather than { $from }.
review-promises = { $when ->
    [past] would have raised
   *[now] raises
} the likely income of the next turn by about { $sum }.
review-hinders = { $when ->
    [past] would have cut
   *[now] cuts
} the likely income of { $name }’s next turn by about { $sum }.
review-avoids-exile = { $when ->
    [past] would have left
   *[now] leaves
} { planet-object } face up, free of a lasting exile.
review-opens = { $when ->
    [past] would have opened
   *[now] opens
} { $aspect } for { $value }.
review-avoids = { $when ->
    [past] would have avoided
   *[now] avoids
} { $aspect }, which costs { $value }.
review-prepares = { $when ->
    [past] would have raised
   *[now] raises
} the chance of a card next turn from { $from }% to { $to }%.
review-denies = { $when ->
    [past] would have cut
   *[now] cuts
} { $name }’s chance of a card next turn from { $from }% to { $to }%.
review-position = { $when ->
    [past] would have done
   *[now] does
} better in trials of what may follow, though no one thing stands out.
review-gain = It was worth about { $points ->
    [one] one point
   *[other] { $points } points
} of winning chance.
review-die-luck = { $luck ->
    [good] A lucky die for { $name }: it gave
   *[bad] An unlucky die for { $name }: it took
} { $points } points of winning chance.

## The whole game

review-points = Turning points
review-no-points = No single turn swung this game: it was decided little by little.
review-point-card = The card “{ $card }” is taken.
review-swing = { $from }% → { $to }%
review-luck-and-skill = Luck and skill
review-luck = Dice
review-choices = Choices
review-slips = { $slip ->
    [inaccuracy] { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
    [mistake] { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
   *[blunder] { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
}
review-luck-how = In points of winning chance, added up over the game. Dice: what every throw gave or took, against an average one. Choices: what was lost against the best turns that the master bot finds.

## The dice

review-dice = Were the dice fair?
review-dice-match = { $count ->
    [0] No die was thrown from this game’s seed.
    [one] The game’s one die matches its seed.
   *[other] All { $count } dice match the game’s seed.
}
review-dice-proves = Before the first throw, the site showed a fingerprint of a secret number, the seed. Every die follows from that seed, which is now revealed. So the dice were fixed in advance, and nobody’s choices changed them.
review-dice-imported = The record carries a seed and its fingerprint, and every die follows from them. That shows the dice to have been fixed in advance only if you saw that fingerprint before the game began.
review-dice-inherited = The set-up and the dice up to the fork came from another game, and are not checked here.
review-dice-proves-not = This does not prove that whoever runs the site is honest: they could have picked the seed, or shown it to a player. The bots and the analysis never see it.
review-dice-no-seed = This record comes with no seed, so nothing can be said of its dice.
review-dice-yourself = Check it yourself
review-dice-commitment = The fingerprint (SHA-256 of the seed)
review-dice-seed = The seed
review-dice-command = Download the record and run:

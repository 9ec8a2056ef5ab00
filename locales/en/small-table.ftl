## The table on a small screen

play-details = Details
play-seats-sheet = Players and their cards
play-sound = Sound
play-which-planet = Which planet?
play-pick-prompt = Pick a free planet, here or on the wheel.
play-nothing-to-settle = This move earns and costs nothing.
play-pick-brief =
    { $field ->
        [planet] Yours
       *[free] Move one more
    }
play-take-brief = Take
play-buy-brief = Buy
play-pass-brief =
    { $field ->
        [buy] No planet
       *[work] No card
    }

## What the others' turns did to you

since-pays-you = { $name } pays you { $amount }.
since-takes = { $name } takes the card “{ $card }”.
since-buys = { $name } buys { planet-object }.
since-moves =
    { $name } moves { planet-object }{ $purse ->
        [gains] {" "}and earns { $amount }
        [loses] {" "}and loses { $amount }
       *[same] {" "}and earns nothing
    }.
since-ring =
    The ring turns { planet-object } { $way ->
        [in] into
       *[out] out of
    } exile.

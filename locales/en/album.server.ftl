## The album

album-title = The album
album-lead = Every pair of planets has two cards, one in harmony and one in tension. Work through an aspect in a game, and its card is yours for good.
album-views = Views of the album
album-triangle = Triangle
album-gallery = Gallery
album-triangle-caption = Each planet ends a row and heads a column. Where a row meets a column lie that pair’s cards: the harmonious in a light frame, the tense in a dark one.
album-none-yet = All the cards are open to read. You have won none yet.
album-learn = Learn to play
album-progress = You have { $won } of the { $all } aspect cards
album-filters = Which cards
album-all = All
album-won = Won
album-times =
    { $count ->
        [1] Won once.
       *[other] Won { $count } times.
    }
album-first = First on { real-sky-long-date }, in round { $round } of this game
album-kin = Related cards
album-whole = The whole album
album-nature = nature
album-planets = planets
album-won-by = won by

## The glossary

diagram-label = The wheel, as the caption describes it
glossary-title = Glossary
glossary-lead = The signs, houses, aspects and dignities: what the tradition reads in each, and what it does in the game.
glossary-shelf =
    { $shelf ->
        [signs] Signs
        [houses] Houses
        [aspects] Aspects
       *[dignities] Dignities
    }
glossary-sign =
    { $element ->
        [fire] A fire
        [earth] An earth
        [air] An air
       *[water] A water
    } sign, with each planet that is at home in it.
glossary-house = The house’s place on the outer ring, with each planet that is at home in it by our ruling. The signs turn through it as the game goes on.
glossary-aspect =
    { $cells ->
        [0] The Sun and Jupiter in the same cell.
       *[other] The Sun and Jupiter { $cells } cells apart, or { $degrees }°.
    }
glossary-dignity = Each planet shown stands in a sign where it has this dignity.

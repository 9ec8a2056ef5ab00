## The wheel's twin in text

wheel-planet = Planet
wheel-place = Place
wheel-strength = Strength
wheel-aspects = Aspects
wheel-houses = Where the houses begin
wheel-flipped = white side up
wheel-in-exile = in exile
wheel-aspect =
    { $character ->
        [tense] { $first }–{ $second }: costs { $value }
       *[harmonious] { $first }–{ $second }: pays { $value }
    }

## Notes on terms

wheel-read-more = Read more
wheel-fact-dignity = { $dignity }: { $list }
wheel-fact-nature = nature: { $nature }
wheel-fact-element = element: { $element }
wheel-fact-strength = strength: { $strength }
wheel-fact-apart =
    { $cells ->
        [0] in the same cell
       *[other] { $cells } cells apart
    }
wheel-fact-squared = worth the sum of both strengths, squared
wheel-fact-doubled = worth twice the sum of both strengths
wheel-money = Astralirs
wheel-money-gist = The game’s money. Harmonious aspects pay it, tense ones take it, and it buys cards and planets.

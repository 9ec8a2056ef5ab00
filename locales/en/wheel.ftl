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
wheel-notion =
    { $notion ->
        [die] The die
        [round] The round
        [prospect] What a pick would do
       *[money] Astralirs
    }
wheel-notion-gist =
    { $notion ->
        [die] Your planet and the free one move this many cells. At the start of a round, a die turns the ring of signs instead.
        [round] In each round the signs turn, and then everybody takes a turn. After the last one, most cards wins.
        [prospect] The figure with a plus is what you would earn, and with a minus what you would pay. In the corner are how many cards you could then take, and planets you could buy.
       *[money] The game’s money. Harmonious aspects pay it, tense ones take it, and it buys cards and planets.
    }

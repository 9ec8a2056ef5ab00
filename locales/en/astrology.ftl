## Planets

# As a label.
planet-name =
    { $planet ->
        [sun] Sun
        [moon] Moon
        [mercury] Mercury
        [venus] Venus
        [mars] Mars
        [jupiter] Jupiter
        [saturn] Saturn
        [uranus] Uranus
        [neptune] Neptune
       *[pluto] Pluto
    }
# Inside a sentence: "Ada moves the Sun".
planet-object =
    { $planet ->
        [sun] the Sun
        [moon] the Moon
       *[other] { planet-name }
    }
planet-with = with { planet-object }
planet-in-sign = { planet-name } { sign-in }
planet-in-house = { planet-name } { house-in }

## Signs and houses

sign-name =
    { $sign ->
        [aries] Aries
        [taurus] Taurus
        [gemini] Gemini
        [cancer] Cancer
        [leo] Leo
        [virgo] Virgo
        [libra] Libra
        [scorpio] Scorpio
        [sagittarius] Sagittarius
        [capricorn] Capricorn
        [aquarius] Aquarius
       *[pisces] Pisces
    }
sign-in = in { sign-name }
# Where a planet goes.
sign-into = to { sign-name }
element-name =
    { $element ->
        [fire] fire
        [earth] earth
        [air] air
       *[water] water
    }
house-name = House { $numeral }
house-in = in house { $numeral }

## Aspects and dignities

aspect-name =
    { $aspect ->
        [conjunction] conjunction
        [sextile] sextile
        [square] square
        [trine] trine
       *[opposition] opposition
    }
character-name =
    { $character ->
        [harmonious] harmonious
       *[tense] tense
    }
dignity-name =
    { $dignity ->
        [domicile] domicile
        [exaltation] exaltation
        [triplicity] triplicity
        [term] term
        [face] face
        [fall] fall
        [exile] exile
       *[peregrine] peregrine
    }
nature-name =
    { $nature ->
        [benefic] benefic
        [neutral] neutral
       *[malefic] malefic
    }

## Cards and money

card-name = { $first }–{ $second }, { character-name }
astralirs =
    { $count ->
        [one] { $count } astralir
       *[other] { $count } astralirs
    }

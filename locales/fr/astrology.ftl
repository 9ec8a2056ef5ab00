## Planètes

planet-name =
    { $planet ->
        [sun] Soleil
        [moon] Lune
        [mercury] Mercure
        [venus] Vénus
        [mars] Mars
        [jupiter] Jupiter
        [saturn] Saturne
        [uranus] Uranus
        [neptune] Neptune
       *[pluto] Pluton
    }
planet-object =
    { $planet ->
        [sun] le Soleil
        [moon] la Lune
       *[other] { planet-name }
    }
planet-with = avec { planet-object }
planet-in-sign = { planet-name } { sign-in }
planet-in-house = { planet-name } { house-in }

## Signes et maisons

sign-name =
    { $sign ->
        [aries] Bélier
        [taurus] Taureau
        [gemini] Gémeaux
        [cancer] Cancer
        [leo] Lion
        [virgo] Vierge
        [libra] Balance
        [scorpio] Scorpion
        [sagittarius] Sagittaire
        [capricorn] Capricorne
        [aquarius] Verseau
       *[pisces] Poissons
    }
sign-in = en { sign-name }
sign-into = en { sign-name }
element-name =
    { $element ->
        [fire] feu
        [earth] terre
        [air] air
       *[water] eau
    }
house-name = Maison { $numeral }
house-in = en maison { $numeral }

## Aspects and dignities

aspect-name =
    { $aspect ->
        [conjunction] conjonction
        [sextile] sextile
        [square] carré
        [trine] trigone
       *[opposition] opposition
    }
character-name =
    { $character ->
        [harmonious] harmonieux
       *[tense] tendu
    }
dignity-name =
    { $dignity ->
        [domicile] domicile
        [exaltation] exaltation
        [triplicity] triplicité
        [term] terme
        [face] face
        [fall] chute
        [exile] exil
       *[peregrine] pérégrin
    }
nature-name =
    { $nature ->
        [benefic] bénéfique
        [neutral] neutre
       *[malefic] maléfique
    }

## Cartes et monnaie

card-name = { $first }–{ $second }, aspect { character-name }
astralirs =
    { $count ->
        [one] { $count } astralire
       *[other] { $count } astralires
    }

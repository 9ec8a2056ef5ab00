## La roue en texte

wheel-planet = Planète
wheel-place = Position
wheel-strength = Force
wheel-aspects = Aspects
wheel-houses = Début des maisons
wheel-flipped = face blanche
wheel-in-exile = en exil
wheel-aspect =
    { $character ->
        [tense] { $first }–{ $second } : coûte { $value }
       *[harmonious] { $first }–{ $second } : rapporte { $value }
    }

## Notes sur les termes

wheel-read-more = En savoir plus
wheel-fact-dignity = { $dignity } : { $list }
wheel-fact-nature = nature : { $nature }
wheel-fact-element = élément : { $element }
wheel-fact-strength = force : { $strength }
wheel-fact-apart =
    { $cells ->
        [0] dans la même case
       *[other] à { $cells } cases d’écart
    }
wheel-fact-squared = vaut le carré de la somme des deux forces
wheel-fact-doubled = vaut le double de la somme des deux forces
wheel-notion =
    { $notion ->
        [die] Le dé
        [round] La manche
        [prospect] Ce que ferait ce choix
       *[money] Astralires
    }
wheel-notion-gist =
    { $notion ->
        [die] Votre planète et la planète libre avancent de ce nombre de cases. Au début d’une manche, un dé fait tourner l’anneau des signes.
        [round] À chaque manche, les signes tournent, puis chacun joue un tour. Après la dernière, qui a le plus de cartes l’emporte.
        [prospect] Le nombre précédé d’un plus est ce que vous gagneriez, celui précédé d’un moins ce que vous paieriez. Le coin compte les cartes à prendre et les planètes à acheter.
       *[money] La monnaie du jeu. Les aspects harmonieux en rapportent, les aspects tendus en coûtent, et elle paie cartes et planètes.
    }

## La table sur un petit écran

play-details = Détails
play-seats-sheet = Les joueurs et leurs cartes
play-sound = Son
play-which-planet = Quelle planète ?
play-pick-prompt = Choisissez une planète libre, ici ou sur la roue.
play-nothing-to-settle = Ce coup ne rapporte ni ne coûte rien.
play-pick-brief =
    { $field ->
        [planet] À vous
       *[free] Planète libre
    }
play-take-brief = Prendre
play-buy-brief = Acheter
play-pass-brief =
    { $field ->
        [buy] Sans achat
       *[work] Sans carte
    }

## Ce que le tour des autres vous a fait

since-pays-you = { $name } vous verse { $amount }.
since-takes = { $name } prend la carte « { $card } ».
since-buys = { $name } achète { planet-object }.
since-moves =
    { $name } déplace { planet-object }{ $purse ->
        [gains] {" "}et gagne { $amount }
        [loses] {" "}et perd { $amount }
       *[same] {" "}sans rien gagner
    }.
since-ring =
    L’anneau tourne et { $way ->
        [in] envoie { planet-object } en exil
       *[out] tire { planet-object } de son exil
    }.

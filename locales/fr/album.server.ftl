## L’album

album-title = L’album
album-lead = Chaque paire de planètes a deux cartes, l’une en harmonie, l’autre en tension. Travaillez un aspect au cours d’une partie, et sa carte est à vous pour de bon.
album-views = Vues de l’album
album-triangle = Triangle
album-gallery = Galerie
album-triangle-caption = Chaque planète termine une ligne et ouvre une colonne. À leur croisement se trouvent les cartes de la paire : l’harmonieuse dans un cadre clair, la tendue dans un cadre sombre.
album-none-yet = Toutes les cartes peuvent se lire. Vous n’en avez pas encore gagné.
album-learn = Apprendre à jouer
album-progress = Vous avez { $won } des { $all } cartes d’aspect
album-filters = Cartes à montrer
album-all = Toutes
album-won = Gagnées
album-times =
    { $count ->
        [1] Gagnée une fois.
       *[other] Gagnée { $count } fois.
    }
album-first = La première fois le { real-sky-long-date }, à la manche { $round } de cette partie
album-kin = Cartes apparentées
album-whole = Tout l’album
album-nature = nature
album-planets = planètes
album-won-by = se gagne par

## Le glossaire

diagram-label = La roue, telle que la décrit la légende
glossary-title = Glossaire
glossary-lead = Les signes, les maisons, les aspects et les dignités : ce que la tradition y lit, et ce qu’ils font dans le jeu.
glossary-shelf =
    { $shelf ->
        [signs] Signes
        [houses] Maisons
        [aspects] Aspects
       *[dignities] Dignités
    }
glossary-sign =
    Un signe { $element ->
        [fire] de feu
        [earth] de terre
        [air] d’air
       *[water] d’eau
    }, avec chaque planète qui y a son domicile.
glossary-house = La place de la maison sur l’anneau extérieur, avec chaque planète qui, selon notre décision, y a son domicile. Les signes y défilent au fil de la partie.
glossary-aspect =
    { $cells ->
        [0] Le Soleil et Jupiter sur la même case.
       *[other] Le Soleil et Jupiter à { $cells } cases l’un de l’autre, soit { $degrees }°.
    }
glossary-dignity = Chaque planète montrée se tient dans un signe où elle a cette dignité.

review-title = Analyse : { $players }
review-heading = Analyse
review-to-table = La table
review-look-again = Actualiser
review-moves = Coups

## Graphiques

review-charts = La partie en graphiques
review-chart-chances = Chances
review-chart-cards = Cartes
review-chart-purses = Bourses
review-chart-label = { $chart } au fil de la partie. À la fin : { $ends }.

## Un coup

review-best = Aucun meilleur coup n’a été trouvé
review-good = Un bon coup
review-slip = { $slip ->
    [inaccuracy] Imprécision
    [mistake] Erreur
   *[blunder] Gaffe
}
review-and = et
review-aspect = { $aspect ->
    [conjunction] la { aspect-name }
    [opposition] l’{ aspect-name }
   *[other] le { aspect-name }
} { $first }–{ $second }
review-instead = Il valait mieux { $steps }.
review-hint-turn = Le conseil du Maître : { $steps }.
review-steps = { $first }, puis { $last }
review-step-move = avancer { $planets }
review-step-same-move = faire le même déplacement
review-step-card = prendre la carte « { $card } » pour { $price }
review-step-buy = acheter { planet-object }
review-step-keep = ne rien dépenser
review-even = Le deuxième meilleur coup le vaut presque.
review-forced = Aucun autre coup n’est possible.
# Un conseil se compare au deuxième meilleur coup, et un meilleur coup à celui qui a été joué.
review-why = { $when ->
    [past] Cela
   *[now] Par rapport au deuxième meilleur coup, cela
} { $effect }
review-buys = { $when ->
    [past] aurait donné
   *[now] donne
} une planète de plus.
review-takes-card = { $when ->
    [past] aurait donné
   *[now] donne
} une carte de plus.
review-completes-pair = { $when ->
    [past] aurait complété
   *[now] complète
} la paire de cartes qu’il faut pour acheter { planet-object }.
review-saves = { $when ->
    [past] aurait coûté moins et laissé
   *[now] coûte moins et laisse
} { astralirs } de plus dans la bourse.
review-earns = { $when ->
    [past] aurait laissé
   *[now] laisse
} { $to } dans la bourse au lieu de { $from }.
review-withholds = { $when ->
    [past] aurait laissé
   *[now] laisse
} { $to } à { $name } au lieu de { $from }.
review-promises = { $when ->
    [past] aurait augmenté
   *[now] augmente
} d’environ { $sum } le gain probable du coup suivant.
review-hinders = { $when ->
    [past] aurait réduit
   *[now] réduit
} d’environ { $sum } le gain probable, pour { $name }, du coup suivant.
review-avoids-exile = { $when ->
    [past] aurait sauvé
   *[now] sauve
} { planet-object } d’un exil durable.
review-opens = { $when ->
    [past] aurait formé
   *[now] forme
} { $aspect }, qui rapporte { $value }.
review-avoids = { $when ->
    [past] aurait évité
   *[now] évite
} { $aspect }, qui coûte { $value }.
review-prepares = { $when ->
    [past] aurait porté
   *[now] porte
} de { $from } à { $to } % les chances de gagner une carte au coup suivant.
review-denies = { $when ->
    [past] aurait réduit
   *[now] réduit
} de { $from } à { $to } % les chances, pour { $name }, de gagner une carte au coup suivant.
review-position = { $when ->
    [past] aurait mieux réussi
   *[now] réussit mieux
} dans les suites de partie essayées, sans qu’une raison l’emporte.
review-gain = Cela valait environ { $points ->
    [one] un point
   *[other] { $points } points
} de chances de victoire.
review-die-luck = { $luck ->
    [good] Un lancer heureux pour { $name } : il lui donne
   *[bad] Un lancer malheureux pour { $name } : il lui coûte
} { $points } points de chances de victoire.

## Toute la partie

review-points = Les tournants
review-no-points = Aucun coup n’a fait basculer cette partie : elle s’est jouée peu à peu.
review-point-card = La carte « { $card } » est prise.
review-swing = { $from } % → { $to } %
review-luck-and-skill = Hasard et maîtrise
review-luck = Dés
review-choices = Choix
review-slips = { $slip ->
    [inaccuracy] { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
    [mistake] { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
   *[blunder] { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
}
review-luck-how = En points de chances de victoire, cumulés sur la partie. Dés : ce que chaque lancer a donné ou retiré par rapport à un lancer moyen. Choix : ce qui a été perdu par rapport aux meilleurs coups que trouve le robot Maître.

## Les dés

review-dice = Les dés étaient-ils honnêtes ?
review-dice-match = { $count ->
    [0] Aucun lancer n’a été tiré de la graine de cette partie.
    [one] L’unique lancer de la partie correspond à sa graine.
   *[other] Les { $count } lancers correspondent tous à la graine de la partie.
}
review-dice-proves = Avant le premier lancer, le site a montré l’empreinte d’un nombre secret, la graine. Chaque lancer découle de cette graine, désormais révélée. Les lancers étaient donc fixés d’avance, et aucun choix n’a pu les changer.
review-dice-imported = Le relevé contient une graine et son empreinte, et chaque lancer en découle. Cela ne prouve que les lancers étaient fixés d’avance que si vous avez vu cette empreinte avant le début de la partie.
review-dice-inherited = La mise en place et les lancers jusqu’à la bifurcation viennent d’une autre partie et ne sont pas vérifiés ici.
review-dice-proves-not = Cela ne prouve pas l’honnêteté du responsable du site : il aurait pu choisir la graine, ou la montrer à un joueur. Les robots et l’analyse ne la voient jamais.
review-dice-no-seed = Ce relevé ne contient pas de graine : on ne peut rien dire de ses dés.
review-dice-yourself = Vérifier par vous-même
review-dice-commitment = L’empreinte (SHA-256 de la graine)
review-dice-seed = La graine
review-dice-command = Téléchargez le relevé, puis lancez :

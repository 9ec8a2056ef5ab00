## La vue d’ensemble

puzzles-title = Problèmes
puzzles-gist = Un lancer, un seul meilleur coup. Plus vous trouvez, plus c’est difficile.
puzzles-lead = Une position tirée d’une partie, un lancer de dé et un seul meilleur coup. La roue montre les aspects ; à vous de faire les comptes.
puzzles-begin = Résoudre le premier problème
puzzles-all = Tous les problèmes
puzzles-done = Vous les avez tous résolus.
puzzles-themes = Thèmes
puzzles-solved =
    { $solved } { $solved ->
        [one] résolu
       *[other] résolus
    } sur { $total }
puzzles-your-level = Votre niveau : { $level }
puzzles-run = Bonnes réponses vers le niveau suivant : { $run } sur { $of }
puzzles-levels = { $run } bonnes réponses d’affilée font monter d’un niveau, une erreur fait redescendre. Un thème manqué revient bientôt.
puzzles-missed = à revoir
puzzles-guest = Pour l’instant, votre progression ne tient qu’à ce navigateur.
puzzle-theme =
    { $theme ->
        [earn] Gagner le plus
        [pay] Payer le moins
        [card] Trouver la carte
        [house] Profiter d’une maison
        [exile] Sortir d’exil
        [buy] Acheter une planète
       *[win] Vaincre au dernier tour
    }
puzzle-theme-gist =
    { $theme ->
        [earn] Plusieurs coups rapportent, un seul rapporte le plus.
        [pay] Quoi que vous jouiez, il faudra payer.
        [card] Un seul coup ouvre une carte.
        [house] Une planète dans sa maison double un aspect.
        [exile] Ramenez un jeton retourné dans son domicile.
        [buy] Une paire de cartes, une bourse pleine et pas d’exil.
       *[win] La partie se joue sur votre coup.
    }

## Un problème

puzzle-number = Problème { $number }
puzzle-level = Niveau { $level }
puzzle-rival = Adversaire
puzzle-task =
    { $theme ->
        [earn] Trouvez le coup qui remplit le mieux votre bourse.
        [pay] Trouvez le coup dont les aspects tendus coûtent le moins.
        [card] Trouvez un coup qui permet de prendre une carte. Vous avez { astralirs }.
        [house] Trouvez le coup qui remplit le mieux votre bourse. Une maison fait la différence.
        [exile] Sortez d’exil un jeton retourné, en gardant la bourse la plus pleine possible.
        [buy] Trouvez le coup qui permet d’acheter une planète. Vous avez { astralirs }.
       *[win] Trouvez le coup qui gagne la partie.
    }
puzzle-standing =
    { $name } : { $cards } { $cards ->
        [one] carte
       *[other] cartes
    }, fortune de { $wealth }.
puzzle-confirm = Répondre
puzzle-preview = Voir les aspects de ce coup
puzzle-how = Comment compter
puzzle-how-base = Additionnez les deux forces. Une conjonction, un carré ou un trigone vaut cette somme multipliée par elle-même ; un sextile ou une opposition, le double de la somme.
puzzle-how-doubling = La valeur double pour chaque planète dans son signe (force 6), et pour chacune dans sa maison (en jaune sur le pourtour).
puzzle-how-exile = Si l’une des deux planètes est en exil, rien ne double, un aspect tendu ne coûte rien et la carte est hors d’atteinte.
puzzle-how-card = Une carte coûte le double de la valeur, si personne ne la détient. Avec les deux cartes d’une paire, sa planète libre coûte 1 000. Ici, vous ne choisissez que le déplacement : la carte ou la planète est prise pour vous.

## Le verdict

puzzle-your-move = Votre coup
puzzle-right-move = Le bon coup
puzzle-no-aspects = Aucun aspect
puzzle-spent-card = Carte : { $card }
puzzle-spent-planet = Planète : { planet-name }
puzzle-card-yours = Vous avez déjà cette carte.
puzzle-card-dear = La carte coûte { $price } : trop cher.
puzzle-result-purse = Bourse : { $before } → { $after }
puzzle-result-paid = Vous payez { astralirs }.
puzzle-result-card =
    { $done ->
        [yes] Vous prenez la carte.
       *[no] Pas de carte.
    }
puzzle-result-planet =
    { $done ->
        [yes] La planète est à vous.
       *[no] Aucune planète à acheter.
    }
puzzle-result-exile =
    { $done ->
        [yes] L’exil prend fin.
       *[no] L’exil continue.
    }
puzzle-result-game =
    { $done ->
        [yes] Victoire
       *[no] Pas de victoire
    } : { $cards } { $cards ->
        [one] carte
       *[other] cartes
    }, fortune de { $wealth }.
puzzle-next = Problème suivant

## Les cartes manquées

puzzle-missed = Une carte manquée
puzzle-missed-title = Vos cartes manquées
puzzle-missed-lead =
    { $count ->
        [one] À ce tour
       *[other] À chacun de ces tours
    }, le bon coup ouvrait une carte. Saurez-vous le trouver ?
puzzle-missed-count = { $place } sur { $count }
puzzle-next-missed = Carte manquée suivante

error-no-such-puzzle = Ce problème n’existe pas.
error-no-such-theme = Ce thème n’existe pas. Choisissez parmi : { $themes }.

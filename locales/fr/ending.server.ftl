## Qui gagne, et pourquoi

ending-by-cards =
    { $side ->
        [won] Vous gagnez
       *[other] { $name } gagne
    }, avec { $cards } { $cards ->
        [one] carte
       *[other] cartes
    } contre { $side ->
        [lost] { $fewer } pour vous
       *[other] { $fewer }
    }.
ending-by-wealth =
    À égalité de cartes, { $side ->
        [won] vous gagnez grâce à votre fortune : { $wealth } contre { $less }.
        [lost] { $name } gagne grâce à sa fortune : { $wealth } contre { $less } pour vous.
       *[other] { $name } gagne grâce à sa fortune : { $wealth } contre { $less }.
    }
ending-by-resignation =
    { $side ->
        [won] Vous gagnez par abandon.
        [lost] Vous avez abandonné : { $name } gagne.
       *[other] { $name } gagne par abandon.
    }
ending-by-tie = Autant de cartes, même fortune : { $names } se partagent la victoire.

## Les cartes

ending-your-cards =
    Vos cartes{ $new ->
        [0] {""}
        [one] {" "}· { $new } nouvelle
       *[other] {" "}· { $new } nouvelles
    }
ending-cards-of = { $name } : ses cartes
ending-album = { $held }/{ $all }

## Ce qui a décidé

ending-turn-title = Le tournant de la partie
ending-analysing = Analyse en cours…
ending-turn =
    À la manche { $round }, { $who ->
        [you] vous avez
       *[other] { $name } a
    } fait { $pips }{ $deed ->
        [card] {" "}et pris la carte « { $card } ».
        [slip] {" "}et manqué un meilleur coup.
        [unlucky] , sans pouvoir en tirer grand-chose.
       *[good] {" "}et gagné du terrain.
    }
ending-swing =
    { $who ->
        [you] Vos chances de victoire
       *[other] Pour { $name }, les chances de victoire
    } sont passées de { $from } % à { $to } %.
ending-see-turn = Voir ce tour
ending-review = Ouvrir l’analyse
ending-luck =
    { $share ->
        [none] Rien à voir avec la chance : de meilleurs choix ont fait la différence.
        [all] Cette victoire doit plus aux dés qu’aux choix.
       *[some] Cette victoire tient pour environ { $percent } % à la chance, et pour le reste à de meilleurs choix.
    }

## La suite

ending-next-standings = Voir le classement du jour
ending-next-play = Jouer votre propre partie
ending-next-rung = Prochain adversaire : { $bot }
ending-next-missed =
    { $count ->
        [one] Trouver la carte manquée
       *[other] Trouver les { $count } cartes manquées
    }
ending-next-daily = Jouer la partie du jour
ending-next-puzzle = Résoudre un problème
ending-guest = Votre partie et vos cartes ne tiennent qu’à ce navigateur.
ending-sign-up = Inscrivez-vous pour les garder

## L’aperçu d’un lien

ending-preview-title = Une partie d’Astralida : { $players }
ending-preview-alt = La roue en fin de partie, et les cartes du vainqueur

error-no-ending = Cette partie n’a pas été menée à son terme.

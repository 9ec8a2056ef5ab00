## Le plateau

play-wheel = La roue. Tout ce qu’elle montre figure aussi sous « La roue en tableau ».
play-sky-table = La roue en tableau
play-round = Manche
play-legend-pays = rapporte
play-legend-costs = coûte
play-die = Dé : { $pips }

## Choisir son tour

play-turn = Le tour
play-your-turn = À vous de jouer
play-turn-of = { $name } joue
play-pick-own = Votre planète à déplacer
play-pick-free = Déplacez une planète libre
play-prospect =
    rapporte { $earned }, coûte { $paid }{ $cards ->
        [0] {""}
        [one] , permet de prendre une carte
       *[other] , offre { $cards } cartes au choix
    }{ $planets ->
        [0] {""}
       *[other] , permet d’acheter une planète
    }
play-preview = Voir ce que donne ce coup
play-no-aspects = Aucun avec ce choix.
play-no-aspects-yet = Aucun pour l’instant. Choisissez une planète libre.
play-prospect-help = Ce que disent les nombres
play-work = Travailler un aspect
play-work-early = Dès la manche { $round } : payez le double de sa valeur et prenez sa carte.
play-work-no-aspect = Il faut un aspect de la planète que vous déplacez.
play-buy = Acheter une planète
play-buy-how = Il faut { $price } astralires et les deux cartes de sa paire avec la planète déplacée.
play-pass = Pas ce tour-ci
play-held-by = { $name } détient cette carte.
play-subject =
    { $planet ->
        [sun] Le Soleil
        [moon] La Lune
       *[other] { planet-name }
    }
play-in-exile = { play-subject } est en exil.
play-cannot-afford = Votre bourse n’y suffirait pas.
play-new-card = Elle manque à votre album
play-purse-after = Il vous resterait { $purse }.
play-confirm = Valider le tour
plan-die = Essayer un lancer

## Les calculs

play-sum-exile = exil : { $place }
play-sum-flipped = { planet-name } montre sa face blanche
play-sum-undoubled = en exil, rien ne double
play-sum-void = en exil, un aspect tendu est sans effet
play-to-bank = à la banque
play-to-player = à { $name }
play-to-oneself = dans la même bourse
play-short = { $payee }, tout ce que contient la bourse

## Joueurs et cartes

play-seats = Joueurs
play-you = vous
play-resigned = a abandonné
play-cards =
    { $count ->
        [0] Aucune carte
        [one] { $count } carte
       *[other] { $count } cartes
    }
play-card = Carte d’aspect
play-won = La carte est à vous
play-won-new = La carte est à vous, et elle manquait à votre album
play-close = Revenir à la table

## Le journal

play-since = Depuis votre dernier tour
play-latest = Derniers coups
play-replay = Revoir sur la roue
play-log = Toute la partie
play-show = Afficher
play-log-houses =
    Manche { $round } : l’anneau tourne { $pips ->
        [one] d’une case
       *[other] de { $pips } cases
    }.
play-log-throws = { $name } fait { $pips }.
play-log-resigns = { $name } abandonne.
play-log-origin = { $origin ->
    [order] sur consigne
    [forced] seul choix
   *[deadline] délai dépassé
}
play-log-enters = { play-subject } entre { sign-into }
play-log-advances = { play-subject } avance { sign-in }
play-log-own = { $travel }, { house-in }.
play-log-exiled = C’est l’exil : le jeton passe sur sa face blanche.
play-log-restored = L’exil prend fin : le jeton se retourne.
play-log-settles = Aspects : { $payments }.
play-log-works = Travaille { $card }, pour { $price }.
play-log-buys = Achète { planet-object } pour { $price }.
play-announce-turn = À vous de jouer. Vous faites { $pips }.
play-announce-over = La partie est terminée.

## Le début et la fin

play-setup = Le début de la partie
play-setup-draw = Chacun tire une planète et lance le dé pour savoir qui commence.
play-setup-first = { $name } obtient le meilleur lancer et ouvre chaque manche.
play-you-win = Vous avez gagné
play-wins = { $name } l’emporte
play-shared-win = Victoire partagée
play-final-score = Score final
play-score-rank = Rang
play-score-player = Joueur
play-score-cards = Cartes
play-score-wealth = Fortune
play-score-how = Qui a le plus de cartes gagne. À égalité, la fortune décide : la bourse, plus { $price } par planète.

## Le tutoriel

learn-title = Apprendre à jouer
learn-lead = Menez une planète autour du zodiaque, tirez profit des angles qu’elle forme, et collectionnez les cartes qui en disent le sens. Sept tours vous apprennent tout le jeu, en cinq minutes environ. Nul besoin de compte, ni de connaître l’astrologie.
learn-begin = Commencer la première leçon
learn-lessons = Leçons
learn-more = Aller plus loin
learn-astralida-gist = Tout le jeu de plateau, avec des schémas.
learn-sympathia-gist = Le jeu narratif, avec un exemple de partie.
learn-glossary-gist = Signes, maisons, aspects et dignités.
learn-album-gist = Les cent cartes, à lire librement.
learn-sky-gist = Les planètes aujourd’hui, ou tout autre jour.
learn-board-gist = Placez vous-même les planètes, et voyez les calculs.
learn-finale = Votre première partie
learn-finale-gist = Douze manches contre un robot indulgent.
learn-finale-lead = Douze manches contre Novice, le plus indulgent des robots, sans limite de temps. Votre planète sera tirée au sort. Trois choses à retenir :
learn-advice-earn = Aucune carte ne se gagne dans les trois premières manches : remplissez votre bourse.
learn-advice-spend = Dès la manche 4, tâchez de prendre une carte par tour. La moins chère compte autant qu’une autre.
learn-advice-ask = Survolez ou touchez un symbole, un signe ou une maison pour en lire l’explication.
learn-play = Jouer contre Novice
learn-kept = Vous jouez sans compte. Inscrivez-vous quand vous voulez : la partie et ses cartes sont conservées.

## Les règles

rules-contents = Sommaire
rules-ours =
    { $count ->
        [1] Notre décision
       *[other] Nos décisions
    }
rules-aspect = Aspect
rules-apart = Cases
rules-base = Base
rules-by-nature = selon la nature des planètes (notre décision)
rules-character = aspect { character-name }
rules-example = Un exemple : { $title }
rules-begin-story = Commencer une histoire
rules-tarot = Voir les 78 cartes

## Le ciel réel

real-sky-title = Le ciel réel
real-sky-of = Le ciel du { real-sky-long-date }
real-sky-long-date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
real-sky-date = N’importe quel jour
real-sky-show = Afficher
real-sky-today = Aujourd’hui
real-sky-unknown = Il faut une date de { $first } à { $last }, sous la forme année-mois-jour.
real-sky-play = Jouer sous ce ciel
real-sky-board = Ouvrir sur le plateau libre
real-sky-rounding = Ce sont les planètes à midi TU, arrondies aux cases de 10° du jeu : un astrologue compterait donc certains aspects autrement. Les maisons sont celles d’un début de partie, car les vraies demandent une heure et un lieu.
real-sky-aspects =
    { $count ->
        [0] Aucun aspect ce jour-là
        [one] L’unique aspect du jour, et sa carte
       *[other] Les { $count } aspects du jour, et leurs cartes
    }

## Le plateau libre

free-board-title = Le plateau libre
free-board-lead = Faites glisser les planètes, ou placez-les dans la liste, et voyez les calculs. Si vous jouez sur un vrai plateau, recopiez ici votre position et choisissez la planète qui vient de bouger.

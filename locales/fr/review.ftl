## Parcourir une partie

review-controls = Parcourir la partie
review-scrub = Position dans la partie
review-first = Au début
review-back = Reculer
review-play = Lecture
review-pause = Pause
review-play-key = { $action } (barre d’espace)
review-forward = Avancer
review-last = À la fin
review-start = La position de départ. Parcourez la partie avec les boutons ou les flèches du clavier, ou choisissez un coup dans la liste ou sur le graphique.
review-round = Manche { $round }
review-show-better = Le voir sur la roue
review-show-played = Voir le coup joué
review-chances = Chances de victoire
review-percent = { $percent } %
review-try = Essayer un autre coup
review-play-on = Continuer d’ici
review-as = pour
review-against = contre
review-cut-short = Ce relevé s’arrête avant la fin de la partie. Depuis l’analyse, vous pouvez la poursuivre contre des robots.
review-analysing = Analyse de la partie en cours…

## Entraînement

review-hint = Indice
review-take-back = Reprendre mon coup

error-game-running = Cette partie est encore en cours. Vous pourrez l’analyser une fois terminée.
error-analysis-queue-full = La file d’analyse est pleine : elle contient { $limit } parties. Réessayez dans une minute.
error-not-practice = Seule une table d’entraînement offre des indices et permet de reprendre un coup.
error-nothing-to-take-back = Vous n’avez aucun coup à reprendre.

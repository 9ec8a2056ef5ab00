## Historique

history-title = Historique
history-opponent = Adversaire
history-game = Jeu
history-planet = Votre planète
history-result = Résultat
history-from = Du (UTC)
history-to = Au (UTC)
history-any = Peu importe
history-search = Rechercher
history-reset = Effacer
history-none = Vous n’avez encore terminé aucune partie.
history-none-found = Aucune de vos parties ne correspond à cette recherche.
history-newest = Dernières parties
history-older = Parties plus anciennes
history-export-all = Exporter toutes mes parties
history-export-found = Exporter toutes les parties trouvées
history-record = Relevé
history-won = Victoire
history-lost = Défaite
history-narrated = Narrateur
history-place = { $rank ->
    [1] 1re
   *[other] { $rank }e
} place sur { $seats }
history-short-day = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
history-day = { history-short-day } { $year }

error-bad-day = Une date s’écrit ainsi : 2031-03-21.
error-days-reversed = Le premier jour de la recherche vient après le dernier.

## Profils et classement

profile-challenge = Défier
profile-together = Nos parties
profile-rating = Cote
profile-unrated = Aucune partie classée pour l’instant.
profile-rated-games = { $count ->
    [one] après une partie classée
   *[other] après { $count } parties classées
}
profile-chart = La cote est passée de { $from } à { $to }. Au plus bas : { $least } ; au plus haut : { $most }.
profile-planet = Planète
profile-games = Parties
profile-wins = Victoires
profile-cards = Cartes
profile-stories = Histoires jouées
profile-narrated = Comme Narrateur
profile-aspects = Aspects gagnés
profile-recent = Dernières parties
profile-no-games = Aucune partie à montrer. Une table privée n’est visible que de ceux qui y ont joué.

leaderboard-title = Classement
leaderboard-place = Rang
leaderboard-player = Joueur
leaderboard-provisional = provisoire
leaderboard-empty = Personne n’a encore terminé de partie classée. La première place est à prendre.
leaderboard-how = Seules comptent les parties classées d’Astralida entre humains. Chacun commence à 1500. Une cote suivie d’un point d’interrogation est provisoire : elle vient après les autres tant qu’elle ne repose pas sur { $games } parties et { $opponents } adversaires différents.

## Importation

import-title = Importer une partie
import-about = Importez le relevé d’une partie, de ce site ou d’un autre, pour l’analyser. Elle ne sera visible que de vous, et ne rapporte ni cartes ni points de classement.
import-file = Un fichier
import-limits = Un relevé, ou tout le résultat d’un export : jusqu’à { $records } parties et 8 Mio, en UTF-8. Un compte garde jusqu’à { $kept } parties importées.
import-paste = Ou collez le relevé
import-submit = Importer
import-done = Les { $count } parties du fichier sont dans votre historique.
import-delete = Supprimer la partie
import-delete-question = Supprimer cette partie importée ?
import-delete-warning = Son analyse et vos notes disparaîtront avec elle. Le relevé pourra être importé de nouveau.
import-delete-confirm = Supprimer
import-delete-cancel = La garder
import-deleted = La partie importée a été supprimée.
import-record-number = Partie n° { $number } du fichier.
error-nothing-imported = Rien n’a été importé.

error-nothing-to-import = Choisissez un fichier ou collez un relevé.
error-too-many-records = Le fichier contient plus de { $limit } parties. Exportez-les en plusieurs fois, par dates.
error-too-many-imports = Un compte garde jusqu’à { $limit } parties importées. Supprimez-en d’abord quelques-unes. { error-nothing-imported }
error-not-imported = Seule une partie importée peut être supprimée.
error-record-in-play = { $place }Cette partie est encore en cours. Vous pourrez l’analyser une fois terminée. { error-nothing-imported }
error-bad-record = { $place }{ $field ->
    [none] Ce contenu n’est pas un relevé de partie lisible
   *[other] Le champ « { $field } » du relevé est absent ou incorrect
} ({ $detail }). { error-nothing-imported }
error-bad-seed = { $place }{ $event ->
    [none] La graine du relevé ne correspond pas à son empreinte ou à sa mise en place.
   *[other] L’événement { $event } (en comptant depuis 0) n’est pas celui que donne la graine du relevé.
} { error-nothing-imported }
error-illegal-event = { $place }L’événement { $event } (en comptant depuis 0) enfreint les règles : { $rule ->
    [game-over] la partie était déjà finie
    [not-playing] ce joueur ne participait pas
    [bad-die] un dé va de 1 à 6
    [out-of-order] il n’arrive pas au bon moment de la partie
    [not-your-turn] c’était à un autre joueur de jouer
    [not-your-planet] la planète déplacée n’est pas celle de ce joueur
    [free-planet-required] une planète libre doit aussi avancer
    [planet-not-free] cette planète appartient à un joueur
    [too-early] les aspects se travaillent à partir de la manche 4
    [no-aspect] les deux planètes ne sont pas en aspect
    [in-exile] l’une des deux planètes est en exil
    [card-taken] quelqu’un détient déjà cette carte
    [cannot-afford] la bourse ne suffit pas
    [cards-missing] acheter une planète demande les deux cartes de la paire
   *[other] { $detail }
} ({ $rule }). { error-nothing-imported }

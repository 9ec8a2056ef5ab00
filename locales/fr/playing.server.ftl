## Home

nav-sign-up = S’inscrire
home-eyebrow = Le jeu de plateau astrologique
home-title = Guidez les planètes. Lisez le ciel.
home-astralida-gist = Menez votre planète autour du zodiaque, tirez profit des aspects qu’elle forme et travaillez-les pour gagner leurs cartes. De deux à neuf joueurs, d’une traite ou à un coup par jour.
home-sympathia-gist = Contez ensemble une histoire de sciences occultes. Le tarot, les caractères de votre personnage et le ciel du jour décident de chaque scène, jusqu’à ce que l’un de vous ait prise sur tous les autres.
home-play-bot = Jouer contre un robot
home-learn = Apprendre en cinq minutes
home-no-account = Aucun compte n’est requis.
home-with-people = Ou jouez à plusieurs
home-sky = Le ciel réel, aujourd’hui
home-how = Comment on y joue
home-move = Avancez
home-move-text = Le dé déplace votre planète et une planète libre. Certains signes donnent de la force aux planètes, d’autres les envoient en exil.
home-earn = Gagnez
home-earn-text = Selon leur angle, les planètes forment des aspects. Trigones et sextiles remplissent votre bourse, carrés et oppositions la vident.
home-collect = Collectionnez
home-collect-text = Payez pour travailler un aspect et prenez sa carte, l’une des quatre-vingt-dix leçons de la tradition. Qui a le plus de cartes l’emporte.
home-cards = Lire les cartes
home-board = Essayer le plateau libre
home-second-game = Un second jeu, à conter
home-start-story = Commencer une histoire
home-awaiting = { $count ->
    [0] Rien ne vous attend pour l’instant
    [1] Une partie vous attend
   *[other] { $count } parties vous attendent
}
home-back = Bon retour
home-demo = Un tour, joué sur le ciel du jour
home-demo-move = { $planet } avance
home-demo-earn = { $aspect } : +{ $amount }
home-demo-card = À vous la carte
home-puzzle-gist = Une position, un seul meilleur coup à trouver.
home-puzzle-solve = Résoudre
home-puzzles-all = Tous les problèmes
home-album = À ajouter à votre album
home-album-planet = Votre planète la plus avancée : { $planet }, { $won } sur { $all } cartes.
home-album-pair = Complète une paire
home-another = Lancer une autre partie

## Lists

games-your-move = À vous de jouer
games-their-move = Aux autres de jouer
games-challenges = On vous défie
games-open = Pas encore commencées
games-finished = Terminées
games-older = Parties plus anciennes
games-none = Aucune partie pour l’instant. Avec qui voulez-vous jouer ?
games-guest = Vous jouez sans compte : seul ce navigateur connaît vos parties.
games-sign-up = Inscrivez-vous pour les garder
games-visitor = Si vous avez un compte, vos parties vous y attendent.
games-history = Historique
games-leaderboard = Classement
games-import = Importer une partie
games-round = manche { $round } sur { $rounds }
games-left = encore { $time }
games-just-now = il y a moins d’une heure
games-hours-ago = { $hours ->
    [one] il y a { $hours } heure
   *[other] il y a { $hours } heures
}
games-days-ago = { $days ->
    [one] il y a { $days } jour
   *[other] il y a { $days } jours
}
lobby-open = Tables ouvertes
lobby-none = Personne ne cherche de joueurs pour l’instant.
lobby-be-first = Ouvrez une table
lobby-meanwhile = En attendant :
lobby-watch = Parties à regarder
lobby-story = Ou commencez une histoire de Sympathia
lobby-seated = Aller à votre table

## A table’s terms

terms-rounds = { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
}
terms-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
terms-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
terms-none = Sans limite
terms-limit = { $limit } par tour
terms-no-limit = Sans limite de temps
terms-kind = { $kind ->
    [practice] Entraînement
    [solo] En solo
    [one-device] Un seul appareil
   *[imported] Importée
}
terms-rated = Classée
terms-public = Publique
terms-even-planets = Planètes équilibrées
terms-short-exile = Exil court
terms-sky = Ciel du { real-sky-long-date }

## A new table

new-title = Nouvelle table
new-game = Jeu
new-game-kind = { $game ->
    [sympathia] Une histoire contée ensemble
   *[astralida] Le jeu de plateau des aspects
}
new-company = Qui joue ?
new-with = { $with ->
    [anyone] N’importe qui
    [bots] Des robots
    [alone] En solo
    [device] Un appareil
   *[friends] Des amis
}
new-with-hint = { $with ->
    [anyone] Une table ouverte à tous
    [bots] Tout de suite, sept niveaux au choix
    [alone] Tout de suite, contre deux ou trois rivaux
    [device] À tour de rôle, dans la même pièce
   *[friends] Par un lien, ou un défi nominatif
}
new-seats = Places, la vôtre comprise
new-level = Niveau des robots
new-practice = Entraînement
new-practice-hint = Avec indices et retours en arrière, mais sans cartes pour votre album.
new-names = Noms
new-player = Joueur { $number }
new-challenge = Défier quelqu’un par son nom (facultatif)
new-challenge-hint = Pour les places laissées vides, vous recevrez un lien à envoyer.
new-limit = Temps par tour
new-limit-hint = Un rappel arrive avant l’échéance, et un seul tour manqué ne vaut jamais abandon.
new-rounds = Manches
new-sky = Position de départ des planètes
new-sky-from = { $sky ->
    [today] Le ciel du jour
    [date] Le ciel d’une date
   *[drawn] Au hasard
}
new-sky-date = Date
new-sky-date-hint = De 1900 à 2100. Toute la table la verra.
new-more = Plus d’options
new-public = Table publique
new-public-hint = Tout le monde peut regarder, ou prendre une place libre.
new-rated = Partie classée
new-rated-hint = Compte pour le classement. Ni invités ni robots.
new-even-planets-hint = Les planètes les moins chanceuses partent avec une bourse mieux garnie.
new-short-exile-hint = Un jeton retourné se remet aussi à l’endroit en traversant son domicile.
new-purse = Bourse de départ
new-purse-hint = Avec une autre bourse, aucune carte ne rejoint votre album.
new-other-rounds = Autre nombre de manches
new-other-rounds-hint = De 1 à 360. Au-delà de 36, aucune carte ne rejoint votre album.
new-submit = Créer la table

## The waiting room

table-title = Votre table
table-menu-close = Fermer
table-rules = Les règles
table-record = Télécharger le relevé
table-commitment = Tous les lancers et tous les mélanges ont été fixés au départ, par une graine dont voici le SHA-256 :
room-waiting = En attente de joueurs
room-invited = { $host } vous propose une partie
room-challenged = { $host } vous défie
room-withdrawn = { $why ->
    [withdrawn] L’hôte a annulé cette table
    [declined] Le défi a été refusé
    [lapsed] Cette offre a expiré
   *[other] Cette table a été annulée
}
room-full = Toutes les places sont prises ou réservées
room-rematch = { $host } vous propose une revanche
room-invitation-closed = Cette invitation n’est plus valable
room-begun-without-you = Cette invitation n’est plus valable : la partie a commencé sans vous. Vous pouvez la regarder.
games-unread-chat = Nouveau message
room-to-lobby = Trouver une autre partie
room-invite = Invitez quelqu’un
room-invite-hint = Quiconque ouvre ce lien peut prendre place, même sans compte.
room-seat-host = hôte
room-seat-challenged = réponse attendue
room-seat-empty = Place libre
room-starts-when-full = La partie commence quand toutes les places sont prises. Inutile de garder cette page ouverte.
room-starts-live = La partie commence quand toutes les places sont prises, et le temps ne court qu’une fois tout le monde présent. La table ferme cinq minutes après que son hôte a quitté cette page.
seating-join = Prendre place
seating-sign-up = S’inscrire et prendre place
seating-as-guest = Jouer sans compte
seating-have-account = Déjà un compte ?
seating-sign-in = Se connecter et prendre place
seating-accept = Accepter
seating-decline = Refuser
seating-add-bot = Ajouter un robot
seating-start = Commencer avec les présents
seating-leave = Quitter la table
seating-withdraw = Annuler la table

## Holidays and blocking

holiday-title = Vacances
holiday-about = Les vacances suspendent vos délais à toutes les tables qui comptent en jours, et les autres joueurs le voient.
holiday-left = Jours restants : { $left } sur { $total } par an.
holiday-until = Vous êtes en vacances jusqu’au
holiday-days = Nombre de jours, dès maintenant
holiday-take = Partir en vacances
holiday-end = Rentrer maintenant
blocked-title = Joueurs bloqués
blocked-about = Ils ne peuvent ni vous défier ni rejoindre vos tables, et leurs messages vous sont masqués.
blocked-name = Nom du joueur
blocked-guests = Invités que vous avez bloqués
blocked-add = Bloquer
blocked-undo = Débloquer

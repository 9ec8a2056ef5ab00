## The connection

live-offline = Le site est injoignable. Cette page se remettra à jour d’elle-même.
live-signed-out = Votre session a pris fin. Vos parties sont intactes.
live-sign-in = Se reconnecter
live-inbox = { $count ->
    [0] Notifications
   *[other] Notifications : { $count } en attente
}

## Time

time-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}{ $hours ->
    [0] { "" }
   *[other] { " " }{ $hours } h
}
time-hours = { $hours } h { $minutes } min
time-minutes = { $minutes ->
    [0] moins d’une minute
   *[other] { $minutes } min
}

## Names

table-game = { $game ->
    [sympathia] Sympathia
   *[astralida] Astralida
}
table-level = { $level ->
    [novice] Novice
    [hoarder] Avare
    [buyer] Acheteur
    [spoiler] Trouble-fête
    [yardstick] Étalon
    [adept] Adepte
   *[master] Maître
}
table-bot = { $level } (robot)
table-paused = Le tournoi est en pause. Les pendules sont arrêtées.
table-guest = Invité
table-rival = Rival
table-anonymous = Anonyme
table-unnamed = Place { $number }

## Where a table stands

table-seats-taken = { $taken ->
    [one] { $taken } place prise sur { $seats }
   *[other] { $taken } places prises sur { $seats }
}
table-your-move = À vous de jouer
table-to-move = C’est à { $names } de jouer
table-withdrawn = { $why ->
    [withdrawn] Table annulée
    [declined] Défi refusé
    [lapsed] Offre expirée
   *[other] Partie annulée
}
table-over = La partie est finie
table-record-stops = Le relevé s’arrête ici
table-you-won = { $count ->
    [1] Vous avez gagné
   *[other] Vous partagez la victoire
}
table-won = { $count ->
    [1] { $names } a gagné
   *[other] { $names } partagent la victoire
}
table-watching = Vous regardez

## The bar

table-menu = Menu de la table
table-next = Partie suivante
table-next-key = La touche N mène à la partie suivante
table-review = Analyse
table-read-story = Lire l’histoire
table-rematch = Revanche
table-rematch-join = Rejoindre la revanche
table-resign = Abandonner
table-resign-question = Abandonner cette partie ?
table-resign-warning = { $game ->
    [sympathia] Vous quittez l’histoire pour de bon. Les autres continuent sans vous, s’ils sont assez nombreux.
   *[astralida] Vous finirez derrière tous ceux qui continuent, et vos planètes deviendront libres. C’est définitif.
}
table-resign-confirm = Oui, abandonner
table-resign-named = { $name } abandonne
table-resign-cancel = Continuer à jouer

## Clocks and presence

table-company = À la table
table-present = en ligne
table-absent = hors ligne
table-left = a quitté la partie
table-holiday = En vacances jusqu’au
table-until = jusqu’au
table-banked = En réserve : { $time }
table-give-minutes = Offrir 2 minutes
table-give-day = Offrir un jour
table-hurry = Lancer un délai de sept jours

## Chat and notes

chat-title = Discussion
chat-message = Message
chat-placeholder = Entre joueurs
chat-send = Envoyer
chat-earlier = Messages précédents
chat-report = Signaler
chat-hidden = (masqué par le responsable du site)
notes-title = Notes privées
notes-placeholder = Vos plans pour le prochain tour. Personne d’autre ne les voit.
notes-save = Enregistrer
notes-saved = Enregistré

## The invitation

invitation-link = Lien d’invitation
invitation-copy = Copier
invitation-copied = Copié. Envoyez-le à qui vous voulez.
copy-selected = Le texte est sélectionné, il ne reste qu’à le copier.
copy-done = Copié.
invitation-selected = Le lien est sélectionné, il ne reste qu’à le copier.

## Beside whose move it is

table-gathering = On attend encore : { $names }. Le temps ne court qu’une fois tout le monde présent. Sinon, la partie sera annulée dans
missed-left = { $count ->
    [0] Après trois délais manqués de suite, vous avez perdu votre place.
    [1] Si vous manquez aussi le prochain délai, vous perdez votre place.
   *[other] Si vous manquez aussi les { $count } prochains délais, vous perdez votre place.
}
called-off-why = { $why ->
    [no-show] Quelqu’un n’est jamais venu à la table : la partie a été annulée, sans résultat.
    [for-all] Moins de deux joueurs ont joué eux-mêmes un tour : la partie ne compte pour personne.
   *[for-you] Vous n’avez joué aucun tour vous-même : cette partie ne compte pas pour vous.
    [agreed] La partie a été annulée d’un commun accord : elle ne compte pour personne.
}
rematch-offered = { $yours ->
    [1] Vous avez proposé une revanche.
   *[0] { $name } propose une revanche.
}
rematch-waiting = Réponse attendue : { $names }.
rematch-declined = Revanche refusée par { $names }.
rematch-begun = La revanche a commencé.
rematch-ended = { $why ->
    [withdrawn] La proposition de revanche a été retirée.
    [lapsed] La proposition de revanche a expiré.
   *[other] La revanche a été annulée.
}

## The list

games-filter = Trier et filtrer
games-search = Joueur ou nom de table
games-show = Afficher
games-show-only = { $show ->
    [your-move] À vous de jouer
    [waiting] En attente
    [challenges] Défis
    [unread-chat] Nouveaux messages
   *[all] Tout
}
games-both = Les deux
games-sort = Trier par
games-sort-by = { $sort ->
    [activity] Dernier coup
    [newest] Plus récentes
    [name] Nom
   *[urgency] Temps restant
}
games-apply = Appliquer
games-none-found = Aucune partie ne correspond.
games-show-all = Tout afficher
games-previous = Parties précédentes
games-more = Parties suivantes
games-range = { $first } à { $last } sur { $total }
games-news = { $game ->
    [sympathia] Nouveaux passages : { $count }
   *[astralida] Tours depuis votre visite : { $count }
}
games-note = Votre note :
games-paused = En pause
games-proposal = Une proposition
games-muted = En sourdine
games-later = Plus tard
games-later-hint = Mettre cette partie en fin de liste
games-put-off = Pour plus tard
habits-title = Dans toutes vos parties
habits-next = Après un coup, passer directement à la partie suivante
habits-next-hint = Seulement si une autre vous attend, et jamais depuis une table en direct.
habits-forced = Jouer pour moi un tour qui n’offre qu’un seul choix
habits-forced-hint = Dans Astralida. Il compte comme votre tour, et le journal le signale.

## A table’s settings

settings-link = Nom, sourdine, pause…
settings-title = Réglages de la table
table-back = Retour à la table
settings-own = Pour vous uniquement
settings-name = Nom donné à cette table
settings-name-hint = Il figure dans votre liste et dans vos e-mails.
settings-mute = Mettre cette table en sourdine
settings-mute-hint = Ni e-mail, ni push, ni webhook, sauf au sujet de vos délais.
settings-agree = Si tout le monde est d’accord
settings-agree-about = Une pause arrête le temps pour tous, et chacun peut y mettre fin avec un jour de préavis. Une partie annulée ne compte pour personne.
settings-webhook = Le webhook de cette table
settings-webhook-about = Faites publier dans un salon les coups, les passages, le score et le nom de qui doit jouer. Ni les messages ni les secrets n’y vont, et les joueurs voient que le webhook existe.

## Saved terms

presets-title = Vos modèles de table
preset-seats = { $seats } places
preset-use = Utiliser
preset-challenge = Défier { $name }
preset-delete = Supprimer
preset-save-title = Réutiliser cette table comme modèle
preset-save-about = Vos modèles vous attendent sur la page d’une nouvelle table.
preset-name = Nom du modèle
preset-save = Enregistrer le modèle
preset-saved = Le modèle est enregistré.
error-no-preset = Un membre peut garder comme modèle toute table, sauf une partie du jour, de tournoi ou importée.
error-too-many-presets = Vous avez atteint la limite de modèles ({ $limit }). Supprimez-en d’abord un.

## Planning and orders

plan-link = { $ordered ->
    [1] Consigne laissée
   *[0] Prévoir
}
plan-title = Votre prochain tour
plan-lead = Voici le plateau tel qu’il est : rien n’est joué ici. D’ici votre tour, d’autres déplaceront des planètes{ $turning ->
    [1] , et l’anneau tournera
   *[0] { "" }
}.
plan-your-turn = C’est déjà votre tour, et le vrai dé vous attend à la table.
order-title = Laisser une consigne
order-about = Si votre prochain lancer permet de prendre une de ces cartes, la première possible est prise aussitôt, par le coup qui laisse votre bourse la mieux garnie. Sinon, vous jouez comme d’habitude. Personne d’autre ne voit la consigne.
order-card = Choix { $number }
order-most = Le prix maximal de la carte
order-most-hint = Les aspects tendus se paient en plus.
order-submit = Laisser la consigne
order-stands = Votre consigne vaut pour votre prochain tour.
order-cancel = Retirer
error-no-next-turn = Vous n’avez aucun tour à prévoir à cette table.
error-order-empty = Choisissez au moins une carte.
error-order-other-planets = Vous ne pouvez prendre que les cartes de vos planètes.
error-order-price = Le prix est un nombre entier d’astralires.

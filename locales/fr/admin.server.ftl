admin-title = Gestion
admin-banner-label = Annonce
admin-next-page = Page suivante
admin-guest = Invité #{ $number }
admin-deleted-account = un compte supprimé
admin-tag-operator = responsable
admin-tag-banned = banni
admin-tag-reported = signalé
admin-name-was-hidden = Le responsable du site a masqué votre nom : les autres joueurs vous voient sous le nom de « { $name } ». Vous vous connectez toujours sous le nom que vous avez choisi.

error-operators-only = Ceci est réservé aux responsables du site.
error-command-line-only = Ce qui touche au compte ou au rôle d’un responsable se fait sur le serveur, avec « astralida user ».
error-not-an-operator = Ce membre n’est pas responsable du site.
error-guest-has-no-password = Un invité n’a pas de mot de passe à réinitialiser.
error-bad-hours = Accordez de 1 à { $most } heures.
error-bad-report = Précisez ce que vous signalez : une table et un numéro pour « chat » ou « event », une table pour « premise », un nom pour « name ».

## Health

admin-health = État
admin-all-well = Le serveur se porte bien.
admin-reports-waiting = { $count ->
    [one] Un signalement vous attend
   *[other] { $count } signalements vous attendent
}
admin-problem = { $problem ->
    [no-writes] Plus rien ne s’enregistre
    [low-disk] Le disque est presque plein
    [no-backup] Il n’y a pas encore de sauvegarde
    [old-backup] La dernière sauvegarde a plus d’une semaine
    [mail-fails] Les e-mails ne partent pas
   *[push-fails] Une notification push n’est pas arrivée
}
admin-remedy = { $problem ->
    [no-writes] Les coups des joueurs sont refusés. Vérifiez qu’il reste de la place sur le disque et que la base de données fonctionne. Le site repart de lui-même dès qu’il peut écrire.
    [low-disk] Une fois le disque plein, aucun coup ne pourra être enregistré. Déplacez les anciennes sauvegardes ailleurs, ou agrandissez-le.
    [no-backup] Si le disque lâche, tous les comptes et toutes les parties sont perdus. Lancez ceci sur le serveur, avec le même --database que le site, et copiez le fichier sur une autre machine.
    [old-backup] Tout ce qui s’est joué depuis serait perdu avec le disque. Lancez ceci sur le serveur, de préférence chaque nuit, et copiez le fichier sur une autre machine.
    [mail-fails] Lisez la dernière erreur ci-dessous, vérifiez le serveur, l’identifiant et le mot de passe de --smtp-url, redémarrez le site et envoyez-vous un e-mail de test.
   *[push-fails] En général, cela passe tout seul. Sinon, vérifiez que le serveur accède à Internet sans proxy.
}
admin-server = Serveur
admin-version = Version
admin-database = Base de données
admin-free-disk = Espace libre
admin-disk-unknown = Seul le serveur de la base le connaît
admin-last-backup = Dernière sauvegarde
admin-never = Jamais
admin-megabytes = { $size } Mo
admin-gigabytes = { $size } Go
admin-sending = E-mails et notifications push
admin-outbox = En attente d’envoi
admin-outbox-empty = Rien
admin-outbox-waiting = { $count }, le plus ancien ajouté { $when }
admin-last-error = Dernière erreur
admin-outbox-no-error = Aucune
admin-outbox-error = { $channel ->
    [push] Push
   *[mail] E-mail
}, { $when } : { $cause }
admin-mail-off = Ce site n’envoie pas d’e-mails : seules la cloche et les notifications push vous annoncent un signalement, et qui oublie son mot de passe a besoin de vous. Pour activer les e-mails, lancez le site avec --smtp-url et --public-url.
admin-no-own-address = Vous n’avez pas d’adresse confirmée : les signalements ne peuvent pas vous être annoncés par e-mail.
admin-add-address = Ajouter une adresse
admin-test-mail = M’envoyer un e-mail de test
admin-test-mail-sent = Le serveur de messagerie a accepté l’e-mail de test. S’il n’arrive pas d’ici quelques minutes, regardez dans vos indésirables.

## Reports

admin-reports = Signalements
admin-no-reports = Aucun signalement en attente. La cloche vous annoncera le prochain.
admin-place = { $place ->
    [chat] Message d’une discussion
    [event] Texte d’une histoire
    [premise] Intrigue d’une histoire
   *[name] Nom d’un joueur
}
admin-public-table = { $game }, table publique
admin-private-table = { $game }, table privée
admin-text-gone = Masqué ou effacé
admin-reported-by = Signalé par
admin-no-reason = Aucun motif donné
admin-hiding-a-name = Un nom masqué est remplacé partout par un numéro. Son titulaire garde son compte et se connecte comme avant.
admin-hide = Masquer
admin-dismiss = Classer
admin-hide-and-ban = Masquer et bannir { $name }
admin-decided = { $decision ->
    [dismiss] Le signalement est classé, et le texte reste.
    [hide] Le texte est masqué pour tous.
   *[ban] Le texte est masqué, et son auteur est banni.
} Les personnes qui l’ont signalé sauront que leur signalement a été traité.

## People

admin-people = Joueurs
admin-search = Chercher
admin-search-label = Nom ou adresse e-mail
admin-banned-only = Seulement les bannis
admin-nobody-found = Personne ne correspond.
admin-joined = compte créé { $when }
admin-profile = Profil public
admin-no-address = Aucune adresse confirmée
admin-created = Création
admin-seen = Dernière visite
admin-operator-is-safe = Bannir un responsable, réinitialiser son mot de passe ou lui retirer son rôle ne se fait que sur le serveur, avec « astralida user ».
admin-reset-title = Mot de passe perdu
admin-reset-about = Supprime aussitôt son mot de passe et ferme toutes ses sessions. Vous recevez un lien qui lui permet d’en choisir un nouveau. Assurez-vous que la demande vient bien de cette personne.
admin-own-password = Votre propre mot de passe
admin-reset = Créer le lien
admin-reset-made = Transmettez-lui ce lien. Il sert une fois, pendant trois jours, et ne sera plus affiché.
admin-ban-title = Bannissement
admin-ban-about = Ferme toutes ses sessions et lui refuse l’entrée jusqu’à ce que vous leviez le bannissement. Les délais de ses parties continuent de courir.
admin-ban-guest-about = Ferme à cet invité ses parties et leurs discussions jusqu’à ce que vous leviez le bannissement. Tant que l’inscription est ouverte à tous, il peut revenir comme nouvel invité.
admin-ban = Bannir
admin-unban-about = Ce compte est banni. Lever le bannissement lui rouvre le site ; ce qui a été masqué le reste.
admin-unban = Lever le bannissement

admin-invitations = Invitations
admin-invitations-open = Tout le monde peut s’inscrire ici : aucune invitation n’est nécessaire. Pour n’admettre que les personnes invitées, lancez le site avec --sign-up invitation.
admin-invitations-needed = Chaque lien permet à une personne de s’inscrire, dans les 30 jours.
admin-invitations-closed = Personne ne peut s’inscrire ici, même sur invitation. Pour admettre les personnes invitées, lancez le site avec --sign-up invitation.
admin-invite = Créer une invitation
admin-invitation-made = Envoyez ce lien à une seule personne. Il ne sera plus affiché.
admin-invitation-unused = Invitation inutilisée
admin-invitation-left = Temps restant : { $span }
admin-withdraw = Retirer

## The site

admin-site = Site
admin-banner = Bandeau
admin-banner-about = Une ligne en haut de chaque page, pour tout le monde, jusqu’à ce que vous la retiriez.
admin-banner-text = Texte
admin-banner-hint = Jusqu’à { $limit } caractères. Il s’affiche tel quel dans toutes les langues.
admin-banner-show = Afficher le bandeau
admin-banner-remove = Retirer le bandeau
admin-time = Du temps pour toutes les parties
admin-time-about = Repousse le délai en cours de chaque partie, pendant des fêtes ou une panne d’e-mails par exemple. C’est irréversible. Le temps où le site lui-même était arrêté est rendu d’office.
admin-time-label = Durée
admin-time-give = Accorder ce temps
admin-hours = { $hours } { $hours ->
    [one] heure
   *[other] heures
}
admin-days = { $days } { $days ->
    [one] jour
   *[other] jours
}
admin-time-given = { $games ->
    [0] Aucune partie n’a de délai en ce moment.
    [one] Une partie a reçu plus de temps.
   *[other] { $games } parties ont reçu plus de temps.
}

## The log

admin-log = Journal
admin-log-about = Tout ce qu’ont fait les responsables, ici ou en ligne de commande, du plus récent au plus ancien.
admin-command-line = Ligne de commande
admin-action = { $action ->
    [grant] Rôle de responsable donné
    [revoke] Rôle de responsable retiré
    [ban] Bannissement
    [unban] Bannissement levé
    [reset] Mot de passe réinitialisé
    [invite] Invitation créée
    [withdraw-invitation] Invitation retirée
    [hide] Masqué
    [dismiss] Signalement classé
    [set-banner] Bandeau affiché
    [remove-banner] Bandeau retiré
    [give-time] Temps accordé
   *[test-mail] E-mail de test envoyé
}
admin-log-time = { $hours } h pour { $games } { $games ->
    [one] partie
   *[other] parties
}

## Clubs et classes

club-title = Clubs et classes
club-lead = Affichez un code sur un grand écran, et toute la salle joue depuis son téléphone. Personne n’a besoin de compte.
club-join = Saisissez les neuf chiffres qu’on vous a donnés.
club-tournament = Pour une soirée ou une saison. Le site place les joueurs et tient le score.
club-lessons = Montrez une position, et voyez qui sait la lire.
club-cardboard = Tout le jeu, à imprimer et à découper.
club-yours = Vos tournois et vos séances
club-privacy = Les participants d’un tournoi ou d’une séance voient votre nom ou votre pseudo et, dans un tournoi, vos résultats et vos parties. Un tournoi public est visible de tous. Vos réponses ne sont vues que de vous et de la personne qui enseigne. Supprimer votre compte efface vos réponses, vos leçons et les séances que vous avez données.

## Salles

rooms-kind = { $kind ->
    [tournament] Tournoi
    [class] Séance
   *[table] Une place à la table
}
rooms-over = terminé
rooms-count = { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
}
rooms-present = { $count ->
    [0] Personne pour l’instant
   *[other] Déjà là : { $count }
}
rooms-delete = { $kind ->
    [class] Supprimer cette séance et ses réponses
   *[tournament] Supprimer ce tournoi
}
rooms-delete-for-good = Supprimer définitivement

## L’entrée

join-code-title = Pour entrer
join-code-qr = Code QR à scanner
join-code-how = Scannez, ou saisissez le code sur
join-code-local = Cette adresse ne fonctionne que sur cet ordinateur. Ouvrez le site par son adresse réseau pour que les téléphones puissent suivre le code.
handover-button = Nouvel appareil
handover-title = Un nouvel appareil pour { $name }
handover-hint = Ne montrez ce code qu’à cette personne. Il sert une fois, dans les dix minutes, et l’ancien appareil perd sa place.
join-title = Entrer avec un code
join-code = Le code
join-find = Continuer
join-nickname = Votre pseudo
join-as = Vous entrerez sous le nom de { $name }.
join-enter = Entrer
join-taking-over = Cet appareil reprendra la place de { $name }.
join-no-guests = Ce site n’accepte pas d’invités. Connectez-vous à votre compte, et vous reviendrez ici.

## Le grand écran

screen-open = Ouvrir le grand écran
screen-hint = Son lien s’ouvre sans connexion, et ne permet rien d’autre.
screen-code = Code : { $code }
screen-purse = Bourse

error-no-such-code = Ce code est erroné ou a expiré. Vérifiez-le, ou demandez-en un autre.
error-no-such-member = Cette personne n’est pas ici.
error-not-organiser = Seule la personne qui organise peut faire cela.
error-room-over = C’est déjà terminé.
error-room-is-full = Il n’y a de place que pour { $limit } personnes.
error-room-refuses = Vous ne pouvez pas entrer ici.
error-has-a-place = Cet appareil a déjà une place ici.
error-organiser-keeps-role = Quand toutes les tables ont la même donne, l’appareil de l’organisateur ne peut ni céder sa place ni prendre celle d’un autre.
error-too-many-rooms = Vous pouvez garder { $all } tournois et séances, dont { $open } en cours. Terminez-en ou supprimez-en d’abord.

## La partie du jour

daily-title = La partie du jour
daily-gist = Le vrai ciel d’aujourd’hui et les mêmes dés pour tout le monde. { $rounds } manches, un seul essai.
daily-past = Ce jour est passé. Vous pouvez encore vous entraîner avec son ciel et ses dés.
daily-opponent = Contre { $name }
daily-play = Jouer la partie du jour
daily-resume = Reprendre votre partie
daily-replay = La jouer pour s’entraîner
daily-begun = Votre partie vous attend.
daily-time-left = Prochaine partie dans { $span }
daily-streak = { $count ->
    [one] Série de { $count } jour
   *[other] Série de { $count } jours
}
daily-best-streak = Meilleure série : { $count }

## Votre résultat

daily-you-took = { $count ->
    [0] Vous n’avez pris aucune carte.
    [one] Vous avez pris une carte.
   *[other] Vous avez pris { $count } cartes.
}
daily-you-resigned = Vous avez abandonné.
daily-you-won = Le robot est battu.
daily-figures = Votre fortune est de { $wealth }. { $master ->
    [0] À votre place, le Maître n’a pris aucune carte.
    [one] À votre place, le Maître a pris une carte.
   *[other] À votre place, le Maître a pris { $master } cartes.
}
daily-your-place = Votre rang : { $place } sur { $players }.
daily-guest-place = Inscrivez-vous pour prendre le rang { $place } du classement et garder votre série.
daily-late = Une partie qui n’est pas finie le jour même ne figure pas au classement.

## Le classement

daily-standings = Classement
daily-you = Vous
daily-resigned = abandon
daily-see-game = Voir la partie
daily-nobody-yet = Personne n’est encore classé : la première place est à prendre.
daily-nobody = Personne n’a été classé ce jour-là.
daily-players = { $count ->
    [one] Une personne est classée.
   *[other] { $count } personnes sont classées.
}
daily-master-note = Entre parenthèses, le rang qu’aurait eu le Maître, ou un invité.

## Le partage

daily-share = Partager votre résultat
daily-share-title = Astralida, { $date }
daily-share-score = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}, contre { $master } pour le Maître

## Le fonctionnement

daily-how = Comment ça marche
daily-how-same = Tout le monde a la même planète, les mêmes dés et le même robot, et les mêmes choix donnent la même partie. Le site choisit une donne animée. Les cartes que vous prenez vont dans votre album.
daily-how-ranked = Le nombre de cartes décide du rang, puis la fortune. Finissez avant minuit UTC pour figurer au classement et garder votre série. Il vous reste ensuite trois jours pour finir, hors classement.
daily-how-secret = La graine des dés et les tours de chacun restent secrets jusqu’à la fin du jour et de toutes les parties commencées ce jour-là. Tout le monde peut alors voir les parties du classement.

## Les archives

daily-archive = Jours passés
daily-archive-hint = Voyez leur classement, ou jouez-les pour vous entraîner.
daily-unfinished = inachevée

error-no-daily-game = Il n’y a pas de partie du jour à cette date.
error-daily-deal = Seule la partie du jour a la donne du jour. Demandez « drawn » ou « gentle ».

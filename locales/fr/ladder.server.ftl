## La donne douce

gentle-deal = Donne douce
gentle-hint = Le site essaie plusieurs donnes et en garde une qui offre beaucoup de cartes. La partie ne peut pas être classée.
gentle-chosen = Donne douce, choisie par le site
gentle-review = Cette donne a été choisie : avant de montrer l’empreinte, le site a essayé plusieurs graines et gardé celle qui promettait une partie animée.
error-chosen-not-rated = Une partie ne peut pas être classée quand sa donne ou les cases de ses planètes sont choisies.

## L’échelle des robots

ladder-title = L’échelle des robots
ladder-meet = Découvrir les robots
ladder-lead = Sept adversaires de plus en plus forts, chacun avec sa manière de jouer. Jusqu’où monterez-vous ?
ladder-highest = Votre plus belle victoire à ce jour : { $name }.
ladder-top = Vous avez battu le plus fort de tous.
ladder-how = Ici, une partie dure 12 manches. Une victoire compte en tête-à-tête avec un robot, en 12 manches au moins, avec la bourse habituelle. L’entraînement et la partie du jour ne comptent pas, et une donne douce ne compte que contre la Novice. Vous pouvez sauter des échelons.
ladder-rung = Échelon { $number } sur { $rungs }
ladder-beaten = Franchi
ladder-tally = Victoires : { $won } sur { $played }
ladder-profile = Meilleur robot battu
ladder-name = { $bot ->
    [novice] Séléné la Novice
    [hoarder] Cronos l’Avare
    [buyer] Zeus l’Acheteur
    [spoiler] Arès le Trouble-fête
    [yardstick] Hermès l’Étalon
    [adept] Uranie l’Adepte
   *[master] Hélios le Maître
}
ladder-challenge = { $bot ->
    [novice] Défier Séléné
    [hoarder] Défier Cronos
    [buyer] Défier Zeus
    [spoiler] Défier Arès
    [yardstick] Défier Hermès
    [adept] Défier Uranie
   *[master] Défier Hélios
}
ladder-style = { $bot ->
    [novice] Joue au gré de son humeur, et ne prend une carte que si elle tombe dessus.
    [hoarder] Dort sur un tas d’astralires, et ne s’en sépare que pour les cartes les moins chères.
    [buyer] Veut des planètes. Traque les deux cartes d’une paire, et laisse filer les autres pour économiser.
    [spoiler] Surveille votre planète, et éloigne tout ce que vous alliez atteindre.
    [yardstick] Prend toute carte et toute planète à sa portée, puis l’argent. Ne pense jamais au lendemain.
    [adept] Prépare la prochaine carte tout en prenant celle-ci.
   *[master] Essaie des milliers de lancers avant chaque tour, les vôtres compris.
}

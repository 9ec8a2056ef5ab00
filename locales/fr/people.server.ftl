## Following

people-title = Joueurs
people-followed = Vous suivez
people-about = Leurs tables publiques apparaissent ici, et un geste suffit pour les défier. Ils ne savent pas que vous les suivez.
people-recent = Adversaires récents
people-open = Ils cherchent des joueurs
people-playing = Ils jouent
people-follow = Suivre
people-unfollow = Ne plus suivre
people-record = { $games ->
    [0] pas encore de résultat
   *[other] victoires : { $won }, défaites : { $lost }{ $drawn ->
        [0] { "" }
       *[other] , égalités : { $drawn }
    }
}
people-your-record = Vos parties contre ce joueur — { $record }.
error-follow-yourself = Vous ne pouvez pas vous suivre vous-même.
error-too-many-followed = Vous avez atteint la limite de joueurs suivis ({ $limit }).

## A new name

rename-title = Votre nom
rename-about = Vous pouvez en changer une fois tous les 90 jours. Les liens vers l’ancien mènent au nouveau, et personne d’autre ne peut prendre l’ancien pendant un an.
rename-open = Changer de nom
rename-name = Nouveau nom
rename-submit = Prendre ce nom
rename-next = Vous pourrez en changer à partir du { $day }.
error-renamed-lately = Un nom ne peut changer qu’une fois tous les 90 jours. Jours à attendre : { $days }.

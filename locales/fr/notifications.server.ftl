news-headline = { $game ->
    [sympathia] Sympathia
   *[astralida] Astralida
} : { $kind ->
   *[your-turn] c’est à vous de jouer
    [challenge] on vous lance un défi
    [challenge-declined] votre défi a été refusé
    [deadline-near] votre délai expire bientôt
    [turn-missed] vous avez manqué un tour
    [game-over] la partie est finie
}
news-company = Avec { $names }
news-minutes-left = Il reste environ { $count ->
    [one] une minute
   *[other] { $count } minutes
}
news-hours-left = Il reste environ { $count } heures
news-days-left = Il reste environ { $count } jours

mail-news = { $news }

    Rejoindre la table :
    { $link }

    Vous ne recevrez plus d’e-mail sur cette table avant d’y être retourné.

    Choisir vos notifications : { $settings }
    Ne plus recevoir d’e-mail sur les parties : { $unsubscribe }
mail-reset-subject = Un nouveau mot de passe pour Astralida
mail-reset = Quelqu’un a demandé un nouveau mot de passe pour le compte « { $name } ». Si c’est vous, choisissez-le ici :

    { $link }

    Ce lien ne sert qu’une fois et reste valable une heure. Si ce n’est pas vous, ne faites rien : votre mot de passe ne change pas.
mail-confirm-subject = Confirmez votre adresse pour Astralida
mail-confirm = Le compte « { $name } » souhaite recevoir ses e-mails à cette adresse. Si ce compte est le vôtre, confirmez-la ici :

    { $link }

    Ce lien reste valable un jour. Si ce compte n’est pas le vôtre, ne faites rien : vous ne recevrez rien sur ses parties.

inbox-title = Notifications
inbox-empty = Tout est calme. Vos tours, défis, échéances et résultats apparaîtront ici.
inbox-mark-read = Tout marquer comme lu
inbox-new = Nouveau

push-title = Sur cet appareil
push-about = Les notifications push vous préviennent même quand le site est fermé, jusqu’à votre déconnexion ici.
switches-title = Notifications
switches-link = Choisir vos notifications
switches-what = Ce qui vous est signalé
switches-channel = { $channel ->
   *[inbox] Site
    [mail] E-mail
    [push] Push
}
switches-subject = { $subject ->
   *[turn] Votre tour
    [challenge] Un défi
    [deadline] Une échéance proche ou manquée
    [game-over] Une fin de partie
}
switches-add-address = Pour recevoir des e-mails, ajoutez une adresse et confirmez-la.
switches-save = Enregistrer
switches-saved = Enregistré.

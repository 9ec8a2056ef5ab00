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
    [offer-lapsed] votre table a fermé
    [game-starting] votre partie commence
    [chat] un nouveau message
    [out-of-turn] du nouveau dans l’histoire
    [asked-to-show] peut-on mettre l’histoire sur l’étagère ?
    [rematch] on vous propose une revanche
    [rematch-declined] votre revanche a été refusée
    [called-off] la partie est annulée
    [proposal] une proposition attend votre réponse
    [proposal-declined] la proposition ne tient plus
    [paused] la partie est en pause
    [resuming] la pause prend fin
}
news-site = { $kind ->
    [report-filed] Un nouveau signalement vous attend
    [report-handled] Votre signalement a été traité
   *[mail-refused] Les e-mails à votre adresse sont refusés
    [webhook-off] Un de vos webhooks a été désactivé
}
news-site-about = { $kind ->
    [report-filed] Un joueur a signalé quelque chose aux responsables du site.
    [report-handled] Un responsable a examiné ce que vous aviez signalé. Merci.
   *[mail-refused] Votre serveur de messagerie a refusé notre dernier e-mail. Vérifiez l’adresse de votre compte.
    [webhook-off] Son adresse échouait sans cesse ou n’existe plus, ou bien votre mot de passe a changé. Un essai réussi le réactive.
}
news-come = Toutes les places sont prises. Rejoignez la table dans les dix minutes, sinon la partie sera annulée.
news-said = { $author } : { $text }
missed-astralida = Votre délai a expiré, et le site a joué pour vous : il a avancé { $own }{ $free ->
    [none] { "" }
   *[other] { " " }et { $free }
} { $pips ->
    [one] d’une case
   *[other] de { $pips } cases
}. Vous avez gagné { $earned } et payé { $paid }, sans prendre de carte.
missed-sympathia = Votre délai a expiré : { $step ->
    [cast] vous avez reçu un personnage tout prêt
    [tell] vous avez passé
    [answer] votre personnage est resté à l’écart
    [reply] vous n’avez pas répliqué
    [rule] tous les arguments ont été retenus, dans la limite des règles
   *[narrate] la scène s’est close sans récit
}.{ $counts ->
    [0] { " " }Ce retard ne met pas votre place en jeu.
   *[1] { "" }
}
lapsed-why = { $live ->
    [1] Une table en direct ferme cinq minutes après le départ de son hôte.
   *[0] La table a attendu des joueurs deux semaines, puis a fermé.
}
news-company = Avec { $names }
news-minutes-left = Il reste environ { $count ->
    [one] une minute
   *[other] { $count } minutes
}
news-hours-left = Il reste environ { $count } heures
news-days-left = Il reste environ { $count } jours

mail-news = { $news }

    Choisir vos notifications : { $settings }
    Ne plus recevoir d’e-mail sur les parties : { $unsubscribe }
mail-to-table = Rejoindre la table :
    { $link }
mail-sent-once = { $kind ->
    [chat] Les messages de cette table ne vous seront plus envoyés avant votre prochaine visite.
   *[other] Les tours de cette table ne vous seront plus annoncés avant votre prochaine visite. Les rappels et le résultat vous parviendront quand même.
    [several] Jusqu’à votre prochaine visite, chaque table ne vous annonce qu’un tour et un message. Les rappels et les résultats vous parviendront quand même.
}
mail-test-subject = Un e-mail de test d’Astralida
mail-test = Vous avez demandé un e-mail de test sur { $link }. Le voici : l’envoi fonctionne.
error-no-confirmed-address = Ajoutez d’abord une adresse à votre compte et confirmez-la.
error-test-mail-failed = Le serveur de messagerie n’a pas accepté l’e-mail : { $cause }
mail-reset-subject = Un nouveau mot de passe pour Astralida
mail-reset = Quelqu’un a demandé un nouveau mot de passe pour le compte « { $name } ». Si c’est vous, choisissez-le ici :

    { $link }

    Ce lien ne sert qu’une fois et reste valable une heure. Si ce n’est pas vous, ne faites rien : votre mot de passe ne change pas.
mail-confirm-subject = Confirmez votre adresse pour Astralida
mail-confirm = Le compte « { $name } » souhaite recevoir ses e-mails à cette adresse. Si ce compte est le vôtre, confirmez-la ici :

    { $link }

    Ce lien reste valable un jour. Si ce compte n’est pas le vôtre, ne faites rien : vous ne recevrez rien sur ses parties.

inbox-title = Notifications
inbox-empty = Tout est calme. Vos tours, défis, délais, résultats et messages apparaîtront ici.
inbox-mark-read = Tout marquer comme lu
inbox-new = Nouveau

push-title = Sur cet appareil
push-about = Les notifications push vous préviennent même quand le site est fermé, jusqu’à votre déconnexion ici.
switches-title = Notifications
switches-link = Choisir vos notifications
switches-what = Ce qui vous est notifié
switches-channel = { $channel ->
   *[inbox] Site
    [mail] E-mail
    [push] Push
    [webhook] Hook
}
switches-subject = { $subject ->
   *[turn] Votre tour
    [challenge] Un défi, une proposition ou une pause
    [deadline] Un délai proche ou manqué
    [game-over] Une fin de partie
    [chat] Discussion et passages hors tour
    [site] Une nouvelle du site
}
switches-add-address = Pour recevoir des e-mails, ajoutez une adresse et confirmez-la.
switches-save = Enregistrer
switches-saved = Enregistré.

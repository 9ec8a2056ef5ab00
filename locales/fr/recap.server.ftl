## What has happened

recap-took = { $you ->
    [1] Vous avez pris la carte « { $card } »
   *[0] { $name } a pris la carte « { $card } »
}
recap-moved = { $you ->
    [1] Vous avez déplacé { planet-object }
   *[0] { $name } a déplacé { planet-object }
}
recap-bought = { $you ->
    [1] avez acheté
   *[0] a acheté
} { planet-object }
recap-earned = { $you ->
    [1] avez gagné
   *[0] a gagné
} { $amount }
recap-paid = { $you ->
    [1] avez payé
   *[0] a payé
} { $amount }
recap-paid-you = dont { $amount } à vous
recap-and = { $all }, { $part }
recap-turn = { $turn }{ $origin ->
    [deadline] { " " }(délai dépassé)
    [order] { " " }(sur consigne)
    [forced] { " " }(seul choix)
   *[player] { "" }
}.
recap-resigned = { $name } a abandonné.
recap-score = { $game ->
    [sympathia] Aspects gagnés
   *[astralida] Cartes
} : { $scores }

## Mail

news-moment = { $weekday ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
} { real-sky-long-date }, { $time } ({ $zone })
news-deadline = Fin de votre délai : { $at }. { $left }.
news-resuming = { $hours ->
    [0] Le temps court de nouveau.
   *[other] Quelqu’un met fin à la pause. Le temps courra de nouveau d’ici { $hours } h.
}
mail-subject = { $first }{ $more ->
    [0] { "" }
   *[other] , et { $more } de plus
}

## When mail and push come

schedule-title = Quand vous prévenir
schedule-zone = Fuseau horaire
schedule-zone-hint = Par exemple Europe/Paris. Si le champ est vide, celui de votre navigateur s’applique.
schedule-mail = Les e-mails arrivent
schedule-at-once = Au fil des événements
schedule-digest = Une fois par jour, à { $time }
schedule-quiet-from = Silence de
schedule-quiet-until = Silence jusqu’à
schedule-hint = Les e-mails et le push attendent la fin du silence. Un rappel qui tomberait pendant ces heures arrive avant.
schedule-save = Appliquer ces horaires
error-bad-time-zone = Ce fuseau horaire n’existe pas. Écrivez Europe/Paris, ou simplement Paris.
error-bad-hour = Une heure est un nombre de 0 à 23.
error-quiet-all-day = Le silence doit finir à une autre heure que celle où il commence.
error-quiet-one-end = Indiquez le début et la fin du silence.

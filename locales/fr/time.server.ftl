## Spans

span-in = { $unit ->
    [months] { $count ->
        [one] { $count } mois
       *[other] { $count } mois
    }
    [weeks] { $count ->
        [one] { $count } semaine
       *[other] { $count } semaines
    }
    [days] { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
    [hours] { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
    [minutes] { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
   *[seconds] { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
}
length-usual = À raison de { $turn } par coup, une telle partie dure environ { $game }.
new-length-for = { $game ->
    [sympathia] La durée d’une histoire dépend de qui la conte.
   *[astralida] Cela vaut pour { $seats } joueurs et 24 manches.
}

## Time banks and weekends

terms-bank-name = Réserve de temps
terms-bank = { $reserve } + { $increment } par tour, jusqu’à { $cap }
terms-weekends = Hors week-ends ({ $zone })
new-live-bank = Réserve en direct
new-bank-reserve = { $live ->
    [1] Minutes au départ
   *[0] Jours au départ
}
new-bank-increment = { $live ->
    [1] Secondes par tour
   *[0] Heures par tour
}
new-bank-cap = { $live ->
    [1] Minutes au plus
   *[0] Jours au plus
}
new-bank-hint = Le temps que vous n’utilisez pas à un tour reste pour les suivants.
new-weekends = Ne pas compter les week-ends
new-weekends-hint = Le temps s’arrête le samedi et le dimanche ({ $zone }).
error-bank-and-limit = Une table a soit un délai par tour, soit une réserve de temps avec ses trois valeurs.
error-bad-bank = Une réserve en direct part d’une minute au moins, ajoute 10 secondes au moins et contient jusqu’à 3 heures. Toute autre part d’un jour au moins, ajoute 6 heures au moins et contient jusqu’à 30 jours. Ni le temps de départ ni l’ajout ne peuvent dépasser le plafond de la réserve.
error-weekends-need-days = Les week-ends ne peuvent être exclus que si les délais se comptent en jours.
error-tournament-limit = Un tournoi a un délai par tour : ni réserve de temps, ni week-ends exclus.

## Holidays booked ahead

holiday-first-day = Premier jour
holiday-last-day = Dernier jour
holiday-book = Réserver ces jours
holiday-zone = Les jours commencent à minuit, fuseau { $zone }.
holiday-booked = Réservé : du { $first } au { $last }
holiday-cancel = Annuler
error-holiday-dates = Les vacances commencent au plus tôt aujourd’hui, au plus tard dans un an, et leur dernier jour ne précède pas le premier.
error-holiday-day-or-month = Dans cette date, le jour et le mois peuvent être intervertis. Écrivez-la ainsi : 2031-03-04.
error-holiday-days-or-dates = Donnez soit « days », soit « first_day » et « last_day ».
error-holidays-overlap = Certains de ces jours font déjà partie d’autres vacances.

## Pauses, and calling a game off

propose = { $motion ->
    [pause] Proposer une pause
    [resume] Proposer de reprendre maintenant
   *[call-off] Proposer d’annuler la partie
}
proposal-made = { $yours ->
    [1] Vous proposez
   *[0] { $name } propose
} { $motion ->
    [pause] une pause
    [resume] de reprendre maintenant
   *[call-off] d’annuler la partie, sans résultat
}.
proposal-gone = La proposition ne tient plus.
proposal-agree = Accepter
proposal-withdraw = Retirer
pause-agreed = La partie est en pause d’un commun accord. Le temps est arrêté, mais vous pouvez jouer.
pause-ending = La pause prend fin. Le temps reprendra dans
pause-end = Y mettre fin dans un jour
error-nothing-to-agree = Seules deux personnes ou plus, dans une partie ordinaire en cours, peuvent en convenir.
error-out-of-place = { $motion ->
    [pause] Le temps ne court pas : il n’y a rien à mettre en pause.
   *[resume] La partie n’est pas en pause, ou sa pause prend déjà fin.
}
error-other-proposal = Une autre proposition attend une réponse.

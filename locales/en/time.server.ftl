## Spans

span-in = { $unit ->
    [months] { $count ->
        [one] { $count } month
       *[other] { $count } months
    }
    [weeks] { $count ->
        [one] { $count } week
       *[other] { $count } weeks
    }
    [days] { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
    [hours] { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
    [minutes] { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
   *[seconds] { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
}
length-usual = At { $turn } a move, such a game takes about { $game }.
new-length-for = { $game ->
    [sympathia] A story’s length is up to its tellers.
   *[astralida] That is for { $seats } players and 24 rounds.
}

## Time banks and weekends

terms-bank-name = Time bank
terms-bank = { $reserve } + { $increment } a turn, up to { $cap }
terms-weekends = Weekends off ({ $zone })
new-live-bank = Live bank
new-bank-reserve = { $live ->
    [1] Minutes to start with
   *[0] Days to start with
}
new-bank-increment = { $live ->
    [1] Seconds added a turn
   *[0] Hours added a turn
}
new-bank-cap = { $live ->
    [1] Minutes at most
   *[0] Days at most
}
new-bank-hint = What you do not use in one turn is kept for the next.
new-weekends = Leave weekends out
new-weekends-hint = The clocks stand still on Saturday and Sunday ({ $zone }).
error-bank-and-limit = A table has either a limit for each turn, or a time bank with its three amounts.
error-bad-bank = A live bank starts with a minute or more, adds 10 seconds or more, and holds up to 3 hours. Any other starts with a day or more, adds 6 hours or more, and holds up to 30 days. Neither amount may be over the most that it holds.
error-weekends-need-days = Weekends can be left out only where the clocks count in days.
error-tournament-limit = A tournament has a limit for each turn: no time bank, and no weekends off.

## Holidays booked ahead

holiday-first-day = First day
holiday-last-day = Last day
holiday-book = Book these days
holiday-zone = Days begin at midnight in { $zone }.
holiday-booked = Booked: { $first } to { $last }
holiday-cancel = Cancel
error-holiday-dates = A holiday begins between today and a year from now, and its last day is not before its first.
error-holiday-day-or-month = In that date, the day and the month could be swapped. Write it like 2031-03-04.
error-holiday-days-or-dates = Give either “days”, or both “first_day” and “last_day”.
error-holidays-overlap = Some of those days are in another of your holidays.

## Pauses, and calling a game off

propose = { $motion ->
    [pause] Propose a pause
    [resume] Propose to play on now
   *[call-off] Propose to call it off
}
proposal-made = { $yours ->
    [1] You propose
   *[0] { $name } proposes
} { $motion ->
    [pause] a pause
    [resume] to end the pause now
   *[call-off] to call the game off, with no result
}.
proposal-gone = It no longer stands.
proposal-agree = Agree
proposal-withdraw = Take it back
pause-agreed = The game is paused by agreement. The clocks stand still, though you can still move.
pause-ending = The pause is ending. The clocks run again in
pause-end = End it in a day
error-nothing-to-agree = Only two or more people who are playing an ordinary game can agree on that.
error-out-of-place = { $motion ->
    [pause] The clocks are not running, so there is nothing to pause.
   *[resume] The game is not paused, or its pause is ending already.
}
error-other-proposal = Another proposal is waiting for an answer.

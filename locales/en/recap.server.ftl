## What has happened

recap-took = { $you ->
    [1] You took the card “{ $card }”
   *[0] { $name } took the card “{ $card }”
}
recap-moved = { $you ->
    [1] You moved { planet-object }
   *[0] { $name } moved { planet-object }
}
recap-bought = bought { planet-object }
recap-earned = earned { $amount }
recap-paid = paid { $amount }
recap-paid-you = { $amount } of it to you
recap-and = { $all }, { $part }
recap-turn = { $turn }{ $origin ->
    [deadline] { " " }(missed deadline)
    [order] { " " }(standing order)
    [forced] { " " }(only choice)
   *[player] { "" }
}.
recap-resigned = { $name } resigned.
recap-score = { $game ->
    [sympathia] Aspects won
   *[astralida] Cards
}: { $scores }

## Mail

news-moment = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
} { real-sky-long-date }, { $time } ({ $zone })
news-deadline = Your deadline: { $at }. { $left }.
news-resuming = { $hours ->
    [0] The clocks are running again.
   *[other] A player has given notice. The clocks run again within { $hours } h.
}
mail-subject = { $first }{ $more ->
    [0] { "" }
   *[other] , and { $more } more
}

## When mail and push come

schedule-title = When you are told
schedule-zone = Time zone
schedule-zone-hint = Such as Europe/London. If it is left empty, your browser’s is taken.
schedule-mail = Mail comes
schedule-at-once = As it happens
schedule-digest = Once a day, at { $time }
schedule-quiet-from = Quiet from
schedule-quiet-until = Quiet until
schedule-hint = Mail and push wait until your quiet hours are over. A reminder that would fall in them comes before they begin.
schedule-save = Set these times
error-bad-time-zone = There is no such time zone. Write it like Europe/London, or just London.
error-bad-hour = An hour is a number from 0 to 23.
error-quiet-all-day = Quiet hours must end at another hour than they begin.
error-quiet-one-end = Quiet hours need both a start and an end.

## What has happened

recap-took = { $you ->
    [1] Вы берёте карту «{ $card }»
   *[0] { $name } берёт карту «{ $card }»
}
recap-moved = { $you ->
    [1] Вы двигаете { planet-object }
   *[0] { $name } двигает { planet-object }
}
recap-bought = { $you ->
    [1] покупаете
   *[0] покупает
} { planet-object }
recap-earned = { $you ->
    [1] получаете
   *[0] получает
} { $amount }
recap-paid = { $you ->
    [1] платите
   *[0] платит
} { $amount }
recap-paid-you = из них вам { $amount }
recap-and = { $all }, { $part }
recap-turn = { $turn }{ $origin ->
    [deadline] { " " }(время вышло)
    [order] { " " }(по поручению)
    [forced] { " " }(единственный ход)
   *[player] { "" }
}.
recap-resigned = { $name } сдаётся.
recap-score = { $game ->
    [sympathia] Аспекты
   *[astralida] Карты
}: { $scores }

## Mail

news-moment = { $weekday ->
    [1] понедельник,
    [2] вторник,
    [3] среда,
    [4] четверг,
    [5] пятница,
    [6] суббота,
   *[7] воскресенье,
} { real-sky-long-date }, { $time } ({ $zone })
news-deadline = Ваш срок: { $at }. { $left }.
news-resuming = { $hours ->
    [0] Часы снова идут.
   *[other] Один из игроков завершает паузу. Часы пойдут снова в течение { $hours } ч.
}
mail-subject = { $first }{ $more ->
    [0] { "" }
   *[other] { " " }и ещё { $more }
}

## When mail and push come

schedule-title = Когда сообщать
schedule-zone = Часовой пояс
schedule-zone-hint = Например, Europe/Moscow. Если оставить пустым, возьмём пояс вашего браузера.
schedule-mail = Письма приходят
schedule-at-once = По мере событий
schedule-digest = Раз в день, в { $time }
schedule-quiet-from = Тишина с
schedule-quiet-until = Тишина до
schedule-hint = В часы тишины письма и push ждут. Напоминание, которое попало бы в эти часы, приходит до их начала.
schedule-save = Задать время
error-bad-time-zone = Такого часового пояса нет. Напишите его латиницей: Europe/Moscow или просто Moscow.
error-bad-hour = Час — это число от 0 до 23.
error-quiet-all-day = Часы тишины не могут начинаться и кончаться в один и тот же час.
error-quiet-one-end = Укажите и начало, и конец часов тишины.

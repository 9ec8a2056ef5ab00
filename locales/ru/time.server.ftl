## Spans

span-in = { $unit ->
    [months] { $count ->
        [one] { $count } месяц
        [few] { $count } месяца
       *[many] { $count } месяцев
    }
    [weeks] { $count ->
        [one] { $count } неделя
        [few] { $count } недели
       *[many] { $count } недель
    }
    [days] { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
    [hours] { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
    [minutes] { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[many] { $count } минут
    }
   *[seconds] { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[many] { $count } секунд
    }
}
length-usual = Если на ход уходит { $turn }, обычная длительность такой партии — { $game }.
new-length-for = { $game ->
    [sympathia] Длина истории зависит от её авторов.
   *[astralida] Это для { $seats } игроков и 24 кругов.
}

## Time banks and weekends

terms-bank-name = Запас времени
terms-bank = { $reserve } + { $increment } за ход, предел: { $cap }
terms-weekends = Выходные не в счёт ({ $zone })
new-live-bank = Запас в минутах
new-bank-reserve = { $live ->
    [1] Минут вначале
   *[0] Дней вначале
}
new-bank-increment = { $live ->
    [1] Секунд за ход
   *[0] Часов за ход
}
new-bank-cap = { $live ->
    [1] Максимум минут
   *[0] Максимум дней
}
new-bank-hint = Время, не истраченное на ход, остаётся на следующие.
new-weekends = Не считать выходные
new-weekends-hint = В субботу и воскресенье часы стоят ({ $zone }).
error-bank-and-limit = У стола может быть либо срок на каждый ход, либо запас времени, заданный тремя числами.
error-bad-bank = Запас для быстрой партии: вначале от минуты, прибавка от 10 секунд, предел до 3 часов. Любой другой: вначале от суток, прибавка от 6 часов, предел до 30 дней. Ни начальный запас, ни прибавка не могут быть больше предела.
error-weekends-need-days = Не считать выходные можно только там, где срок измеряется днями.
error-tournament-limit = В турнире срок даётся на каждый ход: запаса времени нет, и в выходные часы не останавливаются.

## Holidays booked ahead

holiday-first-day = Первый день
holiday-last-day = Последний день
holiday-book = Запланировать
holiday-zone = Сутки начинаются в полночь по поясу { $zone }.
holiday-booked = Запланирован: { $first } — { $last }
holiday-cancel = Отменить
error-holiday-dates = Отпуск начинается не раньше сегодняшнего дня и не позже чем через год, а его последний день не раньше первого.
error-holiday-day-or-month = В этой дате день и месяц можно перепутать. Напишите её так: 2031-03-04.
error-holiday-days-or-dates = Укажите либо «days», либо «first_day» и «last_day».
error-holidays-overlap = Часть этих дней уже входит в другой ваш отпуск.

## Pauses, and calling a game off

propose = { $motion ->
    [pause] Предложить паузу
    [resume] Предложить продолжить сейчас
   *[call-off] Предложить отменить партию
}
proposal-made = { $yours ->
    [1] Вы предлагаете
   *[0] { $name } предлагает
} { $motion ->
    [pause] паузу
    [resume] закончить паузу сейчас
   *[call-off] отменить партию без результата
}.
proposal-gone = Предложение уже не действует.
proposal-agree = Согласиться
proposal-withdraw = Отозвать
pause-agreed = Партия на паузе по общему согласию. Часы стоят, но ходить можно.
pause-ending = Пауза заканчивается. До пуска часов:
pause-end = Закончить через сутки
error-nothing-to-agree = Договориться об этом можно только в обычной партии, где играют хотя бы два человека.
error-out-of-place = { $motion ->
    [pause] Часы не идут, останавливать нечего.
   *[resume] Паузы нет, или она уже заканчивается.
}
error-other-proposal = Ответа ждёт другое предложение.

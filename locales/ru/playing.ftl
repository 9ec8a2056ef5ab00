## The connection

live-offline = Нет связи с сайтом. Страница сама наверстает пропущенное.
live-signed-out = Ваш сеанс завершён. Партии никуда не делись.
live-sign-in = Войти снова
live-inbox = { $count ->
    [0] Входящие
   *[other] Входящие: { $count }
}

## Time

time-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}{ $hours ->
    [0] { "" }
   *[other] { " " }{ $hours } ч
}
time-hours = { $hours } ч { $minutes } мин
time-minutes = { $minutes ->
    [0] меньше минуты
   *[other] { $minutes } мин
}

## Names

table-game = { $game ->
    [sympathia] Симпатия
   *[astralida] Астралида
}
table-level = { $level ->
    [novice] Новичок
    [hoarder] Скряга
    [buyer] Скупщик
    [spoiler] Вредина
    [yardstick] Эталон
    [adept] Адепт
   *[master] Мастер
}
table-bot = { $level } (бот)
table-paused = Организатор приостановил турнир. Часы стоят.
table-guest = Гость
table-rival = Соперник
table-anonymous = Аноним
table-unnamed = Место { $number }

## Where a table stands

table-seats-taken = Занято мест: { $taken } из { $seats }
table-your-move = Ваш ход
table-to-move = Ход: { $names }
table-withdrawn = { $why ->
    [withdrawn] Стол отменён
    [declined] Вызов отклонён
    [lapsed] Срок истёк
   *[other] Партия отменена
}
table-over = Партия окончена
table-record-stops = На этом запись обрывается
table-you-won = { $count ->
    [1] Вы победили
   *[other] Вы разделили победу
}
table-won = { $count ->
    [1] Победа: { $names }
   *[other] Победу делят: { $names }
}
table-watching = Вы зритель

## The bar

table-menu = Меню стола
table-next = Следующая партия
table-next-key = Клавиша N открывает следующую партию
table-review = Разбор
table-read-story = Читать историю
table-rematch = Реванш
table-rematch-join = Перейти к реваншу
table-resign = Сдаться
table-resign-question = Сдаться в этой партии?
table-resign-warning = { $game ->
    [sympathia] Вы покинете историю навсегда. Остальные продолжат без вас, если их хватит.
   *[astralida] Вы окажетесь ниже всех, кто продолжит игру, а ваши планеты станут свободными. Отменить это нельзя.
}
table-resign-confirm = Да, сдаться
table-resign-named = Сдаётся { $name }
table-resign-cancel = Играть дальше

## Clocks and presence

table-company = За столом
table-present = здесь
table-absent = не за столом
table-left = вне игры
table-holiday = В отпуске, вернётся:
table-until = срок:
table-banked = В запасе: { $time }
table-give-minutes = Добавить 2 минуты
table-give-day = Добавить день
table-hurry = Запустить отсчёт семи дней

## Chat and notes

chat-title = Чат
chat-message = Сообщение
chat-placeholder = Видно только игрокам
chat-send = Отправить
chat-earlier = Более ранние сообщения
chat-report = Пожаловаться
chat-hidden = (скрыто администратором сайта)
notes-title = Личные заметки
notes-placeholder = Планы на следующий ход. Их видите только вы.
notes-save = Сохранить
notes-saved = Сохранено

## The invitation

invitation-link = Ссылка-приглашение
invitation-copy = Копировать
invitation-copied = Скопировано. Отправьте, кому захотите.
copy-selected = Текст выделен, осталось его скопировать.
copy-done = Скопировано.
invitation-selected = Ссылка выделена, осталось её скопировать.

## Beside whose move it is

table-gathering = Ещё ждём: { $names }. Часы пойдут, когда соберутся все. Иначе партия будет отменена. Осталось:
missed-left = { $count ->
    [0] После трёх пропусков подряд вы потеряли место за столом.
    [1] Ещё один пропуск подряд — и вы потеряете место за столом.
   *[other] Ещё { $count } пропуска подряд — и вы потеряете место за столом.
}
called-off-why = { $why ->
    [no-show] Не все подошли к столу, поэтому партия отменена без результата.
    [for-all] Меньше двух игроков сделали ход сами, поэтому партия никому не засчитана.
   *[for-you] Вы не сделали ни одного своего хода, поэтому партия вам не засчитана.
    [agreed] Игроки договорились отменить партию, поэтому она никому не засчитана.
}
rematch-offered = { $yours ->
    [1] Вы предложили реванш.
   *[0] { $name } предлагает реванш.
}
rematch-waiting = Ждём ответа: { $names }.
rematch-declined = Отказ от реванша: { $names }.
rematch-begun = Реванш начался.
rematch-ended = { $why ->
    [withdrawn] Предложение реванша отозвано.
    [lapsed] Срок предложения реванша истёк.
   *[other] Реванш отменён.
}

## The list

games-filter = Порядок и отбор
games-search = Игрок или название
games-show = Показать
games-show-only = { $show ->
    [your-move] Ваш ход
    [waiting] Ждут других
    [challenges] Вызовы
    [unread-chat] Новые сообщения
   *[all] Все
}
games-both = Обе
games-sort = Порядок
games-sort-by = { $sort ->
    [activity] По последнему ходу
    [newest] Сначала новые
    [name] По названию
   *[urgency] По сроку
}
games-apply = Применить
games-none-found = Подходящих партий нет.
games-show-all = Показать все
games-previous = Предыдущие партии
games-more = Ещё партии
games-range = { $first }–{ $last } из { $total }
games-news = { $game ->
    [sympathia] Новых отрывков: { $count }
   *[astralida] Новых ходов: { $count }
}
games-note = Ваша заметка:
games-paused = Пауза
games-proposal = Есть предложение
games-muted = Без уведомлений
games-later = Позже
games-later-hint = Отправить партию в конец списка
games-put-off = Отложена
habits-title = Во всех ваших партиях
habits-next = После хода сразу переходить к следующей партии
habits-next-hint = Только если она ждёт вашего хода. В быстрых партиях не действует.
habits-forced = Делать ход за меня, когда он единственный возможный
habits-forced-hint = В Астралиде. Он считается вашим ходом и отмечается в журнале.

## A table’s settings

settings-link = Название, пауза и другое
settings-title = Настройки стола
table-back = Вернуться к столу
settings-own = Только для вас
settings-name = Ваше название стола
settings-name-hint = Оно появится в вашем списке и в письмах.
settings-mute = Не уведомлять об этом столе
settings-mute-hint = Ни писем, ни push, ни вебхуков, кроме сообщений о ваших сроках.
settings-agree = Если все согласны
settings-agree-about = Пауза останавливает все часы, и любой может закончить её, предупредив за сутки. Отменённая партия никому не засчитывается.
settings-webhook = Вебхук этого стола
settings-webhook-about = Ходы, отрывки, счёт и очередь хода можно отправлять в канал. Чат и секреты туда не попадают, а игроки видят, что вебхук включён.

## Saved terms

presets-title = Сохранённые условия
preset-seats = Мест: { $seats }
preset-use = Создать стол
preset-challenge = Вызвать: { $name }
preset-delete = Удалить
preset-save-title = Повторить эти условия
preset-save-about = Сохранённые условия появятся на странице нового стола.
preset-name = Сохранить как
preset-save = Сохранить условия
preset-saved = Условия сохранены.
error-no-preset = Зарегистрированный игрок может сохранить условия любой партии, кроме партии дня, турнирной и импортированной.
error-too-many-presets = Больше наборов условий сохранить нельзя (предел: { $limit }). Сначала удалите лишние.

## Planning and orders

plan-link = { $ordered ->
    [1] Есть поручение
   *[0] План
}
plan-title = Ваш следующий ход
plan-lead = Так доска выглядит сейчас. Ходы здесь не делаются. До вашего хода другие передвинут планеты{ $turning ->
    [1] , а кольцо повернётся
   *[0] { "" }
}.
plan-your-turn = Уже ваш ход, и настоящий бросок ждёт за столом.
order-title = Оставить поручение
order-about = Если следующий бросок позволит взять одну из этих карт, первая доступная будет взята сразу — ходом, после которого в кошельке останется больше всего. Если нет, вы сделаете ход сами. Поручение видите только вы.
order-card = Карта № { $number }
order-most = Наибольшая цена карты
order-most-hint = Плата за напряжённые аспекты сюда не входит.
order-submit = Оставить поручение
order-stands = Поручение действует на ваш следующий ход.
order-cancel = Отозвать
error-no-next-turn = За этим столом у вас нет хода, который можно спланировать.
error-order-empty = Выберите хотя бы одну карту.
error-order-other-planets = Брать можно только карты своих планет.
error-order-price = Цена — это целое число астралир.

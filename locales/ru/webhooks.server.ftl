## Webhooks

webhooks-page = Вебхуки и календарь
webhooks-title = Вебхуки
webhooks-about = Ваши новости можно отправлять в канал чата или в свою программу. Читатели канала увидят и сообщения из чатов ваших столов. Вебхук отдельного стола задаётся в его настройках.
webhook-format = { $format ->
    [discord] Discord
    [slack] Slack
    [mattermost] Mattermost
   *[json] JSON
}
webhook-for = Куда отправлять
webhook-address = Адрес вебхука
webhook-address-hint = Создайте входящий вебхук в настройках канала и вставьте сюда его адрес.
webhook-add = Добавить вебхук
webhook-secret = Сообщения подписываются этим секретом по схеме Standard Webhooks. Скопируйте его сейчас: больше он показан не будет.
webhook-test = Проверить
webhook-delete = Удалить
webhook-test-passed = Проверочное сообщение доставлено.
webhook-test-failed = Проверочное сообщение не доставлено. Ответ указан в списке ниже.
webhook-test-message = Это проверка от Астралиды. Вебхук работает.
webhook-of-table = для одного стола
webhook-off = Отключён { $when } из-за сбоев или смены пароля. Удачная проверка включит его снова.
webhook-unused = Пока ничего не отправлялось.
webhook-deliveries = Последние отправки
webhook-no-answer = Нет ответа
webhook-awaited = Ходит: { $name }{ $at ->
    [none] { "" }
   *[other] , срок: { $at }
}
table-webhook = Хозяин стола отправляет ходы и отрывки в { $format ->
    [json] свою программу
   *[other] { $name }
}. Чат туда не попадает.
error-bad-webhook-address = Адрес вебхука должен начинаться с https:// и быть доступен из интернета.
error-table-has-webhook = У этого стола уже есть вебхук.
error-too-many-webhooks = Вы достигли предела числа вебхуков ({ $limit }).

## The calendar

calendar-title = Ваши сроки в календаре
calendar-about = Подпишитесь на этот адрес в своём календаре. Никому его не давайте: по нему видны ваши сроки. Некоторые календари обновляются лишь несколько раз в день.
calendar-link = Адрес календаря
calendar-start = Создать адрес
calendar-renew = Сменить адрес
calendar-stop = Отключить календарь
calendar-name = Астралида: сроки
calendar-event = { table-game }: срок вашего хода · { $label }

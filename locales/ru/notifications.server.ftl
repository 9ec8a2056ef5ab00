news-headline = { $game ->
    [sympathia] Симпатия
   *[astralida] Астралида
}: { $kind ->
   *[your-turn] ваш ход
    [challenge] вам бросили вызов
    [challenge-declined] ваш вызов отклонён
    [deadline-near] время на ход истекает
    [turn-missed] вы пропустили ход
    [game-over] партия окончена
}
news-company = За столом: { $names }
news-minutes-left = На ход — около { $count } { $count ->
    [one] минуты
   *[other] минут
}
news-hours-left = На ход — около { $count } { $count ->
    [one] часа
   *[other] часов
}
news-days-left = На ход — около { $count } { $count ->
    [one] дня
   *[other] дней
}

mail-news = { $news }

    Перейти к столу:
    { $link }

    Других писем об этом столе не будет, пока вы не заглянете за него.

    Настроить уведомления: { $settings }
    Отказаться от всех писем о партиях: { $unsubscribe }
mail-reset-subject = Новый пароль для Астралиды
mail-reset = Кто-то запросил новый пароль для аккаунта «{ $name }». Если это были вы, задайте его здесь:

    { $link }

    Ссылка действует один час и только один раз. Если это были не вы, ничего делать не нужно: пароль останется прежним.
mail-confirm-subject = Подтвердите адрес для Астралиды
mail-confirm = Для аккаунта «{ $name }» указан этот адрес. Если аккаунт ваш, подтвердите адрес здесь:

    { $link }

    Ссылка действует сутки. Если аккаунт не ваш, ничего делать не нужно: письма о его партиях приходить не будут.

inbox-title = Входящие
inbox-empty = Пока тихо. Здесь появятся вести о ваших ходах, вызовах, сроках и итогах партий.
inbox-mark-read = Отметить всё прочитанным
inbox-new = Новое

push-title = На этом устройстве
push-about = Push-уведомления приходят, даже когда сайт закрыт, — пока вы не выйдете здесь из аккаунта.
switches-title = Уведомления
switches-link = Настроить уведомления
switches-what = О чём сообщать
switches-channel = { $channel ->
   *[inbox] Сайт
    [mail] Почта
    [push] Push
}
switches-subject = { $subject ->
   *[turn] Ваш ход
    [challenge] Вызов
    [deadline] Срок близок или истёк
    [game-over] Конец партии
}
switches-add-address = Чтобы получать письма, укажите и подтвердите адрес.
switches-save = Сохранить
switches-saved = Сохранено.

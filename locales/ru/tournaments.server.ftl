## Список и форма

tournament-list = Турниры
tournament-new = Новый турнир
tournament-yours = Ваши турниры
tournament-open-to-all = Открытые турниры
tournament-none-listed = Других открытых турниров сейчас нет.
tournament-name = Название
tournament-usual-name = Клубный вечер
tournament-games = Число партий
tournament-table-size = Игроков за столом, не больше
tournament-limit-hint = Две минуты — для вечера в одной комнате, дни — для лиги.
tournament-deal = Расклад
tournament-same-deal = Один расклад на все столы
tournament-own-deals = У каждого стола свой
tournament-deal-hint = Небо, планеты и броски везде одни и те же, и игрока сравнивают ещё и с теми, кто сидел на таком же месте. Удача значит меньше, зато чужой стол нельзя увидеть до конца партии.
tournament-by-hand = Начинать каждую партию вручную
tournament-by-hand-hint = Иначе следующая партия начнётся, как только доиграет последний стол.
tournament-listed = Открытый
tournament-listed-hint = Любой сможет найти турнир, сыграть в нём и следить за ним.
tournament-create = Создать турнир

## Страница турнира

tournament-status = { $state ->
    [open] { $games ->
        [one] Собираемся: { $games } партия
        [few] Собираемся: { $games } партии
       *[many] Собираемся: { $games } партий
    }
    [paused] Партия { $game } из { $games }, пауза
    [between] Партия { $game } из { $games } сыграна
    [over] Турнир завершён
   *[playing] Партия { $game } из { $games }
}
tournament-tables-of = Столы по { $size }
tournament-you = { $state ->
    [waiting] Турнир уже идёт. Когда организатор вас допустит, вы начнёте со следующей партии.
    [withdrawn] Вы вышли из турнира.
    [removed] Организатор исключил вас из турнира.
   *[in] Вы в турнире. Ваш следующий стол появится здесь.
}
tournament-to-table = К своему столу
tournament-back = Назад к турниру
tournament-enter = Участвовать
tournament-play-too = Тоже сыграть
tournament-withdraw = Выйти из турнира
tournament-withdraw-now = Да, выйти
tournament-withdraw-hint = Текущую партию вы сдадите, а набранные очки останутся.
tournament-tables = Столы партии { $game }
tournament-table = Стол { $number }
tournament-table-over = доиграли
tournament-awaited = (ходит)
tournament-sealed = Расклад у всех один, поэтому чужие столы откроются, только когда доиграют все.
tournament-seed-secret = С этими бросками ещё играют другие столы. Зерно откроется, когда доиграют все.

## Таблица

tournament-standings = Турнирная таблица
tournament-csv = Скачать в CSV
tournament-points = Очки
tournament-wins = Победы
tournament-gone = вне игры
tournament-first-place = Первое место: { $names }.
tournament-scoring = Партия приносит до 100 очков: это доля соперников, которых вы обошли. { $same ->
    [1] Соперники — это ваш стол и те, кто сидел на вашем месте за другими столами того же размера.
   *[0] Соперники — это ваш стол.
}
tournament-ties = При равенстве очков решают победы, затем карты, затем капитал.

## Организатор

tournament-desk = Пульт организатора
tournament-order = { $order ->
    [pause] Пауза
    [resume] Продолжить
    [more-time] Добавить времени
    [finish] Сделать эту партию последней
    [add-bot] Добавить бота
    [admit] Допустить
    [remove] Исключить
    [seat-bot] Заменить ботом
    [end-table] Завершить с текущим счётом
    [feature] На большой экран
   *[start] Начать турнир
}
tournament-start-game = Начать партию { $game }
tournament-show-standings = Таблицу на экран
tournament-latecomer = { $name } просится в турнир.
tournament-step-in = Вмешаться
tournament-manage = Игроки, боты и прочее
tournament-cut-short = Закончить досрочно

error-bad-games = В турнире может быть от { $least } до { $most } партий.
error-no-tournaments = По этой игре турниров не бывает.
error-tournament-terms = Турнир рассаживает игроков сам. Столы в нём обычные, без рейтинга и со случайным раскладом.
error-listing-needs-member = Чтобы провести открытый турнир, зарегистрируйтесь.
error-tournament-running = Турнир ещё играется.
error-tournament-paused = В турнире пауза.
error-tournament-not-begun = Турнир ещё не начался.
error-not-entered = Вы не участвуете в этом турнире.
error-not-at-a-table = Этот игрок сейчас не за столом.
error-not-asking = От этого игрока не было просьбы вернуться.
error-deal-is-secret = Другие столы играют тот же расклад, поэтому показывать пока нельзя ни один.
error-too-many-bots = Ботов в турнире может быть не больше { $limit }.
error-too-many-tournaments = Турниров у вас уже { $limit }. Сначала выйдите из какого-нибудь.

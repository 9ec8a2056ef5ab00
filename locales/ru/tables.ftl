## Tables

error-no-such-table = { $invitation ->
    [spent] Приглашение уже не действует: партия началась без вас.
    [withdrawn] Хозяин отменил этот стол.
    [declined] Этот вызов отклонён.
    [lapsed] Срок приглашения истёк: стол закрылся, не дождавшись игроков.
   *[none] Такого стола нет, или он закрытый.
}
error-busy = Сайт сейчас перегружен. Попробуйте ещё раз чуть позже.
error-bad-options = Не удалось прочитать настройки игры: { $cause }
error-bad-seats = Число мест в этой игре — от { $least } до { $most }.
error-too-many-players = Игроков больше, чем мест за столом ({ $seats }).
error-too-few-players = Чтобы начать, нужно не меньше { $least } игроков.
error-seated-twice = У игрока { $name } уже есть место за этим столом.
error-bad-player-name = У каждого игрока должно быть имя длиной от 1 до { $limit } символов.
error-no-bots = В этой игре нет ботов.
error-cannot-be-rated = Рейтинговой может быть только обычная партия в «Астралиду».
error-rated-members = В рейтинговой партии играют только люди с аккаунтом, без гостей и ботов.
error-practice-needs-bots = За тренировочным столом все места, кроме вашего, занимают боты.
error-device-needs-names = Имена нужны для игры на одном устройстве: на каждое место — имя или бот.
error-import-needs-record = Чтобы загрузить партию, нужна её запись.
error-too-many-open-tables = У вас уже предельное число столов, ждущих игроков ({ $limit }). Сначала начните партию за одним из них или отмените его.
error-too-many-games = У вас уже предельное число незаконченных партий ({ $limit }). Сначала закончите одну из них.
error-too-many-connections = Открыто слишком много страниц сразу: предел — { $limit }.
error-challenge-refused = { $name } не принимает ваши вызовы.
error-not-welcome = Хозяин не пускает вас за свои столы.
error-table-full = За этим столом не осталось мест.
error-table-closed = Партия за этим столом уже началась или отменена.
error-not-host = Это может сделать только хозяин стола.
error-no-rematch = Реванш возможен только после партии, доигранной здесь до конца.

## Playing

error-not-started = Партия ещё не началась.
error-not-playing = Вы не играете за этим столом.
error-not-your-seat = Это не ваше место.
error-not-your-turn = Сейчас не ваш ход.
error-game-over = Партия окончена.
error-stale = С тех пор за столом что-то изменилось. Посмотрите ещё раз и подтвердите ход.
error-other-game = За этим столом играют в другую игру.
error-bad-command = Не удалось прочитать команду: { $cause }

## Time

error-not-an-opponent = Менять время на часах игрока может только соперник, который ещё в игре.
error-cannot-give-time = Часы этого игрока не идут, или у него уже есть 30 дней в запасе.
error-cannot-hurry = Отсчёт семи дней можно запустить только после 30 дней бездействия за столом без ограничения времени.
error-on-holiday = Вы уже в отпуске.
error-holiday-length = В отпуск можно уйти не меньше чем на день и не больше чем на число оставшихся у вас дней ({ $left }).

## Chat, notes and blocking

error-message-empty = Сначала напишите что-нибудь.
error-text-over-limit = Текст слишком длинный: можно не больше { $limit } { $limit ->
    [one] символа
   *[other] символов
}.
error-block-yourself = Себя заблокировать нельзя.
error-too-many-blocks = Вы уже заблокировали предельное число игроков ({ $limit }).

## Astralida

error-bad-rounds = Число кругов в партии — от { $least } до { $most }.
error-bad-purse = В кошельке на старте может быть от 0 до { $most } астралир.
error-bad-sky-date = Для неба нужна дата с 1900 по 2100 год, например 1987-03-21.
error-bad-position = С этой позиции партию продолжить нельзя.
error-bad-die = На кубике выпадает от 1 до 6.
error-out-of-order = Кубик домов бросают один раз за круг, до первого хода.
error-not-your-planet = Это не ваша планета.
error-free-planet-required = Выберите ещё и свободную планету.
error-planet-not-free = Эта планета не свободна.
error-too-early = Прорабатывать аспекты можно с 4-го круга.
error-no-aspect = Между этими планетами нет аспекта.
error-in-exile = Одна из двух планет в изгнании.
error-card-taken = Эта карта уже взята.
error-cannot-afford = У вас не хватает астралир.
error-cards-missing = Чтобы купить планету, нужны обе карты этой пары.

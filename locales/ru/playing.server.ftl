## Home

nav-sign-up = Регистрация
home-eyebrow = Настольная игра об астрологии
home-title = Двигайте планеты. Читайте небо.
home-astralida-gist = Ведите свою планету по Зодиакальному Кругу, получайте астралиры за её аспекты и прорабатывайте их, чтобы собрать карты. От двух до девяти игроков, за один вечер или по одному ходу в день.
home-sympathia-gist = Сочините вместе историю об оккультных науках. Карты Таро, черты персонажа и небо этого дня решают исход каждой сцены, пока кто-то один не обретёт власть над всеми остальными.
home-play-bot = Сыграть с ботом
home-learn = Научиться за пять минут
home-no-account = Регистрация не нужна.
home-with-people = Или сыграйте с людьми
home-sky = Настоящее небо сегодня
home-how = Как идёт игра
home-move = Ходите
home-move-text = Кубик двигает вашу планету и одну свободную. В одних знаках планета набирает силу, в других попадает в изгнание.
home-earn = Зарабатывайте
home-earn-text = Планеты под нужным углом образуют аспекты. Трины и секстили приносят астралиры, квадраты и оппозиции их отнимают.
home-collect = Собирайте
home-collect-text = Проработайте аспект и заберите его карту — один из девяноста коротких уроков традиции. Побеждает тот, у кого карт больше.
home-cards = Читать карты
home-board = Свободная доска
home-second-game = Вторая игра, повествовательная
home-start-story = Начать историю
home-awaiting = { $count ->
    [0] Сейчас ход не за вами
    [one] Вас ждёт { $count } партия
    [few] Вас ждут { $count } партии
   *[many] Вас ждут { $count } партий
}
home-back = С возвращением
home-demo = Один ход на сегодняшнем небе
home-demo-move = { $planet } ходит
home-demo-earn = { $aspect }: +{ $amount }
home-demo-card = Карта ваша
home-puzzle-gist = Одна позиция и один лучший ход. Найдите его.
home-puzzle-solve = Решить
home-puzzles-all = Все задачи
home-album = Чего не хватает альбому
home-album-planet = Ближе всех к полному набору { $planet }: { $won } из { $all } карт.
home-album-pair = Дополнит пару
home-another = Начать ещё партию

## Lists

games-your-move = Ваш ход
games-their-move = Ход соперников
games-challenges = Вам бросили вызов
games-open = Ещё не начаты
games-finished = Завершённые
games-older = Более ранние партии
games-none = Партий пока нет. С кем сыграем?
games-guest = Вы играете как гость, поэтому ваши партии доступны только в этом браузере.
games-sign-up = Зарегистрируйтесь, чтобы их сохранить
games-visitor = Если у вас есть аккаунт, ваши партии ждут вас там.
games-history = История партий
games-leaderboard = Таблица лидеров
games-import = Загрузить партию
games-round = круг { $round } из { $rounds }
games-left = ещё { $time }
games-just-now = меньше часа назад
games-hours-ago = { $hours ->
    [one] { $hours } час назад
    [few] { $hours } часа назад
   *[many] { $hours } часов назад
}
games-days-ago = { $days ->
    [one] { $days } день назад
    [few] { $days } дня назад
   *[many] { $days } дней назад
}
lobby-open = Открытые столы
lobby-none = Сейчас никто не ищет соперников.
lobby-be-first = Откройте свой стол
lobby-meanwhile = А пока:
lobby-watch = Партии для зрителей
lobby-story = Или начните историю в «Симпатии»
lobby-seated = К вашему столу

## A table’s terms

terms-rounds = { $rounds ->
    [one] { $rounds } круг
    [few] { $rounds } круга
   *[many] { $rounds } кругов
}
terms-minutes = { $minutes ->
    [one] { $minutes } минута
    [few] { $minutes } минуты
   *[many] { $minutes } минут
}
terms-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}
terms-none = Без срока
terms-limit = { $limit } на ход
terms-no-limit = Без срока на ход
terms-kind = { $kind ->
    [practice] Тренировка
    [solo] В одиночку
    [one-device] Одно устройство
   *[imported] Загруженная
}
terms-rated = Рейтинговая
terms-public = Открытая
terms-even-planets = Равные планеты
terms-short-exile = Короткое изгнание
terms-sky = Небо { real-sky-long-date }

## A new table

new-title = Новый стол
new-game = Игра
new-game-kind = { $game ->
    [sympathia] История, которую сочиняют вместе
   *[astralida] Настольная игра аспектов
}
new-company = С кем играем?
new-with = { $with ->
    [anyone] С кем угодно
    [bots] С ботами
    [alone] В одиночку
    [device] Рядом
   *[friends] С друзьями
}
new-with-hint = { $with ->
    [anyone] Стол виден всем в списке
    [bots] Начать сразу, семь уровней
    [alone] Начать сразу, против двух или трёх соперников
    [device] По очереди на одном устройстве
   *[friends] По ссылке или вызовом по имени
}
new-seats = Мест за столом, включая ваше
new-level = Уровень ботов
new-practice = Тренировка
new-practice-hint = С подсказками и возвратом ходов, но без карт в альбом.
new-names = Имена
new-player = Игрок { $number }
new-challenge = Вызвать по имени (необязательно)
new-challenge-hint = Для остальных мест вы получите ссылку-приглашение.
new-limit = Время на ход
new-limit-hint = Перед концом срока придёт напоминание, а один пропущенный ход не означает поражения.
new-rounds = Кругов
new-sky = Начальное положение планет
new-sky-from = { $sky ->
    [today] Небо сегодня
    [date] Небо на дату
   *[drawn] По жребию
}
new-sky-date = Дата
new-sky-date-hint = С 1900 по 2100 год. Дату увидят все за столом.
new-more = Другие настройки
new-public = Открытый стол
new-public-hint = Любой может смотреть игру или занять свободное место.
new-rated = Рейтинговая партия
new-rated-hint = Идёт в зачёт рейтинга. Без гостей и ботов.
new-even-planets-hint = Менее удачливые планеты начинают с большей суммой.
new-short-exile-hint = Перевёрнутая фишка возвращается из изгнания и тогда, когда проходит через свою обитель.
new-purse = В кошельке на старте
new-purse-hint = С другой суммой карты не попадают в альбом.
new-other-rounds = Другое число кругов
new-other-rounds-hint = От 1 до 360. Если больше 36, карты не попадают в альбом.
new-submit = Создать стол

## The waiting room

table-title = Ваш стол
table-menu-close = Закрыть
table-rules = Правила
table-record = Скачать запись
table-commitment = Все броски и перетасовки были определены в начале партии зерном с таким SHA-256:
room-waiting = Ждём игроков
room-invited = { $host } приглашает вас сыграть
room-challenged = { $host } бросает вам вызов
room-withdrawn = { $why ->
    [withdrawn] Хозяин отменил этот стол
    [declined] Вызов отклонён
    [lapsed] Стол не дождался игроков
   *[other] Этот стол отменён
}
room-full = Все места здесь заняты или обещаны
room-rematch = { $host } предлагает вам реванш
room-invitation-closed = Приглашение больше не действует
room-begun-without-you = Приглашение уже не действует: партия началась без вас. За ней можно наблюдать.
games-unread-chat = Новое сообщение
room-to-lobby = Найти другую партию
room-invite = Пригласите игроков
room-invite-hint = Любой, кто откроет ссылку, сможет занять место, даже без аккаунта.
room-seat-host = хозяин стола
room-seat-challenged = ждём ответа
room-seat-empty = Свободное место
room-starts-when-full = Партия начнётся, когда будут заняты все места. Держать страницу открытой не нужно.
room-starts-live = Партия начнётся, когда будут заняты все места, а отсчёт времени — когда все соберутся. Стол закроется через пять минут после того, как хозяин уйдёт с этой страницы.
seating-join = Занять место
seating-sign-up = Зарегистрироваться и играть
seating-as-guest = Играть как гость
seating-have-account = Уже есть аккаунт?
seating-sign-in = Войти и занять место
seating-accept = Принять
seating-decline = Отклонить
seating-add-bot = Посадить бота
seating-start = Начать с теми, кто есть
seating-leave = Встать из-за стола
seating-withdraw = Отменить стол

## Holidays and blocking

holiday-title = Отпуск
holiday-about = Отпуск останавливает ваши часы за всеми столами, где счёт идёт на дни. Другие игроки это видят.
holiday-left = Осталось дней: { $left } из { $total } в год.
holiday-until = Вы в отпуске. Он закончится:
holiday-days = Сколько дней, начиная с этой минуты
holiday-take = Уйти в отпуск
holiday-end = Вернуться сейчас
blocked-title = Заблокированные игроки
blocked-about = Они не могут бросать вам вызов и садиться за ваши столы, а их сообщений в чате вы не видите.
blocked-name = Имя игрока
blocked-guests = Заблокированные гости
blocked-add = Заблокировать
blocked-undo = Разблокировать

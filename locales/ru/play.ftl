## Поле

play-wheel = Зодиакальный Круг. Всё, что на нём показано, есть в разделе «Доска в виде таблицы».
play-sky-table = Доска в виде таблицы
play-round = Круг
play-legend-pays = приносит
play-legend-costs = отнимает
play-die = На кубике { $pips }

## Выбор хода

play-turn = Ход
play-your-turn = Ваш ход
play-turn-of = Ходит { $name }
play-pick-own = Какой из своих планет пойти
play-pick-free = Выберите свободную планету
play-prospect =
    приносит { $earned }, отнимает { $paid }{ $cards ->
        [0] {""}
        [one] , позволяет взять карту
        [few] , даёт на выбор { $cards } карты
       *[many] , даёт на выбор { $cards } карт
    }{ $planets ->
        [0] {""}
       *[other] , позволяет купить планету
    }
play-preview = Что даст этот ход
play-no-aspects = При таком ходе аспектов нет.
play-no-aspects-yet = Пока аспектов нет. Выберите свободную планету.
play-prospect-help = Что значат числа
play-work = Проработка аспекта
play-work-early = Доступна с { $round }-го круга: вы платите двойную стоимость аспекта и берёте его карту.
play-work-no-aspect = Нужен аспект планеты, которой вы ходите.
play-buy = Покупка планеты
play-buy-how = Нужны обе карты её пары с планетой, которой вы ходите, и { $price } астралир.
play-pass = Не в этот ход
play-held-by = Этой картой владеет { $name }.
play-subject = { planet-name }
play-in-exile = { play-subject } в изгнании.
play-cannot-afford = В кошельке не хватит астралир.
play-new-card = Такой в вашем альбоме нет
play-purse-after = У вас останется { $purse }.
play-confirm = Сделать ход
plan-die = Выберите бросок

## Расчёт

play-sum-exile = изгнание: { $place }
play-sum-flipped = { planet-name } белой стороной вверх
play-sum-undoubled = в изгнании удвоений нет
play-sum-void = в изгнании напряжённый аспект не действует
play-to-bank = в кассу
play-to-player = получает { $name }
play-to-oneself = в свой же кошелёк
play-short = { $payee }, больше в кошельке нет

## Игроки и карты

play-seats = Игроки
play-you = вы
play-resigned = вне игры
play-cards =
    { $count ->
        [0] Карт нет
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
play-card = Карта аспекта
play-won = Карта ваша
play-won-new = Карта ваша, и в альбоме такой ещё не было
play-close = Вернуться к столу

## Журнал

play-since = После вашего хода
play-latest = Последние ходы
play-replay = Показать на доске
play-log = Вся партия
play-show = Показать
play-log-houses =
    Круг { $round }: кольцо поворачивается на { $pips } { $pips ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }.
play-log-throws = { $name } выбрасывает { $pips }.
play-log-resigns = { $name } сдаётся.
play-log-origin = { $origin ->
    [order] по поручению
    [forced] единственный ход
   *[deadline] время вышло
}
play-log-enters = { play-subject } входит { sign-into }
play-log-advances = { play-subject } остаётся { sign-in }
play-log-own = { $travel }, { $numeral } дом.
play-log-exiled = Это изгнание: фишка ложится белой стороной вверх.
play-log-restored = Изгнание окончено: фишка переворачивается обратно.
play-log-settles = Аспекты: { $payments }.
play-log-works = Проработка за { $price }: { $card }.
play-log-buys = Покупает { planet-object } за { $price }.
play-announce-turn = Ваш ход. На кубике { $pips }.
play-announce-over = Партия окончена.

## Начало и конец

play-setup = Как началась партия
play-setup-draw = Каждый тянет планету и бросает кубик за право первого хода.
play-setup-first = { $name } выбрасывает больше всех и начинает каждый круг.
play-you-win = Вы победили
play-wins = Побеждает { $name }
play-shared-win = Общая победа
play-final-score = Итог партии
play-score-rank = Место
play-score-player = Игрок
play-score-cards = Карты
play-score-wealth = Капитал
play-score-how = Побеждает тот, у кого больше карт. При равенстве решает капитал: кошелёк и по { $price } за каждую планету.

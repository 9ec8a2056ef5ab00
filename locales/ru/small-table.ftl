## Стол на маленьком экране

play-details = Расчёт
play-seats-sheet = Игроки и их карты
play-sound = Звук
play-which-planet = Какая планета?
play-pick-prompt = Выберите свободную планету здесь или на доске.
play-nothing-to-settle = Этот ход ничего не приносит и не отнимает.
play-pick-brief =
    { $field ->
        [planet] Своя
       *[free] Свободная
    }
play-take-brief = Взять
play-buy-brief = Купить
play-pass-brief =
    { $field ->
        [buy] Пас
       *[work] Без карты
    }

## Чем для вас обернулись чужие ходы

since-pays-you = { $name } платит вам { $amount }.
since-takes = { $name } берёт карту «{ $card }».
since-buys = { $name } покупает { planet-object }.
since-moves =
    { $name } двигает { planet-object }{ $purse ->
        [gains] {" "}и получает { $amount }
        [loses] {" "}и теряет { $amount }
       *[same] {" "}и остаётся при своих
    }.
since-ring =
    Поворот кольца { $way ->
        [in] отправляет { planet-object } в изгнание
       *[out] возвращает { planet-object } из изгнания
    }.

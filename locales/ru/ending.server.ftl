## Кто победил и почему

ending-by-cards =
    { $side ->
        [won] Вы победили
       *[other] Побеждает { $name }
    }: { $cards } { $cards ->
        [one] карта
        [few] карты
       *[many] карт
    }{ $side ->
        [lost] , а у вас { $fewer }
       *[other] {" "}против { $fewer }
    }.
ending-by-wealth =
    Карт поровну, и { $side ->
        [won] вы побеждаете по капиталу: { $wealth } против { $less }.
        [lost] по капиталу побеждает { $name }: { $wealth }, а у вас { $less }.
       *[other] по капиталу побеждает { $name }: { $wealth } против { $less }.
    }
ending-by-resignation =
    { $side ->
        [won] Вы победили: соперников не осталось.
        [lost] Вы сдались, и побеждает { $name }.
       *[other] Побеждает { $name }: соперников не осталось.
    }
ending-by-tie = Поровну и карт, и капитала, поэтому победу делят { $names }.

## Карты

ending-your-cards =
    Ваши карты{ $new ->
        [0] {""}
       *[other] {" "}· новых: { $new }
    }
ending-cards-of = { $name }: взятые карты
ending-album = { $held }/{ $all }

## Что решило исход

ending-turn-title = Что решило исход
ending-analysing = Разбираем партию…
ending-turn =
    Круг { $round }: { $who ->
        [you] вы выбрасываете
       *[other] { $name } выбрасывает
    } { $pips }{ $deed ->
        [card] {" "}и { $who ->
            [you] берёте
           *[other] берёт
        } карту «{ $card }».
        [slip] {" "}и { $who ->
            [you] упускаете
           *[other] упускает
        } лучший ход.
        [unlucky] , и толку от этого броска мало.
       *[good] {" "}и { $who ->
            [you] укрепляете
           *[other] укрепляет
        } позицию.
    }
ending-swing =
    { $who ->
        [you] Ваши шансы на победу
       *[other] Шансы будущего победителя
    } растут с { $from }% до { $to }%.
ending-see-turn = Посмотреть этот ход
ending-review = Открыть разбор
ending-luck =
    { $share ->
        [none] Дело не в удаче: партию выиграли более точные ходы.
        [all] В этой победе больше удачи, чем расчёта.
       *[some] Удачи в этой победе около { $percent }%, остальное — более точные ходы.
    }

## Что дальше

ending-next-standings = Посмотреть итоги дня
ending-next-play = Сыграть свою партию
ending-next-rung = Следующий соперник: { $bot }
ending-next-missed =
    Найти { $count ->
        [1] упущенную карту
        [one] { $count } упущенную карту
        [few] { $count } упущенные карты
       *[many] { $count } упущенных карт
    }
ending-next-daily = Сыграть партию дня
ending-next-puzzle = Решить задачу
ending-guest = Ваша партия и карты привязаны только к этому браузеру.
ending-sign-up = Зарегистрируйтесь, чтобы их сохранить

## Предпросмотр ссылки

ending-preview-title = Партия в Астралиду: { $players }
ending-preview-alt = Доска в конце партии и карты победителя

error-no-ending = Эта партия не доиграна.

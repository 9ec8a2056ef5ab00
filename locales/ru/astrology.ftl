## Планеты

planet-name =
    { $planet ->
        [sun] Солнце
        [moon] Луна
        [mercury] Меркурий
        [venus] Венера
        [mars] Марс
        [jupiter] Юпитер
        [saturn] Сатурн
        [uranus] Уран
        [neptune] Нептун
       *[pluto] Плутон
    }
planet-object =
    { $planet ->
        [moon] Луну
        [venus] Венеру
       *[other] { planet-name }
    }
planet-with =
    { $planet ->
        [sun] с Солнцем
        [moon] с Луной
        [mercury] с Меркурием
        [venus] с Венерой
       *[other] с { planet-name }ом
    }
planet-in-sign = { planet-name } { sign-in }
planet-in-house = { planet-name } { house-in }

## Знаки и дома

sign-name =
    { $sign ->
        [aries] Овен
        [taurus] Телец
        [gemini] Близнецы
        [cancer] Рак
        [leo] Лев
        [virgo] Дева
        [libra] Весы
        [scorpio] Скорпион
        [sagittarius] Стрелец
        [capricorn] Козерог
        [aquarius] Водолей
       *[pisces] Рыбы
    }
sign-in =
    { $sign ->
        [aries] в Овне
        [taurus] в Тельце
        [gemini] в Близнецах
        [cancer] в Раке
        [leo] во Льве
        [virgo] в Деве
        [libra] в Весах
        [scorpio] в Скорпионе
        [sagittarius] в Стрельце
        [capricorn] в Козероге
        [aquarius] в Водолее
       *[pisces] в Рыбах
    }
sign-into =
    { $sign ->
        [leo] во Льва
        [virgo] в Деву
       *[other] в { sign-name }
    }
element-name =
    { $element ->
        [fire] огонь
        [earth] земля
        [air] воздух
       *[water] вода
    }
house-name = { $numeral } дом
house-in =
    { $numeral ->
        [II] во II доме
       *[other] в { $numeral } доме
    }

## Aspects and dignities

aspect-name =
    { $aspect ->
        [conjunction] соединение
        [sextile] секстиль
        [square] квадрат
        [trine] трин
       *[opposition] оппозиция
    }
character-name =
    { $character ->
        [harmonious] гармоничный
       *[tense] напряжённый
    }
dignity-name =
    { $dignity ->
        [domicile] обитель
        [exaltation] экзальтация
        [triplicity] триплицитет
        [term] терм
        [face] фас
        [fall] падение
        [exile] изгнание
       *[peregrine] перегрин
    }
nature-name =
    { $nature ->
        [benefic] добрая
        [neutral] нейтральная
       *[malefic] злая
    }

## Карты и деньги

card-name = { $first } — { $second }, { character-name } аспект
astralirs =
    { $count ->
        [one] { $count } астралира
        [few] { $count } астралиры
       *[many] { $count } астралир
    }

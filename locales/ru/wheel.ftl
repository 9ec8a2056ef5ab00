## Круг в виде текста

wheel-planet = Планета
wheel-place = Место
wheel-strength = Сила
wheel-aspects = Аспекты
wheel-houses = Где начинаются дома
wheel-flipped = белой стороной вверх
wheel-in-exile = в изгнании
wheel-aspect =
    { $character ->
        [tense] { $first } — { $second }: отнимает { $value }
       *[harmonious] { $first } — { $second }: приносит { $value }
    }

## Подсказки к терминам

wheel-read-more = Подробнее
wheel-fact-dignity = { $dignity }: { $list }
wheel-fact-nature = { $nature } планета
wheel-fact-element = стихия: { $element }
wheel-fact-strength = сила: { $strength }
wheel-fact-apart =
    { $cells ->
        [0] в одной клетке
       *[many] на расстоянии { $cells } клеток
    }
wheel-fact-squared = стоимость — сумма двух сил, возведённая в квадрат
wheel-fact-doubled = стоимость — удвоенная сумма двух сил
wheel-notion =
    { $notion ->
        [die] Кубик
        [round] Круг
        [prospect] Что даст этот выбор
       *[money] Астралиры
    }
wheel-notion-gist =
    { $notion ->
        [die] На столько клеток идут ваша планета и свободная. В начале круга кубик вместо этого поворачивает кольцо знаков.
        [round] В каждом круге знаки поворачиваются, и каждый делает ход. После последнего побеждает тот, у кого больше карт.
        [prospect] Число с плюсом вы получите, с минусом — заплатите. В углу указано, сколько карт можно будет взять и сколько планет купить.
       *[money] Деньги игры. Гармоничные аспекты их приносят, напряжённые отнимают, а тратят их на проработку и на планеты.
    }

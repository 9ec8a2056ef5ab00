review-title = Разбор: { $players }
review-heading = Разбор
review-to-table = К столу
review-look-again = Обновить
review-moves = Ходы

## Графики

review-charts = Партия в графиках
review-chart-chances = Шансы
review-chart-cards = Карты
review-chart-purses = Астралиры
review-chart-label = { $chart } по ходу партии. В конце: { $ends }.

## Один ход

review-best = Хода сильнее не нашлось
review-good = Хороший ход
review-slip = { $slip ->
    [inaccuracy] Неточность
    [mistake] Ошибка
   *[blunder] Зевок
}
review-and = и
review-aspect = { $aspect ->
    [opposition] оппозицию
   *[other] { aspect-name }
} { $first } — { $second }
review-instead = Сильнее было { $steps }.
review-hint-turn = Мастер советует { $steps }.
review-steps = { $first }, а затем { $last }
review-step-move = передвинуть { $planets }
review-step-same-move = пойти так же
review-step-card = взять карту «{ $card }» за { $price }
review-step-buy = купить { planet-object }
review-step-keep = ничего не тратить
review-even = Второй по силе ход почти не хуже.
review-forced = Другого хода нет.
# Подсказку сравнивают со вторым по силе ходом, а лучший ход — со сделанным.
review-why = { $when ->
    [past] Это
   *[now] По сравнению со вторым по силе ходом это
} { $effect }
review-buys = { $when ->
    [past] дало бы
   *[now] даёт
} на одну планету больше.
review-takes-card = { $when ->
    [past] дало бы
   *[now] даёт
} на одну карту больше.
review-completes-pair = { $when ->
    [past] дало бы
   *[now] даёт
} вторую карту пары, без которой не купить { planet-object }.
review-saves = { $when ->
    [past] сократило бы траты и оставило бы
   *[now] сокращает траты и оставляет
} в кошельке на { $count ->
    [one] { $count } астралиру
   *[other] { astralirs }
} больше.
review-earns = { $when ->
    [past] оставило бы
   *[now] оставляет
} в кошельке { $to } вместо { $from }.
review-withholds = { $when ->
    [past] оставило бы
   *[now] оставляет
} в кошельке соперника ({ $name }) { $to } вместо { $from }.
review-promises = { $when ->
    [past] подняло бы
   *[now] поднимает
} ожидаемый доход следующего хода примерно на { $sum }.
review-hinders = { $when ->
    [past] снизило бы
   *[now] снижает
} ожидаемый доход соперника ({ $name }) на следующем ходу примерно на { $sum }.
review-avoids-exile = { $when ->
    [past] избавило бы
   *[now] избавляет
} { planet-object } от долгого изгнания.
review-opens = { $when ->
    [past] дало бы
   *[now] даёт
} { $aspect } с доходом { $value }.
review-avoids = { $when ->
    [past] позволило бы
   *[now] позволяет
} не платить { $value } за { $aspect }.
review-prepares = { $when ->
    [past] подняло бы
   *[now] поднимает
} шанс взять карту следующим ходом с { $from } до { $to } %.
review-denies = { $when ->
    [past] снизило бы
   *[now] снижает
} шанс соперника ({ $name }) взять карту следующим ходом с { $from } до { $to } %.
review-position = { $when ->
    [past] дало бы
   *[now] даёт
} лучший итог в пробных продолжениях партии, хотя одной явной причины нет.
review-gain = Разница в шансах на победу — примерно { $points ->
    [one] { $points } пункт
    [few] { $points } пункта
   *[many] { $points } пунктов
}.
review-die-luck = { $luck ->
    [good] Удачный бросок: { $name } получает
   *[bad] Неудачный бросок: { $name } теряет
} { $points ->
    [one] { $points } пункт
    [few] { $points } пункта
   *[many] { $points } пунктов
} в шансах на победу.

## Вся партия

review-points = Переломные моменты
review-no-points = Ни один ход не переломил эту партию: всё решалось постепенно.
review-point-card = Взята карта «{ $card }».
review-swing = { $from } % → { $to } %
review-luck-and-skill = Удача и мастерство
review-luck = Броски
review-choices = Решения
review-slips = { $slip ->
    [inaccuracy] { $count ->
        [one] { $count } неточность
        [few] { $count } неточности
       *[many] { $count } неточностей
    }
    [mistake] { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
   *[blunder] { $count ->
        [one] { $count } зевок
        [few] { $count } зевка
       *[many] { $count } зевков
    }
}
review-luck-how = В пунктах шансов на победу, в сумме за партию. Броски: сколько дал или отнял каждый бросок по сравнению со средним. Решения: сколько потеряно по сравнению с лучшими ходами, которые находит бот Мастер.

## Кости

review-dice = Честно ли выпадал кубик?
review-dice-match = { $count ->
    [0] Из зерна этой партии не сделано ни одного броска.
   *[other] Все броски сходятся с зерном партии. Проверено: { $count }.
}
review-dice-proves = До первого броска сайт показал отпечаток тайного числа — зерна. Каждый бросок вычисляется из зерна, и теперь оно раскрыто. Значит, броски были определены заранее и ничьи решения на них не повлияли.
review-dice-imported = В записи есть зерно и его отпечаток, и каждый бросок вычисляется из них. Но считать броски определёнными заранее можно, только если вы видели этот отпечаток до начала партии.
review-dice-inherited = Расстановка и броски до развилки взяты из другой партии и здесь не проверяются.
review-dice-proves-not = Честности администратора сайта это не доказывает: он мог подобрать зерно или показать его игроку. Боты и анализ зерна не видят.
review-dice-no-seed = В этой записи нет зерна, поэтому о её бросках ничего сказать нельзя.
review-dice-yourself = Проверить самостоятельно
review-dice-commitment = Отпечаток (SHA-256 зерна)
review-dice-seed = Зерно
review-dice-command = Скачайте запись и выполните:

## Альбом

album-title = Альбом
album-lead = У каждой пары планет две карты: гармоничная и напряжённая. Проработайте аспект в партии — и его карта останется у вас навсегда.
album-views = Вид альбома
album-triangle = Треугольник
album-gallery = Галерея
album-triangle-caption = Каждая планета завершает строку и начинает столбец. На пересечении лежат карты этой пары: гармоничная в светлой рамке, напряжённая — в тёмной.
album-none-yet = Читать можно все карты. Своих у вас пока нет.
album-learn = Научиться играть
album-progress = Собрано карт аспектов: { $won } из { $all }
album-filters = Какие карты показать
album-all = Все
album-won = Полученные
album-times =
    { $count ->
        [few] Получена { $count } раза.
       *[other] Получена { $count } раз.
    }
album-first = Впервые — { real-sky-long-date }, в { $round }-м круге этой партии
album-kin = Родственные карты
album-whole = Весь альбом
album-nature = природа
album-planets = планеты
album-won-by = аспекты

## Словарь

diagram-label = Зодиакальный Круг; описание — в подписи
glossary-title = Словарь
glossary-lead = Знаки, дома, аспекты и достоинства: что видит в них традиция и что они значат в игре.
glossary-shelf =
    { $shelf ->
        [signs] Знаки
        [houses] Дома
        [aspects] Аспекты
       *[dignities] Достоинства
    }
glossary-sign =
    { $element ->
        [fire] Огненный
        [earth] Земной
        [air] Воздушный
       *[water] Водный
    } знак и его управители — планеты, для которых он обитель.
glossary-house = Место дома на внешнем кольце и его управители. По ходу игры через дом проходят разные знаки.
glossary-aspect =
    { $cells ->
        [0] Солнце и Юпитер в одной клетке.
       *[other] От Солнца до Юпитера { $cells } клеток, то есть { $degrees }°.
    }
glossary-dignity = Каждая из показанных планет стоит в знаке, где у неё это достоинство.

## Календарь и небо

story-date = { story-weekday }, { story-day } { story-month } { $year } года
story-day = { $day }
story-weekday =
    { $ruler ->
        [moon] Понедельник
        [mars] Вторник
        [mercury] Среда
        [jupiter] Четверг
        [venus] Пятница
        [saturn] Суббота
       *[sun] Воскресенье
    }
story-month =
    { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
story-phase =
    { $phase ->
        [new] Новолуние
        [waxing-crescent] Молодая Луна
        [first-quarter] Первая четверть
        [waxing-gibbous] Прибывающая Луна
        [full] Полнолуние
        [waning-gibbous] Убывающая Луна
        [last-quarter] Последняя четверть
       *[waning-crescent] Старая Луна
    }
story-sky-label = { $sun }. { $phase }. Планета дня: { $planet }.

## Летопись

story-turn = Ход { $turn }
story-narrator = Рассказчик
story-quoted = «{ $text }»
story-setback = невезение
story-the-story = история
story-the-world = мир
story-bond = { $holder } → { $subject }
story-acts = действует
story-acts-against = действует; противник — { $name }
story-resists = противится
story-replies = подаёт реплику
story-aim = Ради аспекта { $aim }
story-passes = { $name } пасует.
story-stands-aside = { $name } остаётся в стороне.
story-leaves = { $name } покидает историю.
story-cancelled = Действие отменено, ставки возвращены.
story-report = Пожаловаться
story-the-end = Конец
story-last-hands = Карты на руках в конце
story-takes-side =
    { $side ->
        [for] помогает
       *[against] мешает
    }
story-missed =
    { $step ->
        [tell] { $name } пропускает срок и пасует.
        [answer] { $name } пропускает срок и остаётся в стороне.
        [reply] { $name } пропускает срок реплики.
        [rule] Рассказчик пропускает срок, и все заявки остаются в силе, но небо и черты вместе дают каждой стороне не больше 3 очков.
       *[narrate] Рассказчик пропускает срок.
    }
story-ending =
    { $count ->
        [0] Персонажей осталось слишком мало, и история кончается без победителя.
        [1] { $names } обретает власть над всеми и побеждает.
       *[other] Победу делят: { $names }.
    }
story-earlier =
    { $count ->
        [one] Прочитать начало: { $count } ход
        [few] Прочитать начало: { $count } хода
       *[other] Прочитать начало: { $count } ходов
    }

## Счёт

story-stakes-shown = Ставки открыты
story-gain = Новый аспект: { $phrase } ({ $bond }).
story-difficulty = Сложность
story-base-nobody = Без противника
story-base-undefended = Противник в стороне
story-no-claims = Заявок нет
story-claimed-by = заявляет { $name }
story-claim-planet = Планета: { $planet }
story-claim-moon = Фаза: { $phase }
story-claim-sign = Знак: { $sign }
story-claim-trait = Черта: { $words }
story-claim-face = Карта: { $card }
story-claim-invocation = Призыв: { $aspect } ({ $card })
story-claim-sacrifice = Жертва: { $aspect }
story-verdict-because = { $verdict }: { $reason }
story-outcome =
    { $outcome ->
        [triumph] Триумф
        [progress] Продвижение
       *[failure] Неудача
    }
story-no-gain =
    { $outcome ->
        [progress] { $name } берёт карту.
       *[other] Аспект не достаётся никому.
    }
story-verdict =
    { $verdict ->
        [struck] Вычеркнуто
        [outranked] Аспект служит другому игроку, карта возвращается
        [lapsed] Аспект вышел из истории
       *[capped] Без решения Рассказчика небо и черты дают не больше трёх
    }

## Персонажи

story-cast = Персонажи
story-web-label = У кого на кого есть аспекты. То же сказано в списке ниже.
story-progress = { $held } из { $needed } для победы
story-has-left = вне игры
story-narrated-by = Рассказчик:
story-narrator-rotates = Роль Рассказчика переходит по кругу.
story-narrator-now = Рассказчик этого хода — { $name }.
story-victory =
    { $count ->
        [one] Для победы нужен { $count } аспект на каждого из остальных.
        [few] Для победы нужно по { $count } аспекта на каждого из остальных.
       *[other] Для победы нужно по { $count } аспектов на каждого из остальных.
    }
story-hand-size =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[other] { $count } карт
    }
story-choose-character = { $name }, выберите персонажа
story-choose-character-about = Лист персонажа виден всем. Каждая черта даёт очко действию, к которому подходит.
story-own-character = Свой персонаж
story-borrow = Или возьмите готового персонажа из другой истории: { $title }
story-name = Имя
story-birth-sign = Знак рождения
story-trait = Черта { $number }
story-objective = Цель
story-enter = Войти в историю

## Чей ход

story-your-move =
    { $step ->
        [cast] Ваш ход: выберите персонажа
        [tell] Ваш ход: расскажите о действии или спасуйте
        [answer] Ваш ход: ответьте или останьтесь в стороне
        [reply] Ваш ход: подайте реплику
        [rule] Ваш ход: решите исход действия
       *[narrate] Ваш ход: расскажите, что было дальше
    }
story-waiting =
    { $step ->
        [cast] Ждём выбора персонажа: { $names }
        [tell] Ждём действия или паса: { $names }
        [answer] Ждём ответа: { $names }
        [reply] Ждём реплики: { $names }
        [rule] Ждём решения: { $names }
       *[narrate] Ждём поворота истории: { $names }
    }
story-hand-over = Передайте устройство. Карты откроются, только когда их хозяин попросит.
story-show-hand = Я — { $name } ({ $player })
story-hide-hand = Спрятать мои карты
story-will-rule = Исход действия решит Рассказчик этого хода — { $name }.
story-you-will-rule = Рассказчик этого хода — вы. Вы не участвуете в действии и вынесете решение, когда выскажутся остальные.

## Рассказ

story-tell = Что делает { $name }?
story-tell-about = Расскажите, как вы пытаетесь получить преимущество. Если идей нет, спасуйте и возьмите ещё две карты.
story-tell-label = Ваше действие
story-prose-hint = Пустая строка начинает абзац, *звёздочки* дают курсив. До { $limit } { $limit ->
    [one] символа
   *[other] символов
}.
story-against = Противник
story-against-nobody = Никто (сложность 5)
story-aim-label = Аспект, которого вы добиваетесь: ваша власть в нескольких словах
story-aim-example = обязан мне жизнью
story-ask-reply = Хочу подать реплику, если кто-то ответит
story-act = Действовать
story-pass = Спасовать
story-answer-heading = Чем отвечает { $name }?
story-defend-about = { $actor } действует против вас ради аспекта { $aim }. Оставшись в стороне, вы наберёте 3 очка и ничего не получите. Чтобы уступить, ответьте с пустой ставкой.
story-join-about = { $actor } добивается аспекта { $aim }. Вступите в сцену, чтобы потратить карты за любую из сторон, или останьтесь в стороне.
story-answer-label = Ваше участие в сцене
story-counter-aim-label = Аспект, который вы получите при неудаче противника
story-your-side = Ваша сторона
story-answer = Ответить
story-stand-aside = Остаться в стороне
story-reply-heading = Последнее слово: { $name }
story-reply-about = Дополните рассказ и, если хотите, измените ставку. Чужие ставки пока запечатаны.
story-reply-label = Ваша реплика
story-reply = Подать реплику
story-epilogue-of = Эпилог: { $name }
story-epilogue-about = Если хотите, расскажите, как вы достигаете своей цели: { $objective }.
story-epilogue-label = Ваш эпилог
story-add-epilogue = Добавить эпилог
story-laws = Два закона
story-abstain-about = Мало времени?
story-abstain = Оставаться в стороне от всех действий не против меня
story-abstaining = Вы остаётесь в стороне от всех действий не против вас.
story-take-part = Снова участвовать
story-side =
    { $side ->
        [for] Помочь
       *[against] Помешать
    }

## Ставка

story-stake = Ваша ставка
story-stake-about =
    { $narrator ->
        [oracle] Отметьте всё, что подходит к действию: каждая заявка даёт очко. Небо и черты вместе дают не больше 3.
       *[other] Отметьте всё, что подходит к действию: каждая заявка даёт очко. Ставку никто не увидит, пока не дойдёт до решения.
    }
story-stake-sky = Небо
story-stake-traits = Ваши черты
story-stake-cards = Потратить карты
story-stake-sacrifices = Пожертвовать аспектами, безвозвратно
story-stake-total = Очки:
story-why = { $claim }. Почему? (необязательно)
story-spend-for = { $card }: потратить на
story-its-face = её образ
story-invoke = аспект { $phrase } ({ $bond })
story-sealed-about = Её можно менять, пока очередь не дойдёт до Рассказчика.
story-change-stake = Изменить ставку
story-seal-again = Запечатать заново
story-your-hand = Ваши карты
story-hand-keywords = О чём говорят эти карты
story-hand-secret = Ваши карты видите только вы. Когда история закончится, в её записи откроются карты всех игроков.
story-deck = Таро
story-deck-about = 78 карт «Симпатии». Карту можно потратить ради её образа, если рисунок или ключевые слова подходят к вашему действию.
story-sealed =
    { $count ->
        [one] Ваша ставка запечатана: { $count } очко
        [few] Ваша ставка запечатана: { $count } очка
       *[other] Ваша ставка запечатана: { $count } очков
    }

## Рассказчик

story-rule-heading = Решите исход действия
story-rule-about = Каждая заявка в силе, пока вы её не вычеркнете.
story-rule-about-rotating = Каждая заявка в силе, пока вы её не вычеркнете. Вы лицо заинтересованное, поэтому можете вычеркнуть не больше { $limit } заявок с каждой стороны, всякий раз с объяснением.
story-strike = Вычеркнуть
story-strike-why = Причина, которую увидят все
story-preview = Посмотреть исход
story-would-win = На этом история кончится. Победа: { $names }.
story-reword = Другая формулировка аспекта (необязательно)
story-rule-label = Что происходит
story-rule = Вынести решение
story-narrate-heading = История делает поворот
story-narrate-about = Объявлен пас, поэтому играет Рассказчик. Очки здесь не считают.
story-narrate-label = Событие, знамение или осложнение
story-narrate = Продолжить историю
story-prompts = Нет идей? Вот несколько

## Чтение

story-tools = Чтение
story-read-whole = Читать как книгу
story-step-through = По ходам
story-markdown = Скачать в Markdown
story-record = Скачать запись
story-print = Печать
story-to-table = К столу
story-previous = Назад
story-next = Дальше
story-turn-of = Ход { $turn } из { $last }

## Новая история

story-new-premise = Завязка
story-new-cast = Готовые персонажи: { $names }.
story-new-own = Своя завязка
story-new-title = Название
story-new-text = С чего начинается история
story-new-narrator-hint = У постоянного Рассказчика своё место и нет персонажа. Если роль переходит по кругу, персонаж есть у каждого, а мест не больше шести.
story-new-aspects = Сколько аспектов на каждого нужно для победы
story-new-usual = Как обычно
story-new-aspects-hint = Обычно один. Для двух персонажей — три, а в одиночку против двух соперников — два.
story-new-first-day = Первый день
story-new-first-day-hint = С 1400 по 2200 год. Если не указать, его задаёт готовая завязка, а для своей это сегодня.
story-new-days = Дней за ход
story-new-days-hint = Каждый ход сдвигает календарь, а с ним и небо.
story-narrator-kind =
    { $kind ->
        [host] Я
        [guest] Другой игрок
       *[rotating] Сменный Рассказчик
    }
story-who-narrates =
    { $kind ->
        [host] Рассказчик — хозяин стола. Остальные выберут персонажей в начале игры.
        [guest] Рассказчика определит жребий среди всех, кроме хозяина стола. Остальные выберут персонажей в начале игры.
       *[rotating] Роль Рассказчика переходит по кругу. Персонажей выбирают в начале игры.
    }
story-terms-aspects =
    { $count ->
        [one] { $count } аспект на каждого
        [few] { $count } аспекта на каждого
       *[other] { $count } аспектов на каждого
    }

## В списках партий

story-result-left = Выход из игры
story-result-played = Участие
story-result-no-winner = Без победителя

## Уроки

lessons-title = Уроки для класса
lessons-lead = Вы выводите позицию на большой экран, и все отвечают со своих телефонов. Потом вы открываете ответ и расчёт.
lessons-ready = Готовые уроки
lessons-yours = Ваши уроки
lessons-classes = Ваши занятия
lessons-questions = { $count ->
    [one] { $count } вопрос
    [few] { $count } вопроса
   *[many] { $count } вопросов
}
lessons-teach = Провести урок
lessons-copy = Скопировать, чтобы изменить
lessons-sources = Чтобы добавить вопрос, откройте позицию и нажмите «{ question-from-here }». Подойдёт свободная доска, задача, натальная карта или разбор партии.
lessons-answer = Ответ: { $answer }
lessons-change = Изменить или переставить
lessons-place = Номер
lessons-save = Сохранить
lessons-delete-question = Удалить вопрос
lessons-name = Название урока
lessons-share = По ссылке урок сможет прочитать, провести и скопировать любой
lessons-link = Ссылка на урок
lessons-delete = Удалить урок

## Вопросы

question-from-here = Добавить в урок
question-new = Вопрос для урока
question-about = Тема вопроса
question-subject = { $subject ->
    [value] Стоимость аспекта
    [dignity] Достоинство
    [exile] Изгнание
    [house] Дома
    [move] Лучший ход
   *[aspect] Аспекты
}
question-planet = Планета
question-other = Вторая планета
question-note = Пояснение, которое появится вместе с ответом
question-lesson = В какой урок
question-new-lesson = В новый
question-usual-title = Мой урок
question-add = Добавить вопрос
question-which-turn = Ход
question-game-turn = Круг { $round }, место { $seat }
question-show-turn = Перейти
question-prompt = { $subject ->
    [value] { $first } и { $second }: сколько приносит или стоит их аспект?
    [dignity] { $first }: какое у этой планеты достоинство в её знаке?
    [exile] { $first }: в изгнании или нет?
    [house] { $first }: в каком доме стоит эта планета?
   *[aspect] { $first } и { $second }: какой между ними аспект?
}
question-turn = У вас: { $planets }. На кубике { $pips }.
question-no-aspect = аспекта нет
question-exiled = { $answer ->
    [yes] в изгнании
   *[no] не в изгнании
}
question-apart = { $count ->
    [0] Они стоят на одной клетке.
    [one] Между ними { $count } клетка.
    [few] Между ними { $count } клетки.
   *[many] Между ними { $count } клеток.
}
question-exiled-by = Изгнание: { $causes }.
question-not-exiled = Ни знак, ни дом эту планету не изгоняют, и фишка не перевёрнута.
question-strength = { $place }: { $dignity }, сила { $strength }.

## Занятие

class-status = { $state ->
    [open] Собираемся
    [over] Урок окончен
   *[playing] Вопрос { $number } из { $all }
}
class-waiting = Вы на уроке. Первый вопрос появится здесь.
class-your-answer = { $state ->
    [right] Верно: { $answer }.
    [wrong] На этот раз мимо. Ваш ответ: { $answer }.
   *[open] Ваш ответ: { $answer }. Его ещё можно изменить.
}
class-number = Сколько астралир?
class-send = Ответить
class-answered = Ответили: { $count } из { $all }
class-desk = Пульт преподавателя
class-advance = { $next ->
    [reveal] Открыть ответ
    [next] Следующий вопрос
    [end] Закончить и подвести итоги
   *[begin] Задать первый вопрос
}
class-manage = Ученики и прочее
class-finish = Закончить урок сейчас
class-thanks = Спасибо!
class-pupil = Ученик
class-right = Верно
class-trouble = Что не получилось
class-unanswered = Без ответа
class-by-question = По вопросам

error-not-your-lesson = Менять урок может только автор. Сначала скопируйте его.
error-too-many-lessons = Уроков может быть не больше { $limit }. Сначала удалите какой-нибудь.
error-too-many-questions = Вопросов в уроке может быть не больше { $limit }.
error-one-source = Позиция берётся из чего-то одного: из неба, задачи или партии.
error-question-planets = { $count ->
    [1] Для этого вопроса нужна планета.
   *[other] Для этого вопроса нужны две разные планеты.
}
error-question-has-no-answer = { $subject ->
    [move] Лучший ход есть только в задаче или в сыгранной партии.
   *[value] Между этими планетами нет аспекта, поэтому о стоимости спросить нельзя.
}
error-lesson-empty = В этом уроке пока нет вопросов.
error-not-a-pupil = Вы не участвуете в этом занятии.
error-class-moved-on = Занятие уже ушло вперёд.
error-bad-answer = Выберите один из ответов, а стоимость напишите целым числом.

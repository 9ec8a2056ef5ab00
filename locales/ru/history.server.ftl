## История

history-title = История партий
history-opponent = Соперник
history-game = Игра
history-planet = Ваша планета
history-result = Итог
history-from = С (UTC)
history-to = По (UTC)
history-any = Неважно
history-search = Найти
history-reset = Сбросить
history-none = У вас пока нет завершённых партий.
history-none-found = Ни одна из ваших партий не подходит под этот поиск.
history-newest = К последним партиям
history-older = Более ранние партии
history-export-all = Скачать все мои партии
history-export-found = Скачать все найденные партии
history-record = Запись
history-won = Победа
history-lost = Поражение
history-narrated = Рассказчик
history-place = { $rank }-е место из { $seats }
history-short-day = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
}
history-day = { history-short-day } { $year }

error-bad-day = Дата записывается так: 2031-03-21.
error-days-reversed = Первый день поиска позже последнего.

## Профили и рейтинг

profile-challenge = Бросить вызов
profile-together = Наши партии
profile-rating = Рейтинг
profile-unrated = Рейтинговых партий пока нет.
profile-rated-games = { $count ->
    [one] после { $count } рейтинговой партии
   *[other] после { $count } рейтинговых партий
}
profile-chart = Рейтинг изменился с { $from } до { $to }. Наименьший — { $least }, наибольший — { $most }.
profile-planet = Планета
profile-games = Партии
profile-wins = Победы
profile-cards = Карты
profile-stories = Сыграно историй
profile-narrated = В роли Рассказчика
profile-aspects = Получено аспектов
profile-recent = Последние партии
profile-no-games = Показать нечего. Закрытый стол видят только те, кто за ним играл.

leaderboard-title = Таблица лидеров
leaderboard-place = Место
leaderboard-player = Игрок
leaderboard-provisional = предварительный
leaderboard-empty = Никто ещё не доиграл рейтинговую партию. Первое место свободно.
leaderboard-how = Учитываются только рейтинговые партии в «Астралиду» между людьми. Все начинают с 1500. Пока не сыграно { $games } партий с { $opponents } разными соперниками, рейтинг считается предварительным: он отмечен вопросительным знаком и стоит после остальных.

## Импорт

import-title = Загрузить партию
import-about = Загрузите запись партии с этого или любого другого сайта, чтобы разобрать её. Видеть её будете только вы; карт и рейтинга она не даёт.
import-file = Файл
import-limits = Одна запись или файл со всеми скачанными партиями: до { $records } партий и 8 МиБ, в кодировке UTF-8. Всего можно хранить до { $kept } загруженных партий.
import-paste = Или вставьте запись
import-submit = Загрузить
import-done = Все партии из файла ({ $count }) есть в вашей истории партий.
import-delete = Удалить партию
import-delete-question = Удалить эту загруженную партию?
import-delete-warning = Вместе с ней исчезнут разбор и ваши заметки. Запись можно будет загрузить снова.
import-delete-confirm = Удалить
import-delete-cancel = Оставить
import-deleted = Загруженная партия удалена.
import-record-number = Партия № { $number } в файле.
error-nothing-imported = Ничего не загружено.

error-nothing-to-import = Выберите файл или вставьте запись.
error-too-many-records = В файле больше { $limit } партий. Скачивайте их частями, по датам.
error-too-many-imports = Хранить можно до { $limit } загруженных партий. Сначала удалите ненужные. { error-nothing-imported }
error-not-imported = Удалить можно только загруженную партию.
error-record-in-play = { $place }Эту партию ещё играют. Разобрать её можно будет после окончания. { error-nothing-imported }
error-bad-record = { $place }{ $field ->
    [none] Это не удаётся прочесть как запись партии
   *[other] Поле «{ $field }» в записи отсутствует или неверно
} ({ $detail }). { error-nothing-imported }
error-bad-seed = { $place }{ $event ->
    [none] Зерно в записи не сходится с её отпечатком или расстановкой.
   *[other] Событие { $event } (считая с нуля) не сходится с зерном в записи.
} { error-nothing-imported }
error-illegal-event = { $place }Событие { $event } (считая с нуля) нарушает правила: { $rule ->
    [game-over] партия уже закончилась
    [not-playing] этот игрок не участвует в игре
    [bad-die] на кубике выпадает от 1 до 6
    [out-of-order] оно происходит не в свой черёд
    [not-your-turn] ходить должен другой игрок
    [not-your-planet] игрок двигает не свою планету
    [free-planet-required] нужно передвинуть и свободную планету
    [planet-not-free] у этой планеты есть владелец
    [too-early] аспекты прорабатывают с четвёртого круга
    [no-aspect] между планетами нет аспекта
    [in-exile] одна из двух планет в изгнании
    [card-taken] эта карта уже у кого-то на руках
    [cannot-afford] не хватает астралир
    [cards-missing] для покупки планеты нужны обе карты пары
   *[other] { $detail }
} ({ $rule }). { error-nothing-imported }

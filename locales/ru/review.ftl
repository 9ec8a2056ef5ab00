## Просмотр партии

review-controls = Просмотр партии по ходам
review-scrub = Позиция в партии
review-first = В начало
review-back = Назад
review-play = Воспроизвести
review-pause = Пауза
review-play-key = { $action } (пробел)
review-forward = Вперёд
review-last = В конец
review-start = Начальная расстановка. Листайте партию кнопками или стрелками на клавиатуре либо выберите ход в списке или на графике.
review-round = Круг { $round }
review-show-better = Показать на доске
review-show-played = Показать сделанный ход
review-chances = Шансы на победу
review-percent = { $percent } %
review-try = Сыграть иначе
review-play-on = Доиграть отсюда
review-as = за
review-against = соперник:
review-cut-short = Запись обрывается до конца партии. Из разбора её можно доиграть против ботов.
review-analysing = Идёт анализ партии…

## Тренировка

review-hint = Подсказка
review-take-back = Вернуть ход

error-game-running = Партия ещё идёт. Разобрать её можно будет после окончания.
error-analysis-queue-full = Очередь на анализ заполнена (партий в ней: { $limit }). Попробуйте через минуту.
error-not-practice = Подсказки и возврат хода есть только за тренировочным столом.
error-nothing-to-take-back = Вы ещё не сделали хода, который можно вернуть.

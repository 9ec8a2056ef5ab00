## Задание урока

exercise-you = Вы
exercise-tutor = Наставник
exercise-turn = Ваш ход
exercise-solved = Верно
exercise-missed = Не совсем
exercise-next = Дальше
exercise-again = Ещё раз

## Свободная доска

free-board-wheel = Зодиакальный Круг. Где стоит каждая планета, сказано в таблице на этой странице.
free-board-ascendant = Начало I дома
free-board-back = { $what }: на клетку назад
free-board-on = { $what }: на клетку вперёд
free-board-keep = Сохранить доску в адресе
free-board-totals = { $house } · доход { $earned }, расход { $paid }
free-board-price = карта за { $price }
free-board-no-aspects = Здесь аспектов нет.

error-bad-cell = В этом адресе значение «{ $field }» должно быть номером клетки от 0 до 35.

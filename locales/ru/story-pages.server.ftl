## Длинная история по страницам

story-pages = Страницы
story-read-on = Читать дальше
story-turns-of = Ходы { $first }–{ $last } из { $all }
story-first-page = Начало
story-last-page = Конец
story-whole-for-print = Печать целиком
story-aspects-listed = Показано аспектов: { $listed } из { $all }.
story-aspects-all = Показать все

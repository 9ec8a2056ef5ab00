site-name = Астралида

nav-skip = Перейти к содержимому
nav-main = Разделы
nav-lobby = Играть
nav-games = Мои партии
nav-cards = Карты
nav-learn = Учиться
nav-sign-in = Войти
nav-about = О сайте
nav-rules-astralida = Правила «Астралиды»
nav-rules-sympathia = Правила «Симпатии»
nav-contact = Контакты
nav-privacy = Конфиденциальность
nav-language = Язык
theme-night = Ночная тема
theme-parchment = Тема «Пергамент»

failure-title = { $status ->
    [404] В этой части неба пусто
    [403] Эта дверь закрыта
    [401] Сначала войдите
   *[other] Что-то пошло не так
}
failure-home = На главную
failure-sign-in-for-table = Этот стол закрытый, или такого стола нет. Если вы за ним играете, войдите — и он откроется.

error-bad-request = Не удалось прочитать запрос: { $cause }
error-foreign-origin = Запрос пришёл с другого сайта или с адреса, который не указан как публичный адрес этого сайта.
error-internal = На сайте произошёл сбой. Попробуйте ещё раз.
error-not-found = По этому адресу ничего нет, или у вас нет доступа.
error-offline = Нет связи с сайтом. Проверьте подключение и попробуйте ещё раз.
error-signed-out = Для этого нужно войти.
error-too-large = Запрос больше допустимых { $limit } КиБ.
error-too-slow = Запрос шёл слишком долго.
error-unavailable = База данных сайта сейчас недоступна. Попробуйте чуть позже.

account-name = Имя
account-password = Пароль
account-password-hint = Не меньше { $least } символов. Хорошо подойдут несколько случайных слов.

sign-in-title = Войти
sign-in-submit = Войти
sign-in-forgot = Забыли пароль?
sign-in-no-account = Впервые здесь?

sign-up-title = Создать аккаунт
sign-up-submit = Зарегистрироваться
sign-up-have-account = Уже есть аккаунт?
sign-up-name-hint = Его увидят другие игроки. Любой алфавит, до { $limit } символов.
sign-up-invitation = Код приглашения
sign-up-invitation-hint = На этот сайт попадают по приглашению. Коды выдаёт администратор.
sign-up-no-email = Электронная почта не нужна.
sign-up-keeps-games = Партии, сыгранные в роли гостя, останутся с вами.

error-already-signed-up = В этом браузере только что создан аккаунт. Войдите в него.
error-bad-token = Этот токен API неизвестен или отозван.
error-invitation-needed = Для регистрации нужен действующий код приглашения, которым ещё не пользовались.
error-name-characters = Имя начинается с буквы или цифры и содержит только буквы, цифры, пробелы и знаки _ - . '
error-name-length = В имени должно быть от 1 до { $limit } символов.
error-name-taken = Это имя уже занято.
error-name-reserved = Это имя использует сам сайт. Выберите другое.
error-password-length = В пароле должно быть от { $least } до { $most } символов.
error-sign-in-busy = Сейчас входит слишком много людей сразу. Попробуйте чуть позже.
error-sign-up-closed = Регистрация на этом сайте закрыта.
error-wrong-credentials = Неверное имя или пароль.
error-banned = Администратор сайта заблокировал этот аккаунт.
error-bad-email = Это не похоже на адрес электронной почты. Нужен адрес вида name@example.org, с латинскими буквами до знака @.
error-label-length = В названии токена должно быть от 1 до { $limit } символов.
error-link-expired = Срок действия ссылки истёк, или ею уже воспользовались.
error-no-mail = Этот сайт не отправляет писем.
error-no-such-report = Открытой жалобы с таким номером нет.
error-reason-length = Причина должна быть не длиннее { $limit } символов.
error-too-many-tokens = У аккаунта может быть не больше { $limit } токенов. Сначала отзовите один из них.
error-wrong-password = Текущий пароль введён неверно.
error-wrong-recovery-code = Неверное имя или код восстановления.

account-title = Аккаунт
account-pages = Ваш аккаунт
account-current-password = Текущий пароль
account-signed-in-as = Вы вошли как
account-sign-out = Выйти
account-no-way-back = Если вы сейчас забудете пароль, вернуть доступ не получится.

email-title = Электронная почта
email-about = Указывать необязательно; другие игроки её не увидят. На неё приходят напоминания, что пора ходить, и ссылка для сброса пароля.
email-address = Адрес почты
email-new = Новый адрес почты
email-submit = Отправить ссылку для подтверждения
email-confirmed = Письма приходят на { $address }.
email-awaited = Чтобы подтвердить адрес { $address }, перейдите по ссылке из письма.
email-remove = Удалить адрес
email-confirm-title = Подтвердить адрес
email-confirm-about = После этого на него будут приходить письма о партиях этого аккаунта.
email-confirm-done = Адрес подтверждён.
unsubscribe-title = Отписаться
unsubscribe-about = Письма о ваших партиях перестанут приходить. Сбросить пароль по почте по-прежнему можно.
unsubscribe-done = Писем о ваших партиях больше не будет.

security-title = Безопасность
password-about = После смены пароля вы выйдете на всех остальных устройствах, а токены API и код восстановления перестанут действовать.
password-new = Новый пароль
password-submit = Сменить пароль
password-changed = Пароль изменён. Сеансы на других устройствах завершены, токены API и код восстановления больше не действуют.
recovery-code = Код восстановления
recovery-about = Позволяет один раз задать новый пароль без электронной почты.
recovery-exists = Код у вас уже есть. Новый заменит его.
recovery-make = Создать код восстановления
recovery-write-down = Запишите его и храните в надёжном месте: больше он показан не будет.
sessions-title = Где выполнен вход
sessions-this-one = Это устройство
sessions-unknown-device = Неизвестный браузер
credential-times = Добавлено { $created } · использовано { $used }

recover-title = Забытый пароль
recover-by-mail = По почте
recover-who = Имя или адрес почты
recover-send = Прислать ссылку
recover-sent = Если у этого аккаунта есть подтверждённый адрес, ссылка уже в пути. Она действует один час.
recover-by-code = По коду восстановления
recover-submit = Задать пароль и войти
recover-ends-all = Все сеансы, токены API и код восстановления этого аккаунта перестанут действовать.
recover-otherwise = Кроме того, пароль может сбросить администратор сайта.

tokens-title = Токены API
tokens-yours = Ваши токены
tokens-new = Новый токен
tokens-about = Скрипт, который передаёт его в заголовке «Authorization: Bearer …», играет от вашего имени.
tokens-openapi = Описание API
tokens-label = Название токена
tokens-submit = Создать токен
tokens-copy = Скопируйте токен сейчас: больше он показан не будет.
tokens-revoke = Отозвать

data-title = Ваши данные
data-download-title = Получить копию
data-download-about = Один файл JSON: аккаунт, партии, карты, сообщения, заметки и настройки.
data-download = Скачать все мои данные
data-delete-title = Уйти насовсем
data-delete-about = Вы сдадитесь в незаконченных партиях. Общие партии и ваш вклад в истории останутся у других игроков, но без вашего имени. Ваши сообщения в чате, заметки и всё остальное будут стёрты.
data-delete-sure = Я понимаю, что это необратимо
data-delete = Удалить мой аккаунт

ago-just-now = только что
ago-minutes = { $count } { $count ->
    [one] минуту
    [few] минуты
   *[many] минут
} назад
ago-hours = { $count } { $count ->
    [one] час
    [few] часа
   *[many] часов
} назад
ago-days = { $count } { $count ->
    [one] день
    [few] дня
   *[many] дней
} назад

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
error-password-length = В пароле должно быть от { $least } до { $most } символов.
error-sign-in-busy = Сейчас входит слишком много людей сразу. Попробуйте чуть позже.
error-sign-up-closed = Регистрация на этом сайте закрыта.
error-wrong-credentials = Неверное имя или пароль.
error-banned = Администратор сайта заблокировал этот аккаунт.

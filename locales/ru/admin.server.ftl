admin-title = Управление
admin-banner-label = Объявление
admin-next-page = Следующая страница
admin-guest = Гость #{ $number }
admin-deleted-account = удалённый аккаунт
admin-tag-operator = администратор
admin-tag-banned = заблокирован
admin-tag-reported = жалоба
admin-name-was-hidden = Администратор сайта скрыл ваше имя, и другие игроки видят вас как { $name }. Входите по-прежнему под именем, которое выбрали сами.

error-operators-only = Это доступно только администраторам сайта.
error-command-line-only = Всё, что касается аккаунта или прав администратора, делается на сервере командой «astralida user».
error-not-an-operator = Этот игрок не администратор.
error-guest-has-no-password = У гостя нет пароля, сбрасывать нечего.
error-bad-hours = Укажите число часов от 1 до { $most }.
error-bad-report = Укажите, на что жалуетесь: стол и номер для «chat» и «event», стол для «premise», имя для «name».

## Health

admin-health = Состояние
admin-all-well = С сервером всё в порядке.
admin-reports-waiting = { $count ->
    [one] Вашего решения ждёт { $count } жалоба
    [few] Вашего решения ждут { $count } жалобы
   *[many] Вашего решения ждут { $count } жалоб
}
admin-problem = { $problem ->
    [no-writes] Ничего не сохраняется
    [low-disk] Диск почти заполнен
    [no-backup] Резервной копии ещё нет
    [old-backup] Последней резервной копии больше недели
    [mail-fails] Письма не уходят
   *[push-fails] Push-уведомление не дошло
}
admin-remedy = { $problem ->
    [no-writes] Ходы игроков не принимаются. Проверьте, есть ли место на диске и работает ли база данных. Как только запись станет возможна, сайт восстановится сам.
    [low-disk] Когда место кончится, ходы перестанут сохраняться. Перенесите старые резервные копии с этого диска или увеличьте его.
    [no-backup] Если диск откажет, пропадут все аккаунты и партии. Выполните на сервере эту команду с тем же --database, что у сайта, и скопируйте файл на другую машину.
    [old-backup] Всё, что сыграно с тех пор, пропадёт вместе с диском. Выполняйте на сервере эту команду, лучше каждую ночь, и копируйте файл на другую машину.
    [mail-fails] Прочтите последнюю ошибку ниже, проверьте сервер, имя и пароль в --smtp-url, перезапустите сайт и отправьте себе пробное письмо.
   *[push-fails] Обычно это проходит само. Если нет, проверьте, что сервер выходит в интернет без прокси.
}
admin-server = Сервер
admin-version = Версия
admin-database = База данных
admin-free-disk = Свободно на диске
admin-disk-unknown = Известно только серверу базы данных
admin-last-backup = Резервная копия
admin-never = Ещё не делалась
admin-megabytes = { $size } МБ
admin-gigabytes = { $size } ГБ
admin-sending = Почта и push-уведомления
admin-outbox = Ждут отправки
admin-outbox-empty = Очередь пуста
admin-outbox-waiting = { $count }; самое раннее добавлено { $when }
admin-last-error = Последняя ошибка
admin-outbox-no-error = Ошибок нет
admin-outbox-error = { $channel ->
    [push] Push
   *[mail] Почта
}, { $when }: { $cause }
admin-mail-off = Сайт не отправляет писем: о новых жалобах вам сообщат только колокольчик и push-уведомления, а забывшим пароль понадобится ваша помощь. Чтобы включить почту, запустите сайт с --smtp-url и --public-url.
admin-no-own-address = У вас нет подтверждённого адреса, поэтому письма о новых жалобах вам не придут.
admin-add-address = Указать адрес
admin-test-mail = Отправить мне пробное письмо
admin-test-mail-sent = Почтовый сервер принял пробное письмо. Если оно не придёт за несколько минут, загляните в папку со спамом.

## Reports

admin-reports = Жалобы
admin-no-reports = Жалоб нет. О новой сообщит колокольчик.
admin-place = { $place ->
    [chat] Сообщение в чате
    [event] Текст в истории
    [premise] Завязка истории
   *[name] Имя игрока
}
admin-public-table = { $game }, открытый стол
admin-private-table = { $game }, закрытый стол
admin-text-gone = Скрыто или удалено
admin-reported-by = Жалуется
admin-no-reason = Причина не указана
admin-hiding-a-name = Скрытое имя везде заменяется номером. Аккаунт сохраняется, и войти в него можно как прежде.
admin-hide = Скрыть
admin-dismiss = Отклонить
admin-hide-and-ban = Скрыть и заблокировать: { $name }
admin-decided = { $decision ->
    [dismiss] Жалоба отклонена, текст остался.
    [hide] Текст скрыт от всех.
   *[ban] Текст скрыт, автор заблокирован.
} Те, кто жаловался, узнают, что жалоба рассмотрена.

## People

admin-people = Игроки
admin-search = Найти
admin-search-label = Имя или адрес почты
admin-banned-only = Только заблокированные
admin-nobody-found = Никого не нашлось.
admin-joined = аккаунт создан { $when }
admin-profile = Страница игрока
admin-no-address = Нет подтверждённого
admin-created = Создан
admin-seen = Последний визит
admin-operator-is-safe = Заблокировать администратора, сбросить его пароль или лишить его прав можно только на сервере, командой «astralida user».
admin-reset-title = Забытый пароль
admin-reset-about = Пароль этого аккаунта сразу перестанет действовать, а все сеансы завершатся. Вы получите ссылку, по которой можно задать новый. Убедитесь, что просьба исходит от владельца аккаунта.
admin-own-password = Ваш собственный пароль
admin-reset = Создать ссылку для сброса
admin-reset-made = Передайте игроку эту ссылку. Она сработает один раз в течение трёх дней и больше показана не будет.
admin-ban-title = Блокировка
admin-ban-about = Все сеансы этого аккаунта завершатся, и войти в него будет нельзя, пока вы не снимете блокировку. Время в партиях продолжит идти.
admin-ban-guest-about = Гость потеряет доступ к своим партиям и чатам, пока вы не снимете блокировку. Пока регистрация открыта для всех, он может вернуться как новый гость.
admin-ban = Заблокировать
admin-unban-about = Аккаунт заблокирован. Если снять блокировку, в него снова можно будет войти; скрытое останется скрытым.
admin-unban = Снять блокировку

admin-invitations = Приглашения
admin-invitations-open = Зарегистрироваться здесь может любой, так что приглашения не нужны. Чтобы пускать только приглашённых, запустите сайт с --sign-up invitation.
admin-invitations-needed = По каждой ссылке может зарегистрироваться один человек, в течение 30 дней.
admin-invitations-closed = Регистрация закрыта даже для приглашённых. Чтобы пускать их, запустите сайт с --sign-up invitation.
admin-invite = Создать приглашение
admin-invitation-made = Отправьте эту ссылку одному человеку. Больше она показана не будет.
admin-invitation-unused = Неиспользованное приглашение
admin-invitation-left = Осталось: { $span }
admin-withdraw = Отозвать

## The site

admin-site = Сайт
admin-banner = Объявление
admin-banner-about = Одна строка вверху каждой страницы. Её видят все, пока вы её не уберёте.
admin-banner-text = Текст
admin-banner-hint = До { $limit } символов. На всех языках показывается так, как вы написали.
admin-banner-show = Показать объявление
admin-banner-remove = Убрать объявление
admin-time = Больше времени всем партиям
admin-time-about = Отодвигает текущий срок хода во всех идущих партиях — например, на праздники или пока не работает почта. Отменить это нельзя. Время, когда не работал сам сайт, возвращается игрокам и без этого.
admin-time-label = Сколько добавить
admin-time-give = Добавить время
admin-hours = { $hours } { $hours ->
    [one] час
    [few] часа
   *[many] часов
}
admin-days = { $days } { $days ->
    [one] день
    [few] дня
   *[many] дней
}
admin-time-given = { $games ->
    [0] Сейчас нет партий со сроком хода.
    [one] Время добавлено в { $games } партии.
   *[many] Время добавлено в { $games } партиях.
}

## The log

admin-log = Журнал
admin-log-about = Всё, что делали администраторы здесь и в командной строке. Новое — сверху.
admin-command-line = Командная строка
admin-action = { $action ->
    [grant] Выданы права администратора
    [revoke] Сняты права администратора
    [ban] Блокировка
    [unban] Блокировка снята
    [reset] Пароль сброшен
    [invite] Приглашение создано
    [withdraw-invitation] Приглашение отозвано
    [hide] Скрыто
    [dismiss] Жалоба отклонена
    [set-banner] Объявление показано
    [remove-banner] Объявление убрано
    [give-time] Добавлено время
   *[test-mail] Отправлено пробное письмо
}
admin-log-time = { $hours } ч в { $games } { $games ->
    [one] партии
   *[many] партиях
}

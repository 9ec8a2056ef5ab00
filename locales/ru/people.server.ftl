## Following

people-title = Игроки
people-followed = Ваши подписки
people-about = Здесь видны их открытые столы, а вызвать их можно одним касанием. Они о подписке не узнают.
people-recent = Недавние соперники
people-open = Они ищут игроков
people-playing = Они играют
people-follow = Подписаться
people-unfollow = Отписаться
people-record = { $games ->
    [0] результатов пока нет
   *[other] побед: { $won }, поражений: { $lost }{ $drawn ->
        [0] { "" }
       *[other] , ничьих: { $drawn }
    }
}
people-your-record = Ваши партии с этим игроком — { $record }.
error-follow-yourself = Нельзя подписаться на себя.
error-too-many-followed = Вы достигли предела подписок ({ $limit }).

## A new name

rename-title = Ваше имя
rename-about = Его можно менять раз в 90 дней. Ссылки на прежнее имя ведут к новому, а занять прежнее никто другой не сможет в течение года.
rename-open = Сменить имя
rename-name = Новое имя
rename-submit = Взять это имя
rename-next = Снова сменить его можно с { $day }.
error-renamed-lately = Имя можно менять раз в 90 дней. Осталось дней: { $days }.

story-kept-draft = Неотправленный черновик
story-use-draft = Вставить в рассказ
story-discard-draft = Удалить
story-not-sent = Сайт недоступен. Написанное сохранено: отправьте его ещё раз чуть позже.
story-draft-field =
    { $kind ->
        [aim] Аспект
        [name] Имя
        [trait] Черта
        [objective] Цель
        [description] Описание
        [reason] Обоснование
       *[telling] Рассказ
    }

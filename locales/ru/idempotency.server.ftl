error-bad-idempotency-key = Нужен один заголовок Idempotency-Key из печатных символов ASCII, длиной от 1 до { $limit }.
error-idempotency-key-reused = Этот Idempotency-Key уже использован для другого запроса. У каждого запроса должен быть свой ключ.
error-outcome-unknown = Работа сайта прервалась, и неизвестно, выполнено ли это действие. Проверьте, прежде чем повторять.
error-request-in-progress = Первый запрос с этим Idempotency-Key ещё выполняется. Повторите чуть позже, чтобы получить его ответ.

error-no-such-player = Игрока с таким именем здесь нет.
error-too-often = Слишком часто. Повторите через { $seconds ->
    [one] { $seconds } секунду
    [few] { $seconds } секунды
   *[many] { $seconds } секунд
}.

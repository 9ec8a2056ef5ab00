error-no-such-player = Personne ici ne porte ce nom.
error-too-often = Trop de tentatives. Réessayez dans { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}.

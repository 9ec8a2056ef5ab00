error-no-such-player = Personne ici ne porte ce nom.
error-too-often = Trop de tentatives. Réessayez dans { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}.
error-bad-subscription = Le service de notification de ce navigateur est inutilisable : il faut une adresse HTTPS publique et des clés valides.
error-push-denied = Ce navigateur n’autorise pas le site à afficher des notifications. Vous pouvez l’y autoriser dans les réglages du navigateur.
error-push-failed = Ce navigateur n’a pas pu joindre son service de notification.

push-is-on = Les notifications push sont activées sur cet appareil.
push-is-off = Les notifications push sont désactivées sur cet appareil.
push-turn-on = Activer
push-turn-off = Désactiver
push-unsupported = Les notifications push demandent JavaScript, HTTPS et un navigateur qui les propose. Sur iPhone, ajoutez d’abord ce site à l’écran d’accueil.

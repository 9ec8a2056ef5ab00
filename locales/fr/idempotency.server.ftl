error-bad-idempotency-key = Envoyez un seul en-tête Idempotency-Key, de 1 à { $limit } caractères ASCII imprimables.
error-idempotency-key-reused = Cette clé Idempotency-Key a déjà servi pour une autre requête. Donnez à chaque requête sa propre clé.
error-outcome-unknown = Le site a été interrompu et ne sait pas si cette action a abouti. Vérifiez avant de la renvoyer.
error-request-in-progress = La première requête portant cette clé Idempotency-Key est encore en cours. Renvoyez-la dans un instant pour obtenir sa réponse.

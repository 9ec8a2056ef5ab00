## Webhooks

webhooks-page = Webhooks et agenda
webhooks-title = Webhooks
webhooks-about = Faites publier vos nouvelles dans un salon de discussion, ou envoyez-les à un programme. Qui lit ce salon lit aussi les messages de vos tables. Le webhook d’une table se trouve dans ses réglages.
webhook-format = { $format ->
    [discord] Discord
    [slack] Slack
    [mattermost] Mattermost
   *[json] JSON
}
webhook-for = Publier sur
webhook-address = Adresse du webhook
webhook-address-hint = Créez un webhook entrant dans les réglages du salon, puis collez son adresse ici.
webhook-add = Ajouter le webhook
webhook-secret = Les messages sont signés avec ce secret, selon Standard Webhooks. Copiez-le maintenant : il ne sera plus affiché.
webhook-test = Envoyer un essai
webhook-delete = Supprimer
webhook-test-passed = L’essai a bien été reçu.
webhook-test-failed = L’essai n’a pas été reçu. La réponse figure dans la liste ci-dessous.
webhook-test-message = Ceci est un essai d’Astralida. Le webhook fonctionne.
webhook-of-table = pour une table
webhook-off = Désactivé { $when }, après des échecs ou un changement de mot de passe. Un essai réussi le réactive.
webhook-unused = Rien n’a encore été envoyé.
webhook-deliveries = Les derniers envois
webhook-no-answer = Sans réponse
webhook-awaited = Doit jouer : { $name }{ $at ->
    [none] { "" }
   *[other] , avant { $at }
}
table-webhook = L’hôte fait envoyer les coups et les passages de cette table à { $format ->
    [json] un programme
   *[other] { $name }
}. La discussion n’est pas transmise.
error-bad-webhook-address = L’adresse d’un webhook commence par https:// et se trouve sur l’internet public.
error-table-has-webhook = Cette table a déjà un webhook.
error-too-many-webhooks = Vous avez atteint la limite de webhooks ({ $limit }).

## The calendar

calendar-title = Vos délais dans un agenda
calendar-about = Abonnez votre agenda à cette adresse. Gardez-la pour vous : elle montre vos délais. Certains agendas ne la consultent que quelques fois par jour.
calendar-link = Adresse de l’agenda
calendar-start = Créer une adresse
calendar-renew = Changer d’adresse
calendar-stop = Désactiver l’agenda
calendar-name = Délais d’Astralida
calendar-event = { table-game } : fin de votre délai · { $label }

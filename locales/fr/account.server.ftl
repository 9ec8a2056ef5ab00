account-name = Nom
account-password = Mot de passe
account-password-hint = Au moins { $least } caractères. Quelques mots sans rapport font très bien l’affaire.

sign-in-title = Se connecter
sign-in-submit = Se connecter
sign-in-forgot = Mot de passe oublié ?
sign-in-no-account = Première visite ?

sign-up-title = Créer un compte
sign-up-submit = S’inscrire
sign-up-have-account = Vous avez déjà un compte ?
sign-up-name-hint = Les autres joueurs le verront. Tous les alphabets sont admis, jusqu’à { $limit } caractères.
sign-up-invitation = Code d’invitation
sign-up-invitation-hint = Ce site est sur invitation. Les codes sont remis par son responsable.
sign-up-no-email = Aucune adresse e-mail n’est demandée.
sign-up-keeps-games = Les parties jouées sans compte vous suivront.

error-already-signed-up = Un compte vient d’être créé dans ce navigateur. Connectez-vous.
error-bad-token = Ce jeton d’API est inconnu ou a été révoqué.
error-invitation-needed = Pour s’inscrire ici, il faut un code d’invitation valide et encore inutilisé.
error-name-characters = Un nom commence par une lettre ou un chiffre, et ne contient que des lettres, des chiffres, des espaces et _ - . '
error-name-length = Un nom compte de 1 à { $limit } caractères.
error-name-taken = Ce nom est déjà pris.
error-name-reserved = Le site utilise lui-même ce nom. Choisissez-en un autre.
error-password-length = Un mot de passe compte de { $least } à { $most } caractères.
error-sign-in-busy = Trop de personnes se connectent en même temps. Réessayez dans un instant.
error-sign-up-closed = Ce site n’accepte pas de nouveaux comptes.
error-wrong-credentials = Le nom ou le mot de passe est incorrect.
error-banned = Le responsable du site a banni ce compte.
error-bad-email = Cela ne ressemble pas à une adresse e-mail. Écrivez-la sous la forme nom@example.org, en lettres latines sans accent avant le @.
error-label-length = Le nom d’un jeton compte de 1 à { $limit } caractères.
error-link-expired = Ce lien a expiré ou a déjà servi.
error-no-mail = Ce site n’envoie pas d’e-mails.
error-no-such-report = Aucun signalement en cours ne porte ce numéro.
error-reason-length = Le motif ne doit pas dépasser { $limit } caractères.
error-too-many-tokens = Un compte peut avoir { $limit } jetons au plus. Révoquez-en un d’abord.
error-wrong-password = Ce n’est pas votre mot de passe actuel.
error-wrong-recovery-code = Le nom ou le code de secours est incorrect.

account-title = Compte
account-pages = Votre compte
account-current-password = Mot de passe actuel
account-signed-in-as = Vous jouez sous le nom de
account-sign-out = Se déconnecter
account-no-way-back = Si vous oubliiez votre mot de passe maintenant, vous n’auriez aucun moyen de revenir.

email-title = E-mail
email-about = Facultatif, et jamais montré aux autres joueurs. Il vous prévient quand c’est à vous de jouer, et permet de réinitialiser un mot de passe perdu.
email-address = Adresse e-mail
email-new = Nouvelle adresse e-mail
email-submit = Envoyer un lien de confirmation
email-confirmed = Vos e-mails sont envoyés à { $address }.
email-awaited = Pour confirmer l’adresse { $address }, suivez le lien qui y a été envoyé.
email-remove = Retirer mon adresse
email-confirm-title = Confirmer cette adresse
email-confirm-about = Elle recevra ensuite les e-mails sur les parties du compte.
email-confirm-done = Votre adresse est confirmée.
unsubscribe-title = Se désabonner
unsubscribe-about = Vous ne recevrez plus d’e-mail sur vos parties. Vous pourrez toujours réinitialiser votre mot de passe par e-mail.
unsubscribe-done = Vous ne recevrez plus d’e-mail sur vos parties.

security-title = Sécurité
password-about = Le changer vous déconnecte de tous vos autres appareils, et révoque vos jetons d’API et votre code de secours.
password-new = Nouveau mot de passe
password-submit = Changer le mot de passe
password-changed = Votre mot de passe est changé. Vos autres appareils sont déconnectés, et vos jetons d’API et votre code de secours ne sont plus valables.
recovery-code = Code de secours
recovery-about = Il permet, une seule fois, de choisir un nouveau mot de passe sans e-mail.
recovery-exists = Vous en avez un. Un nouveau code le remplacera.
recovery-make = Créer un code de secours
recovery-write-down = Notez-le et gardez-le en lieu sûr. Il ne sera plus affiché.
sessions-title = Appareils connectés
sessions-this-one = Cet appareil
sessions-unknown-device = Navigateur inconnu
credential-times = Ajout { $created } · dernière utilisation { $used }

recover-title = Mot de passe perdu
recover-by-mail = Par e-mail
recover-who = Nom ou adresse e-mail
recover-send = M’envoyer un lien
recover-sent = Si ce compte a une adresse confirmée, un lien est en route. Il reste valable une heure.
recover-by-code = Par code de secours
recover-submit = Valider et se connecter
recover-ends-all = Cela ferme toutes les sessions du compte, et révoque ses jetons d’API et son code de secours.
recover-otherwise = À défaut, le responsable du site peut réinitialiser votre mot de passe.

tokens-title = Jetons d’API
tokens-yours = Vos jetons
tokens-new = Nouveau jeton
tokens-about = Un script qui l’envoie dans « Authorization: Bearer … » joue en votre nom.
tokens-openapi = Description de l’API
tokens-label = Nom du jeton
tokens-submit = Créer un jeton
tokens-copy = Copiez ce jeton maintenant. Il ne sera plus affiché.
tokens-revoke = Révoquer

data-title = Vos données
data-download-title = Obtenir une copie
data-download-about = Un fichier JSON avec votre compte, vos parties, vos cartes, vos messages, vos notes et vos réglages.
data-download = Télécharger toutes mes données
data-delete-title = Partir pour de bon
data-delete-about = Vous abandonnez vos parties en cours. Celles que vous avez partagées restent aux autres joueurs, avec votre part de leurs histoires, mais sans votre nom. Vos messages, vos notes et tout le reste sont effacés.
data-delete-sure = Je comprends que c’est irréversible
data-delete = Supprimer mon compte

ago-just-now = à l’instant
ago-minutes = il y a { $count ->
    [one] une minute
   *[other] { $count } minutes
}
ago-hours = il y a { $count ->
    [one] une heure
   *[other] { $count } heures
}
ago-days = il y a { $count ->
    [one] un jour
   *[other] { $count } jours
}

account-name = Nom
account-password = Mot de passe
account-password-hint = Au moins { $least } caractères. Quelques mots sans rapport font très bien l’affaire.

sign-in-title = Se connecter
sign-in-submit = Se connecter
sign-in-forgot = Mot de passe oublié ?
sign-in-no-account = Première visite ?

sign-up-title = Créer un compte
sign-up-submit = S’inscrire
sign-up-have-account = Vous avez déjà un compte ?
sign-up-name-hint = Les autres joueurs le verront. Toute écriture, jusqu’à { $limit } caractères.
sign-up-invitation = Code d’invitation
sign-up-invitation-hint = Ce site est sur invitation. Les codes sont remis par son responsable.
sign-up-no-email = Aucune adresse e-mail n’est demandée.
sign-up-keeps-games = Les parties jouées en invité vous suivront.

error-already-signed-up = Un compte vient d’être créé dans ce navigateur. Connectez-vous.
error-bad-token = Ce jeton d’API est inconnu ou a été révoqué.
error-invitation-needed = Pour s’inscrire ici, il faut un code d’invitation valide et encore inutilisé.
error-name-characters = Un nom commence par une lettre ou un chiffre, et ne contient que des lettres, des chiffres, des espaces et _ - . '
error-name-length = Un nom compte de 1 à { $limit } caractères.
error-name-taken = Ce nom est déjà pris.
error-password-length = Un mot de passe compte de { $least } à { $most } caractères.
error-sign-in-busy = Trop de personnes se connectent en même temps. Réessayez dans un instant.
error-sign-up-closed = Ce site n’accepte pas de nouveaux comptes.
error-wrong-credentials = Le nom ou le mot de passe est incorrect.
error-banned = Le responsable du site a banni ce compte.

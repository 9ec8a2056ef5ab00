site-name = Astralida

nav-skip = Aller au contenu
nav-main = Rubriques
nav-lobby = Jouer
nav-games = Mes parties
nav-cards = Cartes
nav-learn = Apprendre
nav-sign-in = Connexion
nav-about = À propos du site
nav-rules-astralida = Règles d’Astralida
nav-rules-sympathia = Règles de Sympathia
nav-contact = Contact
nav-privacy = Confidentialité
nav-language = Langue
theme-night = Thème nuit
theme-parchment = Thème parchemin

failure-title = { $status ->
    [404] Rien dans ce coin du ciel
    [403] Cette porte est fermée
    [401] Connectez-vous d’abord
   *[other] Un problème est survenu
}
failure-home = Retour à l’accueil
failure-sign-in-for-table = Cette table est privée, ou elle n’existe pas. Si vous y jouez, connectez-vous et elle s’ouvrira.

error-bad-request = La requête est illisible : { $cause }
error-foreign-origin = Cette requête vient d’un autre site, ou d’une adresse qui n’est pas l’adresse publique de celui-ci.
error-internal = Le site a rencontré une erreur. Veuillez réessayer.
error-not-found = Il n’y a rien à cette adresse, ou vous n’y avez pas accès.
error-offline = Le site est injoignable. Vérifiez votre connexion et réessayez.
error-signed-out = Il faut vous connecter pour cela.
error-too-large = La requête dépasse la limite de { $limit } Kio.
error-too-slow = La requête a mis trop de temps à arriver.
error-unavailable = La base de données du site est indisponible. Veuillez réessayer dans un instant.

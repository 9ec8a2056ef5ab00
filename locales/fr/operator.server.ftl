report-title = Signaler ce texte
report-about = Le responsable du site verra le texte et votre motif, et pourra le masquer. Son auteur ne saura pas qui l’a signalé.
report-reason = Quel est le problème ?
report-reason-hint = Facultatif, jusqu’à { $limit } caractères.
report-submit = Envoyer le signalement
report-done = Merci. Votre signalement est transmis au responsable.
report-block = Bloquer son auteur
report-block-about = Le blocage vous masque ses messages et lui ferme vos tables. Vous pouvez le lever dans votre compte.
report-back = Retour à la table

contact-none = La personne responsable de ce site n’a pas indiqué comment la joindre.
contact-reports = Si un joueur a écrit quelque chose d’injurieux, signalez-le depuis la table : le signalement sera conservé pour le responsable.

privacy-scope = Cette page décrit ce que fait le logiciel du site. Son responsable peut lire la base de données, et conserver ses propres sauvegardes et journaux de serveur.
privacy-kept-title = Ce qui est conservé
privacy-kept = Votre nom, votre langue et vos réglages, une empreinte de votre mot de passe, et votre adresse e-mail si vous en donnez une. Vos parties, cartes, résultats, messages, notes et signalements. Pour chaque connexion, le nom du navigateur et de son système, et ses dates d’utilisation. Votre adresse IP n’est gardée qu’en mémoire, pour limiter les abus.
privacy-seen-title = Ce que voient les autres
privacy-seen = Tout le monde peut voir votre nom, vos résultats et vos tables publiques. Une table privée, et la discussion de toute table, sont réservées à ses joueurs. Vos notes et votre adresse e-mail ne sont montrées à aucun autre joueur.
privacy-browser-title = Dans votre navigateur
privacy-browser = Un cookie maintient votre connexion, et deux autres retiennent votre langue et votre thème. Les brouillons restent dans le stockage du navigateur. Il n’y a ni publicité ni traceur, et les pages ne chargent rien depuis d’autres sites.
privacy-others-title = E-mails et notifications push
privacy-others = Les deux sont désactivés tant que vous ne les activez pas. Les e-mails passent par le serveur choisi par le responsable. Pour le push, le site garde l’adresse fournie par votre navigateur et passe par son service de notification, avec un chiffrement que seul votre appareil peut lire.
privacy-rights-title = Reprendre vos données
privacy-rights = Depuis les pages de votre compte, vous pouvez télécharger vos données et supprimer le compte. Les parties partagées restent alors aux autres joueurs, avec ce que vous y avez écrit, sous un nom anonyme.

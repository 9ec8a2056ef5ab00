## La liste et le formulaire

tournament-list = Tournois
tournament-new = Nouveau tournoi
tournament-yours = Vos tournois
tournament-open-to-all = Tournois ouverts à tous
tournament-none-listed = Aucun autre tournoi n’est ouvert à tous pour le moment.
tournament-name = Son nom
tournament-usual-name = Soirée du club
tournament-games = Nombre de parties
tournament-table-size = Joueurs par table, au plus
tournament-limit-hint = Deux minutes pour une soirée en salle, des jours pour un championnat.
tournament-deal = La donne
tournament-same-deal = Même donne à toutes les tables
tournament-own-deals = À chaque table la sienne
tournament-deal-hint = Le ciel, les planètes et les dés sont partout les mêmes, et l’on vous compare aussi à ceux qui occupaient la même place. La chance compte moins, mais les autres tables restent cachées jusqu’à la fin de la partie.
tournament-by-hand = Lancer chaque partie moi-même
tournament-by-hand-hint = Sinon, la suivante commence dès que la dernière table a fini.
tournament-listed = Ouvert à tous
tournament-listed-hint = Tout le monde peut le trouver, s’y inscrire et le suivre.
tournament-create = Créer le tournoi

## Sa page

tournament-status = { $state ->
    [open] { $games ->
        [one] Inscriptions pour { $games } partie
       *[other] Inscriptions pour { $games } parties
    }
    [paused] Partie { $game } sur { $games }, en pause
    [between] Partie { $game } sur { $games } terminée
    [over] Le tournoi est terminé
   *[playing] Partie { $game } sur { $games }
}
tournament-tables-of = Tables de { $size }
tournament-you = { $state ->
    [waiting] Le tournoi a commencé. Une fois votre inscription acceptée, vous jouerez dès la partie suivante.
    [withdrawn] Vous avez quitté le tournoi.
    [removed] Votre inscription a été annulée par l’organisation.
   *[in] Vous êtes de la partie. Votre prochaine table s’affichera ici.
}
tournament-to-table = Aller à votre table
tournament-back = Retour au tournoi
tournament-enter = S’inscrire au tournoi
tournament-play-too = Y jouer vous aussi
tournament-withdraw = Se retirer
tournament-withdraw-now = Quitter le tournoi
tournament-withdraw-hint = Vous abandonnez la partie en cours, et gardez vos points.
tournament-tables = Les tables de la partie { $game }
tournament-table = Table { $number }
tournament-table-over = terminée
tournament-awaited = (à son tour)
tournament-sealed = Toutes les tables ont la même donne : les autres ne seront visibles que lorsque toutes auront fini.
tournament-seed-secret = D’autres tables jouent encore avec ces dés. La graine sera révélée quand toutes auront fini.

## Le classement

tournament-standings = Classement
tournament-csv = Télécharger en CSV
tournament-points = Points
tournament-wins = Victoires
tournament-gone = ne joue plus
tournament-first-place = Première place : { $names }.
tournament-scoring = Une partie vaut jusqu’à 100 points : la part de vos adversaires que vous devancez. { $same ->
    [1] Ce sont ceux de votre table, et ceux qui occupaient votre place aux autres tables de même taille.
   *[0] Ce sont ceux de votre table.
}
tournament-ties = À égalité de points, on compte les victoires, puis les cartes, puis la fortune.

## L’organisation

tournament-desk = Le pupitre de l’organisation
tournament-order = { $order ->
    [pause] Mettre en pause
    [resume] Reprendre
    [more-time] Donner du temps
    [finish] S’arrêter à cette partie
    [add-bot] Ajouter un robot
    [admit] Accepter
    [remove] Exclure
    [seat-bot] Remplacer par un robot
    [end-table] Arrêter en l’état
    [feature] Montrer sur le grand écran
   *[start] Lancer le tournoi
}
tournament-start-game = Lancer la partie { $game }
tournament-show-standings = Afficher le classement à l’écran
tournament-latecomer = { $name } demande à entrer.
tournament-step-in = Intervenir
tournament-manage = Joueurs, robots et le reste
tournament-cut-short = Écourter le tournoi

error-bad-games = Un tournoi compte de { $least } à { $most } parties.
error-no-tournaments = Ce jeu ne se joue pas en tournoi.
error-tournament-terms = Un tournoi compose lui-même ses tables. Elles sont ordinaires, non classées, et leur donne est tirée au sort.
error-listing-needs-member = Créez un compte pour ouvrir un tournoi à tous.
error-tournament-running = Le tournoi est encore en train de se jouer.
error-tournament-paused = Le tournoi est en pause.
error-tournament-not-begun = Le tournoi n’a pas commencé.
error-not-entered = Vous ne participez pas à ce tournoi.
error-not-at-a-table = Cette personne n’est à aucune table en ce moment.
error-not-asking = Cette personne n’a pas demandé à revenir.
error-deal-is-secret = D’autres tables jouent la même donne : aucune ne peut encore être montrée.
error-too-many-bots = Un tournoi accepte au plus { $limit } robots.
error-too-many-tournaments = Vous participez déjà à { $limit } tournois. Quittez-en un d’abord.

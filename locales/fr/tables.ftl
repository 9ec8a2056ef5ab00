## Tables

error-no-such-table = { $invitation ->
    [spent] Cette invitation n’est plus valable : la partie a commencé sans vous.
    [withdrawn] L’hôte a annulé cette table.
    [declined] Ce défi a été refusé.
    [lapsed] Cette invitation a expiré : la table a fermé avant d’être complète.
   *[none] Cette table n’existe pas, ou elle est privée.
}
error-busy = Le site est surchargé. Réessayez dans un instant.
error-bad-options = Les options du jeu sont illisibles : { $cause }
error-bad-seats = Ce jeu compte de { $least } à { $most } places.
error-too-many-players = Il y a plus de joueurs que de places à cette table ({ $seats }).
error-too-few-players = Il faut au moins { $least } joueurs pour commencer.
error-seated-twice = { $name } a déjà une place à cette table.
error-bad-player-name = Chaque joueur doit avoir un nom de 1 à { $limit } caractères.
error-no-bots = Ce jeu n’a pas de robots.
error-cannot-be-rated = Seule une table ordinaire d’Astralida peut être classée.
error-rated-members = Une partie classée est réservée aux personnes inscrites : ni invités ni robots.
error-practice-needs-bots = À une table d’entraînement, un robot occupe chaque place sauf la vôtre.
error-device-needs-names = Les noms servent à une table sur un seul appareil, où chaque place reçoit un nom ou un robot.
error-import-needs-record = Une table importée se crée à partir d’un relevé de partie.
error-too-many-open-tables = Vous avez atteint la limite de tables en attente de joueurs ({ $limit }). Lancez ou annulez d’abord l’une d’elles.
error-too-many-games = Vous avez atteint la limite de parties en cours ({ $limit }). Terminez-en une d’abord.
error-too-many-connections = Trop de pages sont ouvertes à la fois : la limite est de { $limit }.
error-challenge-refused = { $name } n’accepte pas vos défis.
error-not-welcome = L’hôte ne vous accepte pas à ses tables.
error-table-full = Toutes les places de cette table sont prises.
error-table-closed = La partie a déjà commencé, ou la table a été annulée.
error-not-host = Seul l’hôte de la table peut le faire.
error-no-rematch = Une revanche suit une partie jouée ici jusqu’au bout.

## Playing

error-not-started = La partie n’a pas encore commencé.
error-not-playing = Vous ne jouez pas à cette table.
error-not-your-seat = Cette place n’est pas la vôtre.
error-not-your-turn = Ce n’est pas votre tour.
error-game-over = La partie est terminée.
error-stale = La table a changé entre-temps. Regardez de nouveau, puis confirmez.
error-other-game = On joue à un autre jeu à cette table.
error-bad-command = La commande est illisible : { $cause }

## Time

error-not-an-opponent = Seul un adversaire encore en jeu peut modifier le délai de ce joueur.
error-cannot-give-time = Aucun délai ne court pour ce joueur, ou il lui reste déjà 30 jours.
error-cannot-hurry = Le délai de sept jours ne se lance qu’après 30 jours d’inaction à une table sans limite.
error-on-holiday = Vous êtes déjà en vacances.
error-holiday-length = Des vacances durent au moins un jour, sans dépasser les jours qu’il vous reste ({ $left }).

## Chat, notes and blocking

error-message-empty = Écrivez d’abord quelque chose.
error-text-over-limit = Le texte dépasse la limite de { $limit } caractères.
error-block-yourself = Vous ne pouvez pas vous bloquer vous-même.
error-too-many-blocks = Vous avez atteint la limite de joueurs bloqués ({ $limit }).

## Astralida

error-bad-rounds = Une partie compte de { $least } à { $most } manches.
error-bad-purse = La bourse de départ contient de 0 à { $most } astralires.
error-bad-sky-date = Le ciel demande une date de 1900 à 2100, sous la forme 1987-03-21.
error-bad-position = La partie ne peut pas reprendre à partir de cette position.
error-bad-die = Un dé marque de 1 à 6.
error-out-of-order = Le dé des maisons se lance une fois par manche, avant le premier coup.
error-not-your-planet = Cette planète n’est pas la vôtre.
error-free-planet-required = Choisissez aussi une planète libre à déplacer.
error-planet-not-free = Cette planète n’est pas libre.
error-too-early = Les aspects se travaillent à partir de la manche 4.
error-no-aspect = Les deux planètes ne sont pas en aspect.
error-in-exile = L’une des deux planètes est en exil.
error-card-taken = Quelqu’un détient déjà cette carte.
error-cannot-afford = Votre bourse n’y suffit pas.
error-cards-missing = Pour acheter une planète, il faut les deux cartes de la paire.

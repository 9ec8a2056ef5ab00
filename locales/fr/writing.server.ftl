## Out of turn

story-say =
    { $purpose ->
        [opening] Ouvrir l’histoire
        [alone] Ajouter quelques lignes
        [narrator] Planter le décor, ou ouvrir un chapitre
       *[character] Écrire hors de son tour
    }
story-say-label = Votre passage
story-say-send = Ajouter à l’histoire
story-say-about = Il ne donne aucun point et ne compte pas comme un tour.
story-begin-chapter = Un titre, pour ouvrir un chapitre (facultatif)
story-chapter-title = Titre du chapitre
story-contents = Table des matières
story-preview-label = Aperçu
story-unread = Nouveau
story-reword-aim = Reformuler l’aspect visé (facultatif)
story-new-aim = Désormais pour gagner l’aspect { $aim }
story-wins-if-you-fail = gagne l’histoire si vous échouez

## Corrections

story-correct = Corriger
story-corrected = (corrigé)
story-correction = Corriger un passage
story-correction-about = Vous pouvez le corriger jusqu’à la fin du tour suivant, ou pendant un jour si c’est plus long. Il portera la mention « corrigé », et le relevé gardera chaque version.
story-correction-label = Le passage
story-correction-save = Enregistrer la correction

## Since you left

recap-title = Pendant votre absence
recap-read-on = Reprendre la lecture
recap-turns =
    { $count ->
        [one] L’histoire a avancé d’un tour.
       *[other] L’histoire a avancé de { $count } tours.
    }
recap-passages =
    { $count ->
        [one] Un nouveau passage : { $names }.
       *[other] { $count } nouveaux passages : { $names }.
    }
recap-chapter = Un nouveau chapitre : { $title }.

## An agreed ending

story-end-early = Finir l’histoire plus tôt
story-end-early-about =
    { $alone ->
        [1] Elle s’achève aussitôt, sans vainqueur, et vous pourrez écrire un épilogue.
       *[0] Quand tout le monde est d’accord, elle s’achève sans vainqueur, et chacun peut écrire un épilogue.
    }
story-end-now = La finir maintenant
story-agree-to-end = J’accepte de la finir
story-play-on = Je préfère continuer
story-would-end = On propose de finir l’histoire ici, sans vainqueur. Déjà d’accord : { $names }. Elle s’achèvera quand tout le monde sera d’accord.
story-concluded = L’histoire s’arrête ici, comme convenu, sans vainqueur.
story-epilogue = épilogue
story-epilogue-agreed = Si vous le souhaitez, racontez ce qui s’est passé ensuite.

## A seat that was given up

story-returns = { $name } revient dans l’histoire.
story-progress-full = gagnera après la prochaine action
vacancy-title = Cette histoire cherche quelqu’un
vacancy-about = Une place s’est libérée. Qui la prend entre au tour suivant : le personnage reçoit trois nouvelles cartes et retrouve ses aspects.
vacancy-read = Lire l’histoire depuis le début.
vacancy-take = Reprendre le rôle : { $name }
vacancy-you-wait = La place est à vous. Vous entrerez dans l’histoire au début du prochain tour.
vacancy-state =
    { $how ->
        [link] Sans joueur : { $names }. Ce lien permet de lire l’histoire et de prendre la place.
        [lobby] Sans joueur : { $names }. La place est proposée à tous, et d’ici là n’importe qui peut lire l’histoire.
       *[none] Sans joueur : { $names }. Vous pouvez proposer la place à quelqu’un, qui pourra lire l’histoire mais pas la discussion.
    }
vacancy-offer =
    { $how ->
        [lobby] La proposer à tous, et ouvrir l’histoire à la lecture
       *[link] La proposer par un lien
    }
vacancy-withdraw = Retirer l’offre
lobby-vacancies = Histoires qui cherchent quelqu’un
lobby-vacant =
    { $count ->
        [one] une place libre
       *[other] { $count } places libres
    }
lobby-read-first = Lire d’abord

## Alone

story-try-alone = Essayer une histoire en solo
story-choose-own = Choisissez votre personnage
story-oracle = L’oracle
story-omen = présage : { $card }
story-no-narrator = Pas de Narrateur : tous les arguments tiennent, et les présages du tarot parlent pour vos rivaux.
story-lesson = Votre première histoire
story-lesson-reached = (fait)
story-lesson-goal =
    { $goal ->
        [action] Conter une action
        [sky] Faire valoir le ciel
        [trait] Faire valoir un caractère
        [card] Dépenser une carte
       *[aspect] Gagner un aspect
    }
story-lesson-tip =
    { $tip ->
        [cast] Vos rivaux et vous avez chacun un but. Pour gagner, il vous faut prise sur chacun d’eux, c’est-à-dire des aspects : une dette, un secret, une mèche de cheveux. Commencez par devenir quelqu’un.
        [tell] Racontez en une phrase comment vous prenez prise sur un rival ; les deux lois, plus bas, vous donneront une idée. Désignez ensuite ce rival, nommez l’aspect, et cochez un élément du ciel, un caractère et une carte qui conviennent. Chacun vaut un point.
        [defend] Un rival agit contre vous. Racontez comment vous résistez, et cochez ce qui convient. Avec plus de points que lui, c’est vous qui gagnez un aspect.
        [join] Vos rivaux s’affrontent. Dépensez une carte pour aider ou gêner, ou restez à l’écart et gardez votre main pour votre tour.
        [done] Vous connaissez tout le jeu. Vos rivaux ne céderont plus : gardez des cartes pour les moments décisifs. Le cercle des personnages montre qui approche de la victoire.
       *[again] Agissez de nouveau, en essayant ce qui n’est pas encore coché ici. Seule une action contre un rival vous rapproche de la victoire.
    }

## Characters

story-description = Description (facultatif)
story-emblem = Emblème
story-colour = Couleur
story-emblem-name =
    { $emblem ->
        [key] Clef
        [lantern] Lanterne
        [quill] Plume
        [dagger] Dague
        [rose] Rose
        [serpent] Serpent
        [raven] Corbeau
        [anchor] Ancre
        [mask] Masque
        [hourglass] Sablier
        [eye] Œil
       *[crown] Couronne
    }
story-colour-name =
    { $colour ->
        [gold] Or
        [azure] Azur
        [pink] Rose pâle
        [green] Vert
        [violet] Violet
        [orange] Orange
        [teal] Turquoise
       *[silver] Argent
    }

## The shelf

story-language = Langue
story-epub = Enregistrer en EPUB
shelf-title = L’étagère des histoires
shelf-about = Des histoires achevées de Sympathia, que tous leurs auteurs ont accepté de montrer.
shelf-empty = Aucune histoire ici pour l’instant. La vôtre pourrait être la première.
shelf-any = Toutes
shelf-own-premise = Celle des auteurs
shelf-show = Afficher
shelf-older = Histoires plus anciennes
shelf-asked = Vos coauteurs aimeraient montrer cette histoire :
shelf-consent-about = Quand tous ses auteurs sont d’accord, n’importe qui peut lire cette histoire et son relevé, avec leurs noms. La discussion et les notes restent privées. Chaque auteur peut retirer son accord.
shelf-waits-for = Vous avez accepté de montrer cette histoire. Il manque encore : { $names }.
shelf-is-shown = Cette histoire est sur l’étagère, où tout le monde peut la lire.
shelf-agree = J’accepte de la montrer
shelf-sign-up = S’inscrire pour la montrer
shelf-take-back = Retirer mon accord

## The notebook

notebook-title = Mes intrigues et personnages
notebook-about = Ce qu’un membre garde ici lui est proposé quand il commence une histoire ou choisit un personnage. Personne d’autre ne le voit.
notebook-premises = Intrigues
notebook-characters = Personnages
notebook-add-premise = Ajouter une intrigue
notebook-add-character = Ajouter un personnage
notebook-save = Garder
notebook-delete = Supprimer
notebook-from = une des miennes
notebook-keep = Garder pour d’autres histoires
notebook-keep-hint = Elle vous sera proposée ici la prochaine fois.

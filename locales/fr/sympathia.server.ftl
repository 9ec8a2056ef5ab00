## Le calendrier et le ciel

story-date = { story-weekday } { story-day } { story-month } { $year }
story-day =
    { $day ->
        [1] 1er
       *[other] { $day }
    }
story-weekday =
    { $ruler ->
        [moon] Lundi
        [mars] Mardi
        [mercury] Mercredi
        [jupiter] Jeudi
        [venus] Vendredi
        [saturn] Samedi
       *[sun] Dimanche
    }
story-month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
story-phase =
    { $phase ->
        [new] Nouvelle lune
        [waxing-crescent] Premier croissant
        [first-quarter] Premier quartier
        [waxing-gibbous] Gibbeuse croissante
        [full] Pleine lune
        [waning-gibbous] Gibbeuse décroissante
        [last-quarter] Dernier quartier
       *[waning-crescent] Dernier croissant
    }
story-sky-label = { $sun }. { $phase }. Planète du jour : { $planet }.

## La chronique

story-turn = Tour { $turn }
story-narrator = Le Narrateur
story-quoted = « { $text } »
story-setback = un revers
story-the-story = l’histoire
story-the-world = le monde
story-bond = { $holder } sur { $subject }
story-acts = agit
story-acts-against = agit contre { $name }
story-resists = résiste
story-replies = réplique
story-aim = Pour gagner l’aspect { $aim }
story-passes = { $name } passe.
story-stands-aside = { $name } reste à l’écart.
story-leaves = { $name } quitte l’histoire.
story-cancelled = L’action est annulée et les mises sont rendues.
story-report = Signaler
story-the-end = Fin
story-last-hands = Cartes restées en main
story-takes-side =
    { $side ->
        [for] aide
       *[against] gêne
    }
story-missed =
    { $step ->
        [tell] { $name } manque le délai et passe.
        [answer] { $name } manque le délai et reste à l’écart.
        [reply] { $name } manque le délai pour répliquer.
        [rule] Le Narrateur manque le délai : tous les arguments tiennent, mais le ciel et les caractères valent ensemble 3 au plus par camp.
       *[narrate] Le Narrateur manque le délai.
    }
story-ending =
    { $count ->
        [0] Il reste trop peu de personnages : l’histoire s’achève sans vainqueur.
        [1] { $names } a prise sur tous et l’emporte.
       *[other] { $names } se partagent la victoire.
    }
story-earlier =
    { $count ->
        [one] Lire le premier tour
       *[other] Lire les { $count } premiers tours
    }

## Le décompte

story-stakes-shown = Les mises sont dévoilées
story-gain = Nouvel aspect : { $phrase } ({ $bond }).
story-difficulty = Difficulté
story-base-nobody = Contre personne
story-base-undefended = Adversaire à l’écart
story-no-claims = Aucun argument
story-claimed-by = apporté par { $name }
story-claim-planet = Planète : { $planet }
story-claim-moon = Phase lunaire : { $phase }
story-claim-sign = Signe zodiacal : { $sign }
story-claim-trait = Caractère : { $words }
story-claim-face = Carte : { $card }
story-claim-invocation = Invocation : { $aspect } ({ $card })
story-claim-sacrifice = Sacrifice : { $aspect }
story-verdict-because = { $verdict } : { $reason }
story-outcome =
    { $outcome ->
        [triumph] Triomphe
        [progress] Progrès
       *[failure] Échec
    }
story-no-gain =
    { $outcome ->
        [progress] { $name } pioche une carte.
       *[other] Personne ne gagne d’aspect.
    }
story-verdict =
    { $verdict ->
        [struck] Rayé
        [outranked] L’aspect sert un autre joueur, et la carte est rendue
        [lapsed] L’aspect a quitté l’histoire
       *[capped] Sans décision, le ciel et les caractères valent trois au plus
    }

## Les personnages

story-cast = Les personnages
story-web-label = Qui détient des aspects sur qui. La liste ci-dessous dit la même chose.
story-progress = { $held } sur { $needed } pour gagner
story-has-left = a quitté l’histoire
story-narrated-by = Narrateur :
story-narrator-rotates = Le rôle de Narrateur tourne.
story-narrator-now = Narrateur de ce tour : { $name }.
story-victory =
    { $count ->
        [one] Pour gagner, il faut un aspect sur chacun des autres.
       *[other] Pour gagner, il faut { $count } aspects sur chacun des autres.
    }
story-hand-size =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
story-choose-character = { $name }, choisissez votre personnage
story-choose-character-about = Tout le monde voit la fiche entière. Chaque caractère ajoute un point à l’action qu’il concerne.
story-own-character = Un personnage de mon invention
story-borrow = Ou empruntez un personnage à une autre histoire, { $title }
story-name = Nom
story-birth-sign = Signe de naissance
story-trait = Caractère { $number }
story-objective = Objectif
story-enter = Entrer dans l’histoire

## À qui de jouer

story-your-move =
    { $step ->
        [cast] À vous : choisissez votre personnage
        [tell] À vous : contez une action, ou passez
        [answer] À vous : répondez, ou restez à l’écart
        [reply] À vous : répliquez aux réponses
        [rule] À vous de trancher
       *[narrate] À vous : contez une péripétie
    }
story-waiting =
    { $step ->
        [cast] Choix du personnage attendu : { $names }
        [tell] { $names } doit conter ou passer
        [answer] Réponse attendue : { $names }
        [reply] { $names } doit répliquer
        [rule] { $names } doit trancher
       *[narrate] { $names } doit conter une péripétie
    }
story-hand-over = Passez l’appareil. Une main ne s’affiche qu’à la demande de son joueur.
story-show-hand = Je suis { $name } ({ $player })
story-hide-hand = Cacher ma main
story-will-rule = { $name } tient ce tour-ci le rôle de Narrateur, et tranchera.
story-you-will-rule = Ce tour-ci, le rôle de Narrateur vous revient. Vous ne prenez pas part à l’action, et trancherez quand les autres auront parlé.

## Conter

story-tell = Que fait { $name } ?
story-tell-about = Contez une action par laquelle vous cherchez un avantage. À court d’idées, passez et piochez deux cartes de plus.
story-tell-label = Votre action
story-prose-hint = Une ligne vide ouvre un paragraphe, les *astérisques* mettent en italique. Jusqu’à { $limit } signes.
story-against = Contre
story-against-nobody = Personne (difficulté 5)
story-aim-label = L’aspect que vous visez : une emprise, en quelques mots
story-aim-example = me doit la vie
story-ask-reply = Me laisser répliquer si quelqu’un répond
story-act = Agir
story-pass = Passer
story-answer-heading = Que répond { $name } ?
story-defend-about = { $actor } agit contre vous pour gagner l’aspect { $aim }. À l’écart, vous marquez 3 points et ne gagnez rien. Pour céder, répondez avec une mise vide.
story-join-about = { $actor } vise l’aspect { $aim }. Entrez dans la scène pour dépenser des cartes dans un camp, ou restez à l’écart.
story-answer-label = Votre part dans la scène
story-counter-aim-label = L’aspect que vous gagnez si l’action échoue
story-your-side = Votre camp
story-answer = Répondre
story-stand-aside = Rester à l’écart
story-reply-heading = { $name } a le dernier mot
story-reply-about = Complétez le récit et changez votre mise si vous le voulez. Les autres mises sont encore scellées.
story-reply-label = Votre réplique
story-reply = Répliquer
story-epilogue-of = Épilogue : { $name }
story-epilogue-about = Si vous le voulez, contez comment vous atteignez votre objectif : { $objective }.
story-epilogue-label = Votre épilogue
story-add-epilogue = Ajouter l’épilogue
story-laws = Les deux lois
story-abstain-about = Peu de temps ?
story-abstain = Rester à l’écart de toute action qui ne me vise pas
story-abstaining = Vous restez à l’écart de toute action qui ne vous vise pas.
story-take-part = Participer de nouveau
story-side =
    { $side ->
        [for] Aider
       *[against] Gêner
    }

## La mise

story-stake = Votre mise
story-stake-about =
    { $narrator ->
        [oracle] Choisissez tout ce qui touche à l’action, pour un point chacun. Le ciel et vos caractères comptent ensemble pour 3 au plus.
       *[other] Choisissez tout ce qui touche à l’action, pour un point chacun. Personne ne voit votre mise avant que le Narrateur tranche.
    }
story-stake-sky = Le ciel
story-stake-traits = Vos caractères
story-stake-cards = Cartes à dépenser
story-stake-sacrifices = Aspects à sacrifier, pour de bon
story-stake-total = Points :
story-why = { $claim }. Pourquoi ? (facultatif)
story-spend-for = { $card } : la dépenser pour
story-its-face = sa figure
story-invoke = l’aspect { $phrase } ({ $bond })
story-sealed-about = Vous pouvez la changer jusqu’au tour du Narrateur.
story-change-stake = Changer ma mise
story-seal-again = La sceller de nouveau
story-your-hand = Votre main
story-hand-keywords = Ce qu’évoquent ces cartes
story-hand-secret = Nul autre ne voit votre main. L’histoire achevée, son relevé montre toutes les mains.
story-deck = Le tarot
story-deck-about = Les 78 cartes de Sympathia. Dépensez-en une pour sa figure quand son image ou ses mots-clés touchent à votre action.
story-sealed =
    { $count ->
        [one] Votre mise est scellée : { $count } point
       *[other] Votre mise est scellée : { $count } points
    }

## Le Narrateur

story-rule-heading = Tranchez l’issue de l’action
story-rule-about = Chaque argument tient tant que vous ne le rayez pas.
story-rule-about-rotating = Chaque argument tient tant que vous ne le rayez pas. Comme vous jouez aussi, rayez-en { $limit } au plus par camp, avec une raison pour chacun.
story-strike = Rayer
story-strike-why = Votre raison, que tous verront
story-preview = Voir le résultat
story-would-win = Ce résultat donne la victoire à { $names }.
story-reword = Reformuler l’aspect gagné (facultatif)
story-rule-label = Ce qui arrive
story-rule = Trancher
story-narrate-heading = L’histoire rebondit
story-narrate-about = Le tour a été passé : c’est le Narrateur qui joue, sans décompte.
story-narrate-label = Un événement, un présage ou une complication
story-narrate = Poursuivre l’histoire
story-prompts = En panne ? Quelques idées

## La lecture

story-tools = Lecture
story-read-whole = Lire comme un livre
story-step-through = Tour par tour
story-markdown = Enregistrer en Markdown
story-record = Enregistrer le relevé
story-print = Imprimer
story-to-table = Retour à la table
story-previous = Précédent
story-next = Suivant
story-turn-of = Tour { $turn } sur { $last }

## Une nouvelle histoire

story-new-premise = Intrigue
story-new-cast = Personnages prêts : { $names }.
story-new-own = Une intrigue de mon invention
story-new-title = Titre
story-new-text = Où commence l’histoire
story-new-narrator-hint = Un Narrateur attitré n’a pas de personnage. Si le rôle tourne, chacun en a un, et il y a six places au plus.
story-new-aspects = Aspects à détenir sur chacun pour gagner
story-new-usual = Comme d’habitude
story-new-aspects-hint = D’ordinaire un. Trois entre deux personnages, et deux en solo contre deux rivaux.
story-new-first-day = Premier jour
story-new-first-day-hint = De 1400 à 2200. Par défaut, c’est celui de l’intrigue choisie, ou aujourd’hui pour la vôtre.
story-new-days = Jours par tour
story-new-days-hint = Chaque tour fait avancer le calendrier, et le ciel avec lui.
story-narrator-kind =
    { $kind ->
        [host] Moi
        [guest] Un autre joueur
       *[rotating] Narrateur tournant
    }
story-who-narrates =
    { $kind ->
        [host] L’hôte est le Narrateur. Les autres choisissent leur personnage au début.
        [guest] Le Narrateur est tiré au sort parmi tous les joueurs sauf l’hôte. Les autres choisissent leur personnage au début.
       *[rotating] Le rôle de Narrateur tourne. Chacun choisit son personnage au début.
    }
story-terms-aspects =
    { $count ->
        [one] { $count } aspect sur chacun
       *[other] { $count } aspects sur chacun
    }

## Dans les listes de parties

story-result-left = Abandon
story-result-played = Participation
story-result-no-winner = Sans vainqueur

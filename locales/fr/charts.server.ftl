## The form

natal-yours = Votre thème natal
natal-title = Thème natal
natal-gist = Le ciel de votre naissance, lu avec les cartes du jeu.
natal-lead = Le ciel à l’instant d’une naissance, tracé sur la roue du jeu et lu avec ses cartes.
natal-date = Date de naissance
natal-date-hint = Par exemple 21/03/1987, ou 21 mars 1987.
natal-time = Heure locale
natal-time-hint = Par exemple 14 h 05. Laissez vide si vous l’ignorez.
natal-place = Lieu de naissance
natal-place-hint = Pour un village, la ville la plus proche suffit.
natal-exact = Coordonnées, fuseau et maisons
natal-exact-hint = Ce que vous indiquez ici remplace les données de la ville.
natal-latitude = Latitude
natal-latitude-hint = 48,85 ou 48°51′ N
natal-longitude = Longitude
natal-longitude-hint = 2,35 ou 2°21′ E
natal-zone = Fuseau horaire
natal-zone-hint = Par exemple Europe/Paris. À défaut, celui de la ville la plus proche.
natal-offset = Décalage par rapport à UTC
natal-offset-hint = Par exemple +2 ou −4:30, heure d’été comprise. À défaut, il vient de l’histoire du fuseau.
natal-which-time = Laquelle des deux
natal-occurrence = { $which ->
    [first] La première fois, avant le changement d’heure
   *[second] La seconde fois, après le changement d’heure
} (UTC{ $offset })
natal-cast = Voir le thème
natal-private = Aucun compte n’est nécessaire. Rien de ce que vous saisissez n’est conservé, sauf si vous enregistrez le thème.
natal-credit = Les villes viennent de

## How the birth was read

natal-no-time = heure inconnue
natal-coordinate = { $arc } { $side ->
    [north] N
    [south] S
    [east] E
   *[west] O
}
natal-offset-given = indiqué à la main
natal-old-offset = Les décalages d’avant { $year } sont moins sûrs. Si vous en connaissez un meilleur, indiquez-le sous « Modifier ».
natal-read-as = La date a été lue ainsi : { $date }.
natal-swap = Non, c’est le { $date }
natal-tabs = Vues du thème
natal-tab = { $tab ->
    [today] Ciel du jour
    [pair] Deux thèmes
    [quiz] Quiz
    [change] Modifier
   *[reading] Lecture
}

## The reading

natal-wheel = Le thème sur la roue. La lecture donne la même chose en mots et en tableaux.
natal-first = Le Soleil, la Lune et l’ascendant
natal-tradition = Ceci est le langage symbolique d’une tradition. Il ne prédit rien.
natal-ascendant = Ascendant
natal-ascendant-in = Ascendant { sign-name }
natal-ascendant-gist = le degré qui se levait à l’est
natal-midheaven = Milieu du ciel
natal-either = { $first } ou { sign-in }
natal-ingress = { planet-name } : { $from } jusque vers { $time }, puis { $to }.
natal-without-time = Sans heure, il n’y a ni maisons ni ascendant. Les planètes sont placées à midi, heure locale. La Lune a pu s’en écarter de 7° : ses aspects sont donc laissés de côté.
natal-houses = Maisons
natal-house = Maison
natal-system = { $system ->
    [equal] Égales
    [whole-sign] Signes entiers
   *[placidus] Placidus
}
natal-dignity = Dignité
natal-retrograde = rétrograde
natal-retrograde-key = R signale une planète rétrograde, qui semble reculer.
natal-tightest = Les aspects les plus serrés
natal-wider = { $count ->
    [one] Un aspect plus large
   *[other] { $count } aspects plus larges
}
natal-no-aspects = Aucune paire de planètes n’est dans un orbe.
natal-orb = Orbe
natal-orb-of = orbe { $orb }
natal-orbs = L’orbe est l’écart entre un aspect et son angle exact. Les plus larges admis ici : { $orbs }.
natal-others = Les autres planètes
natal-figures = Le thème en chiffres
natal-board = Ce thème et le plateau
natal-board-cells = Ici, une planète a son vrai degré. Le plateau ne connaît que sa case de 10°.
natal-board-orbs = Ici, un aspect vaut dans son orbe. Le plateau compte des cases : il trouve donc des aspects que le thème n’a pas, et en manque d’autres.
natal-board-houses = Ici, les maisons dépendent de l’heure et du lieu. Sur le plateau, elles sont égales, et un dé fait tourner les signes devant elles.
natal-board-dignities = Les dignités viennent de la table du jeu, qui attribue termes et faces à des signes entiers. La tradition les attribue à des degrés.
natal-download = Télécharger en SVG
natal-prints = Le thème s’imprime aussi sur une page.

## Two skies

natal-today-lead = Le ciel du { $date }, à { $time } UTC, entoure le thème. Les astrologues parlent de transits.
natal-at-birth = à la naissance
natal-now = maintenant
natal-pair-lead = Un thème entoure l’autre. Les astrologues parlent de synastrie.
natal-pair-with = Autour de lui
natal-pair-none = Enregistrez un autre thème, et il pourra entourer celui-ci.
natal-pair-sign-in = Avec un compte, vous pouvez enregistrer un thème et le placer autour d’un autre.
natal-between = Les cartes qui les relient
natal-between-orb = Entre deux ciels, un aspect compte à { $orb }° près. Une planète qui se rencontre elle-même montre sa propre carte. Si une heure est inconnue, cette Lune est laissée de côté.

## The quiz

natal-quiz = Lisez ce thème
natal-quiz-lead = Regardez la roue, et choisissez une réponse.
natal-quiz-more = D’autres questions
natal-ask-sign = Dans quel signe se trouve { planet-object } ?
natal-ask-dignity = { $placement } : quelle est sa dignité ?
natal-ask-aspect = { $first } et { $second } : quel est cet aspect ?
natal-right = Exact.
natal-wrong = Non.
natal-why-sign = Le signe { sign-name } va de { $start }° à { $end }° du zodiaque, et { planet-object } est à { $longitude }°. Suivez le fil de son jeton jusqu’à l’anneau des signes.
natal-why-dignity = Dans la table du jeu, { planet-object } n’a cette dignité qu’en : { $signs }.
natal-why-no-dignity = Dans la table du jeu, { planet-object } n’a cette dignité dans aucun signe.
natal-why-aspect = Leur écart est de { $apart }, et cet aspect fait { $angle }°, à { $orb }° près.

## Keeping charts

natal-keep = Le garder
natal-keep-sign-in = Avec un compte, vous pouvez enregistrer des thèmes, et collectionner les cartes de votre ciel. Celui-ci n’est pas conservé : il faudra le saisir à nouveau.
natal-name = À qui est ce thème
natal-own = C’est mon thème
natal-own-hint = L’album montre alors les cartes de votre ciel.
natal-save = Enregistrer
natal-unshared = Personne d’autre que vous ne voit ce thème.
natal-share = Créer un lien à partager
natal-shared = Quiconque a ce lien voit le thème, avec son nom, sa date, son heure et son lieu de naissance.
natal-link = Lien vers le thème
natal-revoke = Révoquer le lien
natal-delete = Supprimer ce thème
natal-delete-for-good = Le supprimer pour de bon
natal-list = Mes thèmes
natal-new = Nouveau thème
natal-count = Enregistrés : { $count } sur { $limit }.
natal-tag-own = le vôtre
natal-tag-shared = a un lien

## Elsewhere on the site

natal-album = Les cartes de votre ciel
natal-album-won = Ce sont les aspects de votre thème natal. Vous en avez gagné { $won } sur { $all }.
natal-album-offer = Lesquelles de ces cartes sont dans votre thème natal ?
natal-sky = Le ciel d’un thème
natal-setup-given = La position de départ vient d’un thème ou d’une autre partie, et n’est pas vérifiée.
natal-privacy-title = Thèmes de naissance
natal-privacy = La date, l’heure et le lieu d’une naissance ne sont conservés que si vous enregistrez le thème, et ne figurent dans aucune adresse ni aucun journal. Aucun autre joueur ne les voit, sauf par un lien que vous créez et pouvez révoquer. Une table qui part d’un thème ne montre que les cases des planètes, même si un connaisseur du ciel pourrait en déduire le jour. Les thèmes enregistrés font partie de vos données à télécharger, et sont effacés avec votre compte.

## Refusals

error-bad-birth-date = Cette date est illisible. Écrivez-la ainsi : 21/03/1987, ou 21 mars 1987.
error-birth-date-unclear = Cette date a plusieurs lectures. Écrivez-la année-mois-jour, comme 1987-03-21.
error-birth-year = Un thème peut être calculé de { $first } à { $last }.
error-bad-birth-time = Cette heure est illisible. Écrivez-la comme 14:05, ou omettez-la si elle est inconnue.
error-time-happened-twice = On y a reculé les horloges, et cette heure a eu lieu deux fois : à UTC{ $first }, puis à UTC{ $second }. Précisez le décalage voulu.
error-time-never-happened = Cette heure n’y a jamais existé : les horloges l’ont sautée, en passant de UTC{ $before } à UTC{ $after }. Vérifiez-la, ou indiquez le décalage que suivait l’horloge.
error-birth-needs-zone = Il faut un fuseau horaire ou un décalage par rapport à UTC.
error-bad-zone = Ce fuseau n’existe pas. Son nom s’écrit comme Europe/Paris.
error-bad-offset = Un décalage s’écrit comme +2 ou −04:30.
error-bad-latitude = Une latitude va de −90 à 90 degrés, négative au sud.
error-bad-longitude = Une longitude va de −180 à 180 degrés, négative à l’ouest.
error-no-such-town = Ce lieu est introuvable. Essayez la ville de plus de 15 000 habitants la plus proche, ou donnez les coordonnées.
error-which-town = De quelle ville s’agit-il ? Choisissez-la sous le lieu de naissance.
error-placidus-undefined = Les maisons de Placidus ne sont pas définies si près du pôle, où certains degrés du zodiaque ne se lèvent jamais. Les maisons égales et en signes entiers restent possibles.
error-no-such-chart = Ce thème n’existe pas. Il a peut-être été supprimé, ou son lien révoqué.
error-charts-for-members = Inscrivez-vous pour enregistrer des thèmes.
error-bad-chart-name = Le nom d’un thème compte de 1 à { $limit } caractères.
error-too-many-charts = Vous pouvez garder { $limit } thèmes. Supprimez-en un pour en enregistrer un autre.
error-sky-and-cells = Une table part du ciel d’une date ou de cases données, pas des deux.

## Le guide des premières parties. Un téléphone affiche environ 130 lettres.

coach-name = Guide
coach-dismiss = Compris.
coach-start = Il faut le plus de cartes. Elles s’achètent dès la manche 4. Vous avancez { planet-object } de { $pips } : choisissez une autre planète, si possible avec un plus.
# $with : « trigone avec Jupiter ».
coach-aspect =
    { $character ->
        [tense] Le pointillé est un aspect tendu ({ $with }) : il vous coûte { $value }. Un autre choix peut l’éviter.
       *[harmonious] Le trait plein est un aspect harmonieux ({ $with }) : la banque vous verse { $value }.
    }
# $place : « Mars en Bélier » ou « Mars en maison VIII ».
coach-domicile = { $place } : la planète est dans son domicile, ce qui double la valeur de ses aspects.
# $homes : « en Bélier ou en Scorpion ».
coach-flipped =
    { play-subject } est en exil et ne rapporte plus de carte avant de { $rule ->
        [short] passer
       *[usual] s’arrêter
    } { $homes }.
coach-exile-house = { play-subject } est en exil { house-in } : pas de carte à ce tour. L’exil cesse dès que la planète quitte cette maison.
coach-cards-open =
    Les aspects donnent désormais des cartes. { $reach ->
        [some] Les planètes qui brillent y mènent
       *[none] Aucune n’est encore à portée : la planète qui y mènera brillera
    }.
coach-offer = Ce coup offre une carte pour { $price }, le double de son aspect. Touchez-la pour la prendre, puis validez.
coach-first-card = Vous avez une carte ! Chaque paire de planètes en a deux, l’harmonieuse et la tendue : réunissez-les pour acheter l’autre planète.
coach-pair = Les deux cartes de la paire permettent d’acheter { planet-object } pour { $price }, hors exil. Plus de planètes, c’est plus de choix.
coach-save-up = Aucune carte à portée à ce tour : économisez pour la prochaine en choisissant le plus gros gain.
coach-idle = Rien à gagner à ce tour : perdez le moins possible. Visez des planètes à 6 ou 12 cases de la vôtre, ce sont elles qui rapportent.
coach-passing =
    { $offer ->
        [here] Vous laissez cette carte ? Qui en a le plus gagne. Touchez-la pour la prendre, ou validez de nouveau.
       *[elsewhere] Pas de carte ? Une planète qui brille y mène. Choisissez-la, ou validez de nouveau.
    }

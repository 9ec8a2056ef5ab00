story-kept-draft = Un brouillon non envoyé
story-use-draft = Le reprendre
story-discard-draft = Le supprimer
story-not-sent = Le site est injoignable. Votre texte est gardé : renvoyez-le dans un instant.
story-draft-field =
    { $kind ->
        [aim] Aspect
        [name] Nom
        [trait] Caractère
        [objective] Objectif
        [description] Description
        [reason] Raison
       *[telling] Récit
    }

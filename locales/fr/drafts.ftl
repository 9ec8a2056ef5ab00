notes-conflict =
    { $empty ->
        [true] Ces notes ont été effacées dans un autre onglet ou sur un autre appareil.
       *[false] Ces notes ont été modifiées dans un autre onglet ou sur un autre appareil. Voici l’autre version :
    }
notes-keep-both = Garder les deux
notes-keep-typed = Ne garder que celle-ci
notes-keep-stored = Ne garder que l’autre
free-board-reset = Recommencer
draft-not-sent = Ce texte n’a pas été envoyé. Copiez-le avant de quitter la page.
error-note-changed = Ces notes ont été modifiées ailleurs : votre texte ne les a pas remplacées.

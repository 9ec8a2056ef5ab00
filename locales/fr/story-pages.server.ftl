## Une longue histoire, page par page

story-pages = Pages
story-read-on = Lire la suite
story-turns-of = Tours { $first } à { $last } sur { $all }
story-first-page = Début
story-last-page = Fin
story-whole-for-print = Tout imprimer
story-aspects-listed = Aspects affichés : { $listed } sur { $all } en jeu.
story-aspects-all = Tout afficher

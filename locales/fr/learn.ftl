## L’exercice d’une leçon

exercise-you = Vous
exercise-tutor = Mentor
exercise-turn = Votre tour
exercise-solved = Bien joué
exercise-missed = Pas tout à fait
exercise-next = Continuer
exercise-again = Réessayer

## Le plateau libre

free-board-wheel = La roue. Un tableau de cette page dit où se tient chaque planète.
free-board-ascendant = Début de la maison I
free-board-back = { $what } : une case en arrière
free-board-on = { $what } : une case en avant
free-board-keep = Garder ce plateau dans l’adresse
free-board-totals = { $house } · gagne { $earned }, paie { $paid }
free-board-price = carte à { $price }
free-board-no-aspects = Aucun aspect ici.

error-bad-cell = Dans cette adresse, « { $field } » doit être une case de 0 à 35.

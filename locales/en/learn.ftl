## A lesson's task

exercise-you = You
exercise-tutor = Tutor
exercise-turn = Your turn
exercise-solved = Well done
exercise-missed = Not quite
exercise-next = Continue
exercise-again = Try again

## The free board

free-board-wheel = The wheel. A table on this page tells where each planet stands.
free-board-ascendant = House I begins at
free-board-back = { $what }: one cell back
free-board-on = { $what }: one cell on
free-board-keep = Keep this board in the address
free-board-totals = { $house } · earns { $earned }, pays { $paid }
free-board-price = card for { $price }
free-board-no-aspects = No aspects here.

error-bad-cell = In this address, “{ $field }” must be a cell from 0 to 35.

## The overview

puzzles-title = Puzzles
puzzles-gist = One throw, one best move. They grow harder as you get them right.
puzzles-lead = A position from a game, one throw of the die, and one best move. The wheel shows the aspects; the sums are up to you.
puzzles-begin = Solve the first puzzle
puzzles-all = All puzzles
puzzles-done = You have solved them all.
puzzles-themes = Themes
puzzles-solved = { $solved } of { $total } solved
puzzles-your-level = Your level: { $level }
puzzles-run = Right answers towards the next level: { $run } of { $of }
puzzles-levels = { $run } right answers in a row raise your level, and a wrong one lowers it. A theme that you miss soon comes back.
puzzles-missed = to try again
puzzles-guest = For now, only this browser knows your progress.
puzzle-theme =
    { $theme ->
        [earn] Earn the most
        [pay] Pay the least
        [card] Find the card
        [house] Use a house
        [exile] End an exile
        [buy] Buy a planet
       *[win] Win on the last turn
    }
puzzle-theme-gist =
    { $theme ->
        [earn] Several moves pay. One pays best.
        [pay] Every move costs something.
        [card] Only one move opens a card.
        [house] A planet in its own house doubles an aspect.
        [exile] Bring a flipped token home.
        [buy] A pair of cards, a full purse and no exile.
       *[win] The game hangs on your move.
    }

## A puzzle

puzzle-number = Puzzle { $number }
puzzle-level = Level { $level }
puzzle-rival = Rival
puzzle-task =
    { $theme ->
        [earn] Find the move that leaves your purse fullest.
        [pay] Find the move that costs least in tense aspects.
        [card] Find a move that lets you take a card. You have { astralirs }.
        [house] Find the move that leaves your purse fullest. A house makes the difference.
        [exile] Turn a flipped token back, and leave your purse as full as you can.
        [buy] Find the move that lets you buy a planet. You have { astralirs }.
       *[win] Find the move that wins the game.
    }
puzzle-standing =
    { $name }: { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }, wealth { $wealth }.
puzzle-confirm = Answer
puzzle-preview = See this move’s aspects
puzzle-how = How to reckon
puzzle-how-base = Add the two strengths. A conjunction, square or trine is worth that sum squared; a sextile or opposition, twice the sum.
puzzle-how-doubling = The value doubles for each planet in its own sign (strength 6), and for each in its own house (yellow on the rim).
puzzle-how-exile = With either planet in exile nothing doubles, a tense aspect costs nothing, and there is no card.
puzzle-how-card = A card costs twice the value, if nobody holds it. With both cards of a pair, its free planet costs 1,000. Here you choose only the move: the card or planet is taken for you.

## The verdict

puzzle-your-move = Your move
puzzle-right-move = The right move
puzzle-no-aspects = No aspects
puzzle-spent-card = Card: { $card }
puzzle-spent-planet = Planet: { planet-name }
puzzle-card-yours = You already hold this card.
puzzle-card-dear = The card costs { $price }: too much.
puzzle-result-purse = Purse: { $before } → { $after }
puzzle-result-paid = You pay { astralirs }.
puzzle-result-card =
    { $done ->
        [yes] You take the card.
       *[no] No card.
    }
puzzle-result-planet =
    { $done ->
        [yes] The planet is yours.
       *[no] No planet can be bought.
    }
puzzle-result-exile =
    { $done ->
        [yes] The token turns back.
       *[no] No token turns back.
    }
puzzle-result-game =
    { $done ->
        [yes] You win
       *[no] No win
    }: { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }, wealth { $wealth }.
puzzle-next = Next puzzle

## Missed cards

puzzle-missed = A card that you missed
puzzle-missed-title = Cards that you missed
puzzle-missed-lead =
    { $count ->
        [one] In this turn the right move opened a card. Can you find it now?
       *[other] In each of these turns the right move opened a card. Can you find it now?
    }
puzzle-missed-count = { $place } of { $count }
puzzle-next-missed = Next missed card

error-no-such-puzzle = There is no such puzzle.
error-no-such-theme = There is no such theme. Choose one of: { $themes }.

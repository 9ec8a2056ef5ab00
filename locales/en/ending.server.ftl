## Who won, and why

ending-by-cards =
    { $side ->
        [won] You win
       *[other] { $name } wins
    }, with { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } to { $side ->
        [lost] your { $fewer }
       *[other] { $fewer }
    }.
ending-by-wealth =
    Level on cards, so { $side ->
        [won] you win on wealth: { $wealth } to { $less }.
        [lost] { $name } wins on wealth: { $wealth } to your { $less }.
       *[other] { $name } wins on wealth: { $wealth } to { $less }.
    }
ending-by-resignation =
    { $side ->
        [won] You win by resignation.
        [lost] You resigned, so { $name } wins.
       *[other] { $name } wins by resignation.
    }
ending-by-tie = Level on cards and on wealth, so the win is shared: { $names }.

## The cards

ending-your-cards =
    Your cards{ $new ->
        [0] {""}
       *[other] {" "}· { $new } new
    }
ending-cards-of = { $name }’s cards
ending-album = { $held }/{ $all }

## What decided it

ending-turn-title = What decided it
ending-analysing = Going through the game…
ending-turn =
    In round { $round }, { $who ->
        [you] you
       *[other] { $name }
    } threw { $pips } and { $deed ->
        [card] took the card “{ $card }”.
        [slip] missed a better move.
        [unlucky] could do little with it.
       *[good] gained ground.
    }
ending-swing =
    { $who ->
        [you] Your
       *[other] { $name }’s
    } chance of winning rose from { $from }% to { $to }%.
ending-see-turn = See this turn
ending-review = Open the review
ending-luck =
    { $share ->
        [none] It was not luck: better choices won this game.
        [all] This win owes more to the dice than to the choices.
       *[some] The win was about { $percent }% luck, and the rest better choices.
    }

## What next

ending-next-standings = See the day’s standings
ending-next-play = Play a game yourself
ending-next-rung = Next opponent: { $bot }
ending-next-missed =
    { $count ->
        [one] Find the card that you missed
       *[other] Find the { $count } cards that you missed
    }
ending-next-daily = Play today’s game
ending-next-puzzle = Solve a puzzle
ending-guest = Your game and your cards live only in this browser.
ending-sign-up = Sign up to keep them

## A link's preview

ending-preview-title = A game of Astralida: { $players }
ending-preview-alt = The wheel at the end of the game, and the winner’s cards

error-no-ending = This game was not played to its end.

## The coach of a player's first games. A phone has room for about 130 letters.

coach-name = Coach
coach-dismiss = Got it.
coach-start = Most cards wins. They open in round 4, and cost money. You move { planet-object } by { $pips }: pick a second planet to move too, one with a plus if you can.
# $with is “trine with Jupiter”.
coach-aspect =
    { $character ->
        [tense] The dashed line is a tense aspect, the { $with }: it costs you { $value }. Another pick may avoid it.
       *[harmonious] The solid line is a harmonious aspect, the { $with }: the bank pays you { $value } for it.
    }
# $place is “Mars in Aries” or “Mars in house VIII”.
coach-domicile = { $place }: that is its domicile, where a planet doubles the value of its aspects.
# $homes is “in Aries or in Scorpio”.
coach-flipped =
    { play-subject } is in exile, and wins no cards until it { $rule ->
        [short] lands or passes
       *[usual] lands
    } { $homes }.
coach-exile-house = { play-subject } is in exile { house-in }: no card with it this turn. That ends as soon as it leaves the house.
coach-cards-open =
    From now on aspects can win you cards. { $reach ->
        [some] The glowing planets lead to one
       *[none] None is within reach yet: a planet that leads to one will glow
    }.
coach-offer = This move offers a card for { $price }, twice its aspect’s value. Tap the card to take it, then confirm.
coach-first-card = You have a card. Each pair of planets has two, a harmonious and a tense one: hold both, and you may buy the other planet.
coach-pair = With both cards of this pair you may buy { planet-object } for { $price }, if neither is in exile. More planets give you more moves.
coach-save-up = No card is within reach this turn, so save up for the next one: pick the largest plus.
coach-idle = Nothing to gain this turn: lose as little as you can. Aim to have planets 6 or 12 cells from yours, which is what pays.
coach-passing =
    { $offer ->
        [here] Leave this card? Most cards wins. Tap it to take it, or confirm again to go without.
       *[elsewhere] Go without a card? A glowing planet leads to one. Pick it, or confirm again.
    }

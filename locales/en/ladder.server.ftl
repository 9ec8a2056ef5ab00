## The gentle deal

gentle-deal = Gentle deal
gentle-hint = The site tries several deals, and keeps one with many cards on offer. It cannot be rated.
gentle-chosen = Gentle deal, chosen by the site
gentle-review = This deal was chosen: before it showed the fingerprint, the site tried several seeds and kept a lively one.
error-chosen-not-rated = A game cannot be rated when its deal or its planets’ cells are chosen.

## The ladder of bots

ladder-title = The ladder of bots
ladder-meet = Meet the bots
ladder-lead = Seven opponents, each stronger than the last, and each with its own way to play. How high can you climb?
ladder-highest = Your highest win so far: { $name }.
ladder-top = You have beaten the strongest of them all.
ladder-how = A game here has 12 rounds. A win counts if you play one bot alone, for 12 rounds or more, with the usual purse. Practice and the daily game do not count, and a gentle deal counts only against the Novice. You may skip rungs.
ladder-rung = Rung { $number } of { $rungs }
ladder-beaten = Beaten
ladder-tally = Won { $won } of { $played }
ladder-profile = Strongest bot beaten
ladder-name = { $bot ->
    [novice] Selene the Novice
    [hoarder] Kronos the Hoarder
    [buyer] Zeus the Buyer
    [spoiler] Ares the Spoiler
    [yardstick] Hermes the Yardstick
    [adept] Urania the Adept
   *[master] Helios the Master
}
ladder-challenge = { $bot ->
    [novice] Play Selene
    [hoarder] Play Kronos
    [buyer] Play Zeus
    [spoiler] Play Ares
    [yardstick] Play Hermes
    [adept] Play Urania
   *[master] Play Helios
}
ladder-style = { $bot ->
    [novice] Moves on a whim, and takes a card only by stumbling on it.
    [hoarder] Sits on a mountain of astralirs, and parts with them only for the cheapest cards.
    [buyer] Wants planets. Hunts for both cards of a pair, and lets others go to save up.
    [spoiler] Watches your planet, and moves away whatever you were about to reach.
    [yardstick] Takes every card and planet within reach, and then the money. Never thinks of tomorrow.
    [adept] Sets up the next card while taking this one.
   *[master] Tries thousands of throws before each move, yours included.
}

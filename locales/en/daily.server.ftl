## The daily game

daily-title = The daily game
daily-gist = Today’s real sky and the same dice for everybody. { $rounds } rounds, one try.
daily-past = This day is over. You can still play its sky and its dice, for practice.
daily-opponent = Against { $name }
daily-play = Play today’s game
daily-resume = Go on with your game
daily-replay = Play it for practice
daily-begun = Your game is waiting for you.
daily-time-left = Next game in { $span }
daily-streak = { $count }-day streak
daily-best-streak = Longest streak: { $count }

## Your result

daily-you-took = { $count ->
    [0] You took no cards.
    [one] You took one card.
   *[other] You took { $count } cards.
}
daily-you-resigned = You resigned.
daily-you-won = That beats the bot.
daily-figures = Your wealth is { $wealth }. { $master ->
    [0] The Master took no cards in your seat.
    [one] The Master took one card in your seat.
   *[other] The Master took { $master } cards in your seat.
}
daily-your-place = Your place: { $place } of { $players }.
daily-guest-place = Sign up to take place { $place } in the standings, and to keep your streak.
daily-late = A game that is not finished on its own day is not ranked.

## The standings

daily-standings = Standings
daily-you = You
daily-resigned = resigned
daily-see-game = See the game
daily-nobody-yet = Nobody is ranked yet: the first place is there for the taking.
daily-nobody = Nobody was ranked on this day.
daily-players = { $count ->
    [one] One player is ranked.
   *[other] { $count } players are ranked.
}
daily-master-note = Brackets show where the Master, or a guest, would have come.

## Sharing

daily-share = Share your result
daily-share-title = Astralida, { $date }
daily-share-score = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}, to the Master’s { $master }

## How it works

daily-how = How it works
daily-how-same = Everybody gets the same planet, the same dice and the same bot, and the same choices give the same game. The site picks a lively deal. The cards that you take go into your album.
daily-how-ranked = Most cards comes first, and wealth breaks a tie. Finish before midnight UTC to be ranked and to keep your streak. After that you have three more days to finish, unranked.
daily-how-secret = The seed of the dice, and everybody’s turns, stay secret until the day is over and so is every game begun on it. Then anyone can see the ranked games.

## The archive

daily-archive = Past days
daily-archive-hint = See how they ended, or play them for practice.
daily-unfinished = unfinished

error-no-daily-game = There is no daily game for that day.
error-daily-deal = Only the daily game has the daily deal. Ask for “drawn” or “gentle”.

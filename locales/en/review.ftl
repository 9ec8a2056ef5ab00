## Stepping through a game

review-controls = Step through the game
review-scrub = Position in the game
review-first = To the start
review-back = Back
review-play = Play
review-pause = Pause
review-play-key = { $action } (space bar)
review-forward = Forward
review-last = To the end
review-start = The game as it was set up. Step through it with the buttons or the arrow keys, or pick a turn from the list or the chart.
review-round = Round { $round }
review-show-better = Show it on the wheel
review-show-played = Show the turn as played
review-chances = Chance of winning
review-percent = { $percent }%
review-try = Try another move
review-play-on = Play on from here
review-as = as
review-against = against
review-cut-short = This record stops before the end of its game. From its review, you can play on against bots.
review-analysing = The game is being analysed…

## Practice

review-hint = Hint
review-take-back = Take back

error-game-running = This game is still being played. It can be reviewed once it is over.
error-analysis-queue-full = The queue for analysis is full: it holds { $limit } games. Please try again in a minute.
error-not-practice = Only a practice table has hints and take-backs.
error-nothing-to-take-back = You have no turn to take back.

## The tutorial

learn-title = Learn to play
learn-lead = Steer a planet round the zodiac, earn from the angles that it makes, and collect the cards that tell what they mean. Seven turns teach you the whole game in about five minutes. You need no account, and no astrology.
learn-begin = Begin the first lesson
learn-lessons = Lessons
learn-more = Go further
learn-astralida-gist = The whole board game, with diagrams.
learn-sympathia-gist = The storytelling game, with an example of play.
learn-glossary-gist = Signs, houses, aspects and dignities.
learn-album-gist = All hundred cards, open to read.
learn-sky-gist = The planets today, or on any other day.
learn-board-gist = Place the planets yourself, and see the sums.
learn-finale = Your first game
learn-finale-gist = Twelve rounds against a gentle bot.
learn-finale-lead = Twelve rounds against Novice, the gentlest of the bots, with no clock. You will draw a planet at random. Three things to remember:
learn-advice-earn = No cards can be won in the first three rounds, so fill your purse.
learn-advice-spend = From round 4, try to take a card every turn. A cheap one counts as much as a dear one.
learn-advice-ask = Point at or tap any glyph, sign or house, and it explains itself.
learn-play = Play against Novice
learn-kept = You play as a guest. Sign up at any time, and the game and its cards are kept.

## The rules

rules-contents = Contents
rules-ours =
    { $count ->
        [1] Our ruling
       *[other] Our rulings
    }
rules-aspect = Aspect
rules-apart = Cells apart
rules-base = Base
rules-by-nature = by the planets’ natures (our ruling)
rules-character = { character-name }
rules-example = An example: { $title }
rules-begin-story = Begin a story
rules-tarot = See the 78 cards

## The real sky

real-sky-title = The real sky
real-sky-of = The sky of { real-sky-long-date }
real-sky-long-date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
real-sky-date = Any day
real-sky-show = Show
real-sky-today = Today
real-sky-unknown = That is not a day from { $first } to { $last }, written as year-month-day.
real-sky-play = Play from this sky
real-sky-board = Open on the free board
real-sky-rounding = These are the planets at noon UT, rounded to the game’s cells of 10°, so an astrologer would count some aspects differently. The houses are the game’s opening ones: true houses need an hour and a place.
real-sky-aspects =
    { $count ->
        [0] No aspects on this day
        [one] The day’s one aspect, and its card
       *[other] The day’s { $count } aspects, and their cards
    }

## The free board

free-board-title = The free board
free-board-lead = Drag the planets, or set them in the list, and see the sums. If you play the cardboard game, copy your board here and choose the planet that has just moved.

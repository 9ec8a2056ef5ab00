## The calendar and the sky

story-date = { story-weekday }, { story-day } { story-month } { $year }
story-day = { $day }
story-weekday =
    { $ruler ->
        [moon] Monday
        [mars] Tuesday
        [mercury] Wednesday
        [jupiter] Thursday
        [venus] Friday
        [saturn] Saturday
       *[sun] Sunday
    }
story-month =
    { $month ->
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
    }
story-phase =
    { $phase ->
        [new] New moon
        [waxing-crescent] Waxing crescent
        [first-quarter] First quarter
        [waxing-gibbous] Waxing gibbous
        [full] Full moon
        [waning-gibbous] Waning gibbous
        [last-quarter] Last quarter
       *[waning-crescent] Waning crescent
    }
story-sky-label = { $sun }. { $phase }. Planet of the day: { $planet }.

## The chronicle

story-turn = Turn { $turn }
story-narrator = The Narrator
story-quoted = “{ $text }”
story-setback = a setback
story-the-story = the story
story-the-world = the world
story-bond = { $holder } on { $subject }
story-acts = acts
story-acts-against = acts against { $name }
story-resists = resists
story-replies = replies
story-aim = Aiming for the aspect { $aim }
story-passes = { $name } passes.
story-stands-aside = { $name } stands aside.
story-leaves = { $name } leaves the story.
story-cancelled = The action is cancelled, and the stakes go back.
story-report = Report
story-the-end = The end
story-last-hands = The hands at the end
story-takes-side =
    { $side ->
        [for] helps
       *[against] hinders
    }
story-missed =
    { $step ->
        [tell] { $name } misses the deadline, and passes.
        [answer] { $name } misses the deadline, and stands aside.
        [reply] { $name } misses the deadline for a reply.
        [rule] The Narrator misses the deadline, so every claim stands, but sky and traits together count for at most 3 a side.
       *[narrate] The Narrator misses the deadline.
    }
story-ending =
    { $count ->
        [0] Too few characters remain, and the story ends without a winner.
        [1] { $names } has a hold on everyone, and wins.
       *[other] { $names } share the victory.
    }
story-earlier =
    { $count ->
        [one] Read the first turn
       *[other] Read the first { $count } turns
    }

## The score

story-stakes-shown = The stakes are shown
story-gain = New aspect: { $phrase } ({ $bond }).
story-difficulty = Difficulty
story-base-nobody = Against nobody
story-base-undefended = Standing aside
story-no-claims = No claims
story-claimed-by = from { $name }
story-claim-planet = Planet: { $planet }
story-claim-moon = Phase: { $phase }
story-claim-sign = Sign: { $sign }
story-claim-trait = Trait: { $words }
story-claim-face = Card: { $card }
story-claim-invocation = Invocation: { $aspect } ({ $card })
story-claim-sacrifice = Sacrifice: { $aspect }
story-verdict-because = { $verdict }: { $reason }
story-outcome =
    { $outcome ->
        [triumph] Triumph
        [progress] Progress
       *[failure] Failure
    }
story-no-gain =
    { $outcome ->
        [progress] { $name } draws a card.
       *[other] Nobody gains an aspect.
    }
story-verdict =
    { $verdict ->
        [struck] Struck out
        [outranked] The aspect serves another player, and the card goes back
        [lapsed] The aspect has left the story
       *[capped] Without a ruling, sky and traits count for three
    }

## The characters

story-cast = The characters
story-web-label = Who holds aspects on whom. The list below says the same.
story-progress = { $held } of { $needed } to win
story-has-left = has left
story-narrated-by = Narrator:
story-narrator-rotates = The Narrator’s role rotates.
story-narrator-now = The Narrator of this turn is { $name }.
story-victory =
    { $count ->
        [one] To win, hold an aspect on every other character.
       *[other] To win, hold { $count } aspects on every other character.
    }
story-hand-size =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
story-choose-character = { $name }, choose your character
story-choose-character-about = Everyone sees the whole sheet. Each trait adds a point to an action that it bears on.
story-own-character = A character of my own
story-borrow = Or borrow a ready character from another story, { $title }
story-name = Name
story-birth-sign = Birth sign
story-trait = Trait { $number }
story-objective = Objective
story-enter = Enter the story

## Whose move it is

story-your-move =
    { $step ->
        [cast] Your move: choose your character
        [tell] Your move: tell an action, or pass
        [answer] Your move: answer the action, or stand aside
        [reply] Your move: reply to the answers
        [rule] Your move: rule on the action
       *[narrate] Your move: tell a turn of the story
    }
story-waiting =
    { $step ->
        [cast] Waiting for { $names } to choose a character
        [tell] Waiting for { $names } to act or pass
        [answer] Waiting for { $names } to answer
        [reply] Waiting for { $names } to reply
        [rule] { $names } is to rule on the action
       *[narrate] { $names } is to tell a turn of the story
    }
story-hand-over = Pass the device on. A hand shows only when its player asks for it.
story-show-hand = I am { $name } ({ $player })
story-hide-hand = Hide my hand
story-will-rule = { $name } is the Narrator of this turn, and will rule on the action.
story-you-will-rule = You are the Narrator of this turn. You take no part in the action, and rule on it once the others have spoken.

## Telling

story-tell = What does { $name } do?
story-tell-about = Tell an action by which you try to gain a hold. With no idea, pass and take two more cards.
story-tell-label = Your action
story-prose-hint = A blank line starts a paragraph; *asterisks* emphasise. Up to { $limit } characters.
story-against = Against
story-against-nobody = Nobody (difficulty 5)
story-aim-label = The aspect that you aim for: a hold, in a few words
story-aim-example = owes me his life
story-ask-reply = Let me reply if somebody answers
story-act = Act
story-pass = Pass
story-answer-heading = How does { $name } answer?
story-defend-about = { $actor } acts against you, for the aspect { $aim }. If you stand aside, you score 3 and can gain nothing. To yield, answer with an empty stake.
story-join-about = { $actor } aims for the aspect { $aim }. Join the scene to spend cards on either side, or stand aside.
story-answer-label = Your part in the scene
story-counter-aim-label = The aspect that you gain if the action fails
story-your-side = Your side
story-answer = Answer
story-stand-aside = Stand aside
story-reply-heading = { $name } has the last word
story-reply-about = Add to the telling, and change your stake if you wish. The other stakes are still sealed.
story-reply-label = Your reply
story-reply = Reply
story-epilogue-of = Epilogue: { $name }
story-epilogue-about = If you wish, tell how you reach your objective: { $objective }.
story-epilogue-label = Your epilogue
story-add-epilogue = Add the epilogue
story-laws = The two laws
story-abstain-about = Short of time?
story-abstain = Stand aside from every action that is not against me
story-abstaining = You stand aside from every action that is not against you.
story-take-part = Take part again
story-side =
    { $side ->
        [for] Help
       *[against] Hinder
    }

## Staking

story-stake = Your stake
story-stake-about =
    { $narrator ->
        [oracle] Pick whatever bears on the action, for a point each. The sky and your traits together count for at most 3.
       *[other] Pick whatever bears on the action, for a point each. Nobody sees it until the Narrator rules.
    }
story-stake-sky = The sky
story-stake-traits = Your traits
story-stake-cards = Cards to spend
story-stake-sacrifices = Aspects to sacrifice, for good
story-stake-total = Points:
story-why = { $claim }. Why? (optional)
story-spend-for = { $card }: spend it for
story-its-face = its face
story-invoke = the aspect { $phrase } ({ $bond })
story-sealed-about = You can change it until the Narrator’s turn comes.
story-change-stake = Change my stake
story-seal-again = Seal it again
story-your-hand = Your hand
story-hand-keywords = What these cards bear on
story-hand-secret = Only you see your hand. Once the story is over, its record shows every hand.
story-deck = The tarot
story-deck-about = Sympathia’s 78 cards. Spend one for its face when its picture or its keywords bear on your action.
story-sealed =
    { $count ->
        [one] Your stake is sealed: { $count } point
       *[other] Your stake is sealed: { $count } points
    }

## Narrating

story-rule-heading = Rule on the action
story-rule-about = Every claim stands until you strike it out.
story-rule-about-rotating = Every claim stands until you strike it out. As you have an interest, strike out at most { $limit } a side, each with a reason.
story-strike = Strike out
story-strike-why = Your reason, which all will see
story-preview = See the result
story-would-win = This wins the story for { $names }.
story-reword = Reword the aspect gained (optional)
story-rule-label = What happens
story-rule = Give the ruling
story-narrate-heading = The story takes a turn
story-narrate-about = The actor has passed, so the Narrator plays instead. This has no score.
story-narrate-label = An event, an omen or a complication
story-narrate = Go on with the story
story-prompts = Stuck? Some ideas

## Reading

story-tools = Reading
story-read-whole = Read as a book
story-step-through = Turn by turn
story-markdown = Save as Markdown
story-record = Save the record
story-print = Print
story-to-table = Back to the table
story-previous = Previous
story-next = Next
story-turn-of = Turn { $turn } of { $last }

## A new story

story-new-premise = Premise
story-new-cast = Ready characters: { $names }.
story-new-own = A premise of my own
story-new-title = Title
story-new-text = Where the story begins
story-new-narrator-hint = A Narrator with a seat has no character. If the role rotates, everyone has one, and there are at most six seats.
story-new-aspects = Aspects on each other character to win
story-new-usual = As usual
story-new-aspects-hint = Usually one. Three between two characters, and two when you are alone against two rivals.
story-new-first-day = First day
story-new-first-day-hint = From 1400 to 2200. Left empty, it is the ready premise’s, or today.
story-new-days = Days a turn
story-new-days-hint = Every turn moves the calendar, and with it the sky.
story-narrator-kind =
    { $kind ->
        [host] Me
        [guest] Another player
       *[rotating] Rotating Narrator
    }
story-who-narrates =
    { $kind ->
        [host] The host narrates. The others choose their characters at the start.
        [guest] The Narrator is drawn among the guests. The others choose their characters at the start.
       *[rotating] The Narrator’s role rotates. Everyone chooses a character at the start.
    }
story-terms-aspects =
    { $count ->
        [one] { $count } aspect on each
       *[other] { $count } aspects on each
    }

## In lists of games

story-result-left = Left
story-result-played = Played
story-result-no-winner = No winner

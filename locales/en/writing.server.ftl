## Out of turn

story-say =
    { $purpose ->
        [opening] Open the story
        [alone] Add a line of your own
        [narrator] Set the scene, or begin a chapter
       *[character] Say something out of turn
    }
story-say-label = Your passage
story-say-send = Add to the story
story-say-about = It has no score, and is nobody’s move.
story-begin-chapter = A title, to begin a chapter (optional)
story-chapter-title = The chapter’s title
story-contents = Contents
story-preview-label = As it will read
story-unread = New
story-reword-aim = Reword the aspect that you aim for (optional)
story-new-aim = Now aiming for the aspect { $aim }
story-wins-if-you-fail = wins the story if you fail

## Corrections

story-correct = Correct it
story-corrected = (corrected)
story-correction = Correct a passage
story-correction-about = You can correct it until the next turn ends, or for a day if that is longer. It is marked as corrected, and the record keeps every version.
story-correction-label = The passage
story-correction-save = Save the correction

## Since you left

recap-title = Since you left
recap-read-on = Read on from where you stopped
recap-turns =
    { $count ->
        [one] The story has moved on by a turn.
       *[other] The story has moved on by { $count } turns.
    }
recap-passages =
    { $count ->
        [one] One new passage: { $names }.
       *[other] { $count } new passages: { $names }.
    }
recap-chapter = A new chapter: { $title }.

## An agreed ending

story-end-early = End the story early
story-end-early-about =
    { $alone ->
        [1] It ends at once, with no winner, and you may write an epilogue.
       *[0] Once everyone agrees, it ends with no winner, and each may write an epilogue.
    }
story-end-now = End it now
story-agree-to-end = I agree to end it
story-play-on = I would rather play on
story-would-end = For ending the story here, with no winner: { $names }. It ends once everyone agrees.
story-concluded = The story ends here by choice, with no winner.
story-epilogue = epilogue
story-epilogue-agreed = If you wish, tell what came afterwards.

## A seat that was given up

story-returns = { $name } comes back into the story.
story-progress-full = wins after the next action
vacancy-title = This story needs a player
vacancy-about = A seat was given up. Whoever takes it comes in with the next turn: a character gets three new cards, and has its aspects back.
vacancy-read = Read the story so far.
vacancy-take = Take the part: { $name }
vacancy-you-wait = The seat is yours. You come into the story when the next turn begins.
vacancy-state =
    { $how ->
        [link] Without a player: { $names }. Whoever has this link can read the story and take the seat.
        [lobby] Without a player: { $names }. The seat is offered in the lobby, and anybody can read the story meanwhile.
       *[none] Without a player: { $names }. You can offer the seat to a newcomer, who will be able to read the story but not the chat.
    }
vacancy-offer =
    { $how ->
        [lobby] Offer it in the lobby, for anybody to read
       *[link] Offer it by link
    }
vacancy-withdraw = Withdraw the offer
lobby-vacancies = Stories that need a player
lobby-vacant =
    { $count ->
        [one] a seat is free
       *[other] { $count } seats are free
    }
lobby-read-first = Read it first

## Alone

story-try-alone = Try a story alone
story-choose-own = Choose your character
story-oracle = The oracle
story-omen = omen: { $card }
story-no-narrator = There is no Narrator: every claim stands, and tarot omens speak for your rivals.
story-lesson = Your first story
story-lesson-reached = (done)
story-lesson-goal =
    { $goal ->
        [action] Tell an action
        [sky] Claim the sky
        [trait] Claim a trait
        [card] Spend a card
       *[aspect] Gain an aspect
    }
story-lesson-tip =
    { $tip ->
        [cast] You and two rivals each want something. You win by gaining holds over both, which are called aspects: a debt, a secret, a lock of hair. First, be somebody.
        [tell] Tell in a sentence how you get a hold on a rival, and borrow an idea from the two laws below. Then name that rival and the hold, and tick a part of the sky, a trait and a card that fit. Each is a point.
        [defend] A rival acts against you. Tell how you resist, and tick what fits. If you score more than they do, it is you who gains an aspect on them.
        [join] Your rivals are at each other. Spend a card to help or hinder, or stand aside and keep your hand for your own turn.
        [done] That is the whole game. The rivals will not yield again, so keep cards for when it matters. The ring of characters shows who is near to winning.
       *[again] Act again, and try what is not yet ticked here. Only an action against a rival brings you nearer to winning.
    }

## Characters

story-description = Description (optional)
story-emblem = Emblem
story-colour = Colour
story-emblem-name =
    { $emblem ->
        [key] Key
        [lantern] Lantern
        [quill] Quill
        [dagger] Dagger
        [rose] Rose
        [serpent] Serpent
        [raven] Raven
        [anchor] Anchor
        [mask] Mask
        [hourglass] Hourglass
        [eye] Eye
       *[crown] Crown
    }
story-colour-name =
    { $colour ->
        [gold] Gold
        [azure] Azure
        [pink] Pink
        [green] Green
        [violet] Violet
        [orange] Orange
        [teal] Teal
       *[silver] Silver
    }

## The shelf

story-language = Language
story-epub = Save as EPUB
shelf-title = The shelf of stories
shelf-about = Finished stories of Sympathia that all their authors have agreed to show.
shelf-empty = No story stands here yet. Yours could be the first.
shelf-any = Any
shelf-own-premise = The authors’ own
shelf-show = Show
shelf-older = Older stories
shelf-asked = Your fellow authors would like to show this story:
shelf-consent-about = Once all its authors agree, anybody can read this story and its record, with their names. The chat and the notes stay private. Any author can take it back.
shelf-waits-for = You have agreed to show this story. Still to agree: { $names }.
shelf-is-shown = This story is on the shelf, where anybody can read it.
shelf-agree = I agree to show it
shelf-sign-up = Sign up to show it
shelf-take-back = Take my consent back

## The notebook

notebook-title = My premises and characters
notebook-about = What a member keeps here is offered whenever they begin a story or choose a character. Nobody else sees it.
notebook-premises = Premises
notebook-characters = Characters
notebook-add-premise = Add a premise
notebook-add-character = Add a character
notebook-save = Keep it
notebook-delete = Delete it
notebook-from = one of mine
notebook-keep = Keep for later stories
notebook-keep-hint = It will be offered here next time.

## Lessons

lessons-title = Lessons for a class
lessons-lead = You put a position on the big screen, and everybody answers on their phone. Then you reveal the answer and its sum.
lessons-ready = Ready to give
lessons-yours = Your own
lessons-classes = Your classes
lessons-questions = { $count ->
    [one] { $count } question
   *[other] { $count } questions
}
lessons-teach = Give this lesson
lessons-copy = Copy it, to change it
lessons-sources = To add a question, open a position and choose “{ question-from-here }”. It can be the free board, a puzzle, a birth chart or a game’s review.
lessons-answer = Answer: { $answer }
lessons-change = Change or move
lessons-place = Number
lessons-save = Save
lessons-delete-question = Delete the question
lessons-name = The lesson’s title
lessons-share = Anybody with the link can read, give and copy it
lessons-link = The lesson’s link
lessons-delete = Delete this lesson

## Questions

question-from-here = Use in a lesson
question-new = A question for a lesson
question-about = Ask about
question-subject = { $subject ->
    [value] An aspect’s value
    [dignity] Dignity
    [exile] Exile
    [house] Houses
    [move] The best move
   *[aspect] Aspects
}
question-planet = Planet
question-other = Second planet
question-note = Your note, shown with the answer
question-lesson = Add it to
question-new-lesson = A new lesson
question-usual-title = My lesson
question-add = Add the question
question-which-turn = The turn
question-game-turn = Round { $round }, seat { $seat }
question-show-turn = Go to it
question-prompt = { $subject ->
    [value] { $first } and { $second }: how much does their aspect pay or cost?
    [dignity] { $first }: what is its dignity in this sign?
    [exile] { $first }: is it in exile?
    [house] { $first }: which house is it in?
   *[aspect] { $first } and { $second }: which aspect do they make?
}
question-turn = Yours: { $planets }. The die shows { $pips }.
question-no-aspect = no aspect
question-exiled = { $answer ->
    [yes] in exile
   *[no] not in exile
}
question-apart = { $count ->
    [0] They share a cell.
    [one] They are { $count } cell apart.
   *[other] They are { $count } cells apart.
}
question-exiled-by = In exile: { $causes }.
question-not-exiled = Neither its sign nor its house exiles it, and its token is face up.
question-strength = { $place }: { $dignity }, strength { $strength }.

## A class

class-status = { $state ->
    [open] Gathering
    [over] The lesson is over
   *[playing] Question { $number } of { $all }
}
class-waiting = You are in. The first question will appear here.
class-your-answer = { $state ->
    [right] Right: { $answer }.
    [wrong] Not this time. You answered: { $answer }.
   *[open] Your answer: { $answer }. You can still change it.
}
class-number = How many astralirs?
class-send = Answer
class-answered = Answered: { $count } of { $all }
class-desk = The teacher’s desk
class-advance = { $next ->
    [reveal] Reveal the answer
    [next] Ask the next question
    [end] End, and see the results
   *[begin] Ask the first question
}
class-manage = Pupils and more
class-finish = End the lesson now
class-thanks = Thank you!
class-pupil = Pupil
class-right = Right
class-trouble = Had trouble with
class-unanswered = No answer
class-by-question = Question by question

error-not-your-lesson = Only its author can change a lesson. Copy it first.
error-too-many-lessons = You can keep { $limit } lessons. Delete one first.
error-too-many-questions = A lesson has no more than { $limit } questions.
error-one-source = A position comes from one of a sky, a puzzle and a table.
error-question-planets = { $count ->
    [1] This question needs a planet.
   *[other] This question needs two different planets.
}
error-question-has-no-answer = { $subject ->
    [move] Only a puzzle or a past game has a best move.
   *[value] These two planets make no aspect, so there is no value to ask for.
}
error-lesson-empty = This lesson has no question yet.
error-not-a-pupil = You are not a pupil in this class.
error-class-moved-on = The class has moved on since then.
error-bad-answer = Choose one of the answers, or for a value write a whole number.

news-headline = { $game ->
    [sympathia] Sympathia
   *[astralida] Astralida
}: { $kind ->
   *[your-turn] it is your turn
    [challenge] you are challenged
    [challenge-declined] your challenge was declined
    [deadline-near] your time is running out
    [turn-missed] you missed a turn
    [game-over] the game is over
    [offer-lapsed] your table has closed
    [game-starting] your game is starting
    [chat] a new message
    [out-of-turn] something new in the story
    [asked-to-show] may the story go on the shelf?
    [rematch] you are offered a rematch
    [rematch-declined] your rematch was declined
    [called-off] the game is called off
    [proposal] a proposal awaits your answer
    [proposal-declined] the proposal no longer stands
    [paused] the game is paused
    [resuming] the pause is ending
}
news-site = { $kind ->
    [report-filed] A new report awaits you
    [report-handled] Your report has been dealt with
   *[mail-refused] Mail to your address is refused
    [webhook-off] A webhook of yours has been switched off
}
news-site-about = { $kind ->
    [report-filed] A player has reported something for the site’s operators to look at.
    [report-handled] An operator has looked at what you reported. Thank you.
   *[mail-refused] Your mail server turned our last letter away. Check the address in your account.
    [webhook-off] Its address kept failing or no longer exists, or your password has changed. A test that succeeds switches it on again.
}
news-come = Every seat is taken. Come to the table within ten minutes, or the game is called off.
news-said = { $author }: { $text }
missed-astralida = Your time ran out, so the turn was played for you: it moved { $own }{ $free ->
    [none] { "" }
   *[other] { " " }and { $free }
} by { $pips }. You earned { $earned } and paid { $paid }, and took no card.
missed-sympathia = Your time ran out, so { $step ->
    [cast] you were given a ready character
    [tell] you passed
    [answer] you stood aside
    [reply] you made no reply
    [rule] the claims were left to stand, as far as the rules allow
   *[narrate] the scene ended with no narration
}.{ $counts ->
    [0] { " " }This miss does not count against your seat.
   *[1] { "" }
}
lapsed-why = { $live ->
    [1] A live table closes five minutes after its host has left it.
   *[0] The table waited two weeks for players, and then closed.
}
news-company = With { $names }
news-minutes-left = About { $count ->
    [one] a minute
   *[other] { $count } minutes
} left
news-hours-left = About { $count } hours left
news-days-left = About { $count } days left

mail-news = { $news }

    Choose what you are told: { $settings }
    Stop all mail about games: { $unsubscribe }
mail-to-table = Go to the table:
    { $link }
mail-sent-once = { $kind ->
    [chat] This table will mail you no more of its chat until you have been back to it.
   *[other] This table will mail you no more turns until you have been back to it. Reminders and the result will still come.
    [several] Each table mails you one turn and one message of its chat until you have been back to it. Reminders and results will still come.
}
mail-test-subject = A test from Astralida
mail-test = You asked { $link } for a test mail. Here it is, so the site’s mail works.
error-no-confirmed-address = Add an address to your account and confirm it first.
error-test-mail-failed = The mail server did not take the letter: { $cause }
mail-reset-subject = A new password for Astralida
mail-reset = Somebody has asked for a new password for the account “{ $name }”. If that was you, choose one here:

    { $link }

    The link works once, for an hour. If it was not you, do nothing: your password stays as it is.
mail-confirm-subject = Confirm your address for Astralida
mail-confirm = The account “{ $name }” would like its mail to go to this address. If the account is yours, confirm it here:

    { $link }

    The link works for a day. If the account is not yours, do nothing: no mail about its games will come.

inbox-title = Inbox
inbox-empty = All is quiet. Your turns, challenges, deadlines, results and chat will appear here.
inbox-mark-read = Mark all as read
inbox-new = New

push-title = On this device
push-about = Push tells you of your turns even while the site is closed, until you sign out here.
switches-title = Notifications
switches-link = Choose what you are told
switches-what = What you are told
switches-channel = { $channel ->
   *[inbox] Inbox
    [mail] Email
    [push] Push
    [webhook] Hook
}
switches-subject = { $subject ->
   *[turn] Your turn
    [challenge] A challenge, a proposal or a pause
    [deadline] A deadline near or missed
    [game-over] A game over
    [chat] Chat, and writing out of turn
    [site] News from the site
}
switches-add-address = To get mail, add an address and confirm it.
switches-save = Save
switches-saved = Saved.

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
}
news-company = With { $names }
news-minutes-left = About { $count ->
    [one] a minute
   *[other] { $count } minutes
} left
news-hours-left = About { $count } hours left
news-days-left = About { $count } days left

mail-news = { $news }

    Go to the table:
    { $link }

    You will get no more mail about this table until you have been back to it.

    Choose what you are told: { $settings }
    Stop all mail about games: { $unsubscribe }
mail-reset-subject = A new password for Astralida
mail-reset = Somebody has asked for a new password for the account “{ $name }”. If that was you, choose one here:

    { $link }

    The link works once, for an hour. If it was not you, do nothing: your password stays as it is.
mail-confirm-subject = Confirm your address for Astralida
mail-confirm = The account “{ $name }” would like its mail to go to this address. If the account is yours, confirm it here:

    { $link }

    The link works for a day. If the account is not yours, do nothing: no mail about its games will come.

inbox-title = Inbox
inbox-empty = All is quiet. Your turns, challenges, deadlines and results will appear here.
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
}
switches-subject = { $subject ->
   *[turn] Your turn
    [challenge] A challenge
    [deadline] A deadline near or missed
    [game-over] A game over
}
switches-add-address = To get mail, add an address and confirm it.
switches-save = Save
switches-saved = Saved.

admin-title = Admin
admin-banner-label = Announcement
admin-next-page = Next page
admin-guest = Guest #{ $number }
admin-deleted-account = a deleted account
admin-tag-operator = operator
admin-tag-banned = banned
admin-tag-reported = reported
admin-name-was-hidden = The site’s operator has hidden your name, so other players see you as { $name }. You still sign in with the name that you chose.

error-operators-only = This is for the site’s operators.
error-command-line-only = What concerns an operator’s own account or role is done on the server, with “astralida user”.
error-not-an-operator = That member is not an operator.
error-guest-has-no-password = A guest has no password to reset.
error-bad-hours = Give from 1 to { $most } hours.
error-bad-report = Say what you are reporting: a table and a number for “chat” or “event”, a table for “premise”, or a name for “name”.

## Health

admin-health = Health
admin-all-well = All is well with the server.
admin-reports-waiting = { $count ->
    [one] A report is waiting for you
   *[other] { $count } reports are waiting for you
}
admin-problem = { $problem ->
    [no-writes] Nothing can be saved
    [low-disk] The disk is nearly full
    [no-backup] There is no backup yet
    [old-backup] The last backup is over a week old
    [mail-fails] Mail is not getting through
   *[push-fails] A push notification did not get through
}
admin-remedy = { $problem ->
    [no-writes] Players’ moves are being refused. Check that the disk has room and that the database is running. The site recovers by itself once it can write.
    [low-disk] When it is full, no move can be saved. Move old backups off this disk, or make it larger.
    [no-backup] If the disk fails, every account and game is lost. Run this on the server, with the same --database as the site, and copy the file to another machine.
    [old-backup] All that was played since then would be lost with the disk. Run this on the server, best every night, and copy the file to another machine.
    [mail-fails] Check the server, user and password in --smtp-url against the last error below, restart the site, and send yourself a test mail.
   *[push-fails] This usually passes by itself. If it lasts, check that the server can reach the internet without a proxy.
}
admin-server = Server
admin-version = Version
admin-database = Database
admin-free-disk = Free disk space
admin-disk-unknown = Known only to the database’s own server
admin-last-backup = Last backup
admin-never = Never
admin-megabytes = { $size } MB
admin-gigabytes = { $size } GB
admin-sending = Mail and push
admin-outbox = Waiting to be sent
admin-outbox-empty = Nothing
admin-outbox-waiting = { $count }, the oldest queued { $when }
admin-last-error = Last error
admin-outbox-no-error = None
admin-outbox-error = { $channel ->
    [push] Push
   *[mail] Mail
}, { $when }: { $cause }
admin-mail-off = This site sends no mail, so new reports reach you only by the bell and by push, and players who forget a password need your help. To turn mail on, start the site with --smtp-url and --public-url.
admin-no-own-address = You have no confirmed address, so new reports cannot be mailed to you.
admin-add-address = Add an address
admin-test-mail = Send me a test mail
admin-test-mail-sent = The mail server has accepted the test mail. If it does not arrive within minutes, look in your spam folder.

## Reports

admin-reports = Reports
admin-no-reports = No report is waiting. A new one will ring your bell.
admin-place = { $place ->
    [chat] Chat message
    [event] Text in a story
    [premise] Premise of a story
   *[name] Player’s name
}
admin-public-table = { $game }, public table
admin-private-table = { $game }, private table
admin-text-gone = Hidden or erased
admin-reported-by = Reported by
admin-no-reason = No reason given
admin-hiding-a-name = A hidden name is replaced everywhere by a number. Its owner keeps the account, and signs in as before.
admin-hide = Hide
admin-dismiss = Dismiss
admin-hide-and-ban = Hide and ban { $name }
admin-decided = { $decision ->
    [dismiss] The report is dismissed, and the text stays.
    [hide] The text is hidden from everyone.
   *[ban] The text is hidden, and its author is banned.
} Whoever reported it is told that it was dealt with.

## People

admin-people = People
admin-search = Search
admin-search-label = Name or email address
admin-banned-only = Only those who are banned
admin-nobody-found = Nobody matches.
admin-joined = joined { $when }
admin-profile = Public profile
admin-no-address = None confirmed
admin-created = Joined
admin-seen = Last seen
admin-operator-is-safe = An operator can be banned, reset or relieved of the role only on the server, with “astralida user”.
admin-reset-title = Lost password
admin-reset-about = Takes their password away and signs them out everywhere, at once. You get a link with which they set a new one. Make sure that it is really they who ask.
admin-own-password = Your own password
admin-reset = Make a reset link
admin-reset-made = Give them this link. It works once, for three days, and is not shown again.
admin-ban-title = Ban
admin-ban-about = Signs them out everywhere, and refuses them until you lift the ban. Their games run on by their deadlines.
admin-ban-guest-about = Shuts this guest out of their games and chats until you lift the ban. While anyone may sign up, they can come back as a new guest.
admin-ban = Ban
admin-unban-about = They are banned. Lifting the ban lets them in again; what was hidden stays hidden.
admin-unban = Lift the ban

admin-invitations = Invitations
admin-invitations-open = Anyone may sign up here, so nobody needs an invitation. To admit only those you invite, start the site with --sign-up invitation.
admin-invitations-needed = Each link lets one person sign up, within 30 days.
admin-invitations-closed = Nobody may sign up here, even with an invitation. To admit those you invite, start the site with --sign-up invitation.
admin-invite = Make an invitation
admin-invitation-made = Send this link to one person. It is not shown again.
admin-invitation-unused = Unused invitation
admin-invitation-left = Time left: { $span }
admin-withdraw = Withdraw

## The site

admin-site = Site
admin-banner = Banner
admin-banner-about = One line at the top of every page, for everybody, until you take it down.
admin-banner-text = Text
admin-banner-hint = Up to { $limit } characters. It is shown as you write it, in every language.
admin-banner-show = Show the banner
admin-banner-remove = Take the banner down
admin-time = More time for every game
admin-time-about = Moves the present deadline of every running game, as over a holiday or while mail is down. It cannot be taken back. Time when the site itself was down is given back without this.
admin-time-label = How much
admin-time-give = Give the time
admin-hours = { $hours } { $hours ->
    [one] hour
   *[other] hours
}
admin-days = { $days } { $days ->
    [one] day
   *[other] days
}
admin-time-given = { $games ->
    [0] No game has a deadline just now.
    [one] One game has more time.
   *[other] { $games } games have more time.
}

## The log

admin-log = Log
admin-log-about = All that operators did, here or on the command line, newest first.
admin-command-line = Command line
admin-action = { $action ->
    [grant] Made an operator
    [revoke] No longer an operator
    [ban] Banned
    [unban] Ban lifted
    [reset] Password reset
    [invite] Invitation made
    [withdraw-invitation] Invitation withdrawn
    [hide] Hidden
    [dismiss] Report dismissed
    [set-banner] Banner shown
    [remove-banner] Banner taken down
    [give-time] More time given
   *[test-mail] Test mail sent
}
admin-log-time = { $hours } h for { $games } { $games ->
    [one] game
   *[other] games
}

## For clubs and classes

club-title = Clubs and classes
club-lead = Put a code on a big screen, and everybody in the room plays from their phone. Nobody needs an account.
club-join = Type the nine digits that you were given.
club-tournament = For an evening or a league. The site seats everybody and keeps the score.
club-lessons = Show a position, and see who can read it.
club-cardboard = Print the whole game and cut it out.
club-yours = Your tournaments and classes
club-privacy = Those in a tournament or a class see your name or nickname, and in a tournament your results and games. A listed tournament is open to anyone. Only you and the teacher see your answers. Deleting your account erases your answers, your lessons and the classes that you gave.

## Rooms

rooms-kind = { $kind ->
    [tournament] Tournament
    [class] Class
   *[table] A seat at the table
}
rooms-over = over
rooms-count = { $count ->
    [one] { $count } person
   *[other] { $count } people
}
rooms-present = { $count ->
    [0] Nobody has come yet
   *[other] Here so far: { $count }
}
rooms-delete = { $kind ->
    [class] Delete this class and its answers
   *[tournament] Delete this tournament
}
rooms-delete-for-good = Delete for good

## The way in

join-code-title = The way in
join-code-qr = QR code to scan
join-code-how = Scan, or type the code at
join-code-local = This address works on this computer only. Open the site by its network address, and phones can follow the code.
handover-button = New device
handover-title = A new device for { $name }
handover-hint = Show this to that person alone. It works once, within ten minutes, and the old device loses the place.
join-title = Join with a code
join-code = The code
join-find = Go on
join-nickname = Your nickname
join-as = You will come in as { $name }.
join-enter = Come in
join-taking-over = This device will take over from { $name }.
join-no-guests = This site takes no guests. Sign in with your account, and you will be brought back here.

## The big screen

screen-open = Open the big screen
screen-hint = Its link needs no signing in, and can do nothing else.
screen-code = Code: { $code }
screen-purse = Purse

error-no-such-code = That code is wrong, or has expired. Check it, or ask for a new one.
error-no-such-member = There is no such person here.
error-not-organiser = Only the organiser can do that.
error-room-over = This is over already.
error-room-is-full = There is room for no more than { $limit } people.
error-room-refuses = You cannot come in here.
error-has-a-place = This device has a place here already.
error-organiser-keeps-role = When all tables share a deal, the organiser’s device can neither give up a place nor take another’s.
error-too-many-rooms = You can keep { $all } tournaments and classes, { $open } of them unfinished. Finish or delete one first.

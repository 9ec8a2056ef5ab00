## Following

people-title = People
people-followed = You follow
people-about = Their public tables appear here, and they are a tap away when you challenge. They are not told.
people-recent = Recent opponents
people-open = They are looking for players
people-playing = They are playing
people-follow = Follow
people-unfollow = Stop following
people-record = { $games ->
    [0] no result yet
   *[other] { $won } won, { $lost } lost{ $drawn ->
        [0] { "" }
       *[other] , { $drawn } drawn
    }
}
people-your-record = Your games against this player: { $record }.
error-follow-yourself = You cannot follow yourself.
error-too-many-followed = You have reached the limit of players to follow ({ $limit }).

## A new name

rename-title = Your name
rename-about = You can change it once in 90 days. Links to the old name lead to the new one, and nobody else can take it for a year.
rename-open = Change your name
rename-name = New name
rename-submit = Take this name
rename-next = You can change it again from { $day }.
error-renamed-lately = A name can be changed once in 90 days. Days to wait: { $days }.

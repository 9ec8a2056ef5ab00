## Why a planet is in exile, and what ends that

exile-by-sign = { play-subject } is in exile by sign, { sign-in }. That ends when it moves to a sign that does not exile it.
exile-by-house = { play-subject } is in exile by house, { house-in }. That ends when a move or a turn of the ring takes it to a house that does not exile it.
# $homes is where its domiciles are: “in Aries or in Scorpio”.
exile-by-token =
    { play-subject } is in exile because its token is white side up. That ends when it { $rule ->
        [short] lands { $homes }, or passes through there
       *[usual] lands { $homes }; passing through is not enough
    }.
exile-or = or

## The form

natal-yours = Your birth chart
natal-title = Birth chart
natal-gist = The sky of your birth, read with the game’s cards.
natal-lead = The sky at the moment of a birth, drawn on the game’s wheel and read with its cards.
natal-date = Date of birth
natal-date-hint = Such as 21 March 1987, or 1987-03-21.
natal-time = Local time
natal-time-hint = Such as 14:05 or 2:05 pm. Leave it empty if you do not know.
natal-place = Place of birth
natal-place-hint = For a village, the nearest town will do.
natal-exact = Coordinates, time zone and houses
natal-exact-hint = What you fill in here is used in place of the town’s own.
natal-latitude = Latitude
natal-latitude-hint = 51.51 or 51°30′ N
natal-longitude = Longitude
natal-longitude-hint = −0.13 or 0°08′ W
natal-zone = Time zone
natal-zone-hint = Such as Europe/London. If empty, that of the nearest town.
natal-offset = Offset from UTC
natal-offset-hint = Such as +3 or −4:30, with any summer time. If empty, it comes from the zone’s history.
natal-which-time = Which of the two
natal-occurrence = { $which ->
    [first] The first time, before the clocks went back
   *[second] The second time, after they went back
} (UTC{ $offset })
natal-cast = Show the chart
natal-private = No account is needed. Nothing that you type is stored, unless you save the chart.
natal-credit = Towns are from

## How the birth was read

natal-no-time = time unknown
natal-coordinate = { $arc } { $side ->
    [north] N
    [south] S
    [east] E
   *[west] W
}
natal-offset-given = as given
natal-old-offset = Offsets before { $year } are less sure. If you know a better one, give it under “Change”.
natal-read-as = The date was read as { $date }.
natal-swap = No, it is { $date }
natal-tabs = Views of the chart
natal-tab = { $tab ->
    [today] Today’s sky
    [pair] Two charts
    [quiz] Quiz
    [change] Change
   *[reading] Reading
}

## The reading

natal-wheel = The chart on the wheel. The reading gives the same in words and tables.
natal-first = The Sun, the Moon and the ascendant
natal-tradition = This is the symbolic language of a tradition. It predicts nothing.
natal-ascendant = Ascendant
natal-ascendant-in = Ascendant { sign-in }
natal-ascendant-gist = the degree that was rising in the east
natal-midheaven = Midheaven
natal-either = { $first } or { sign-name }
natal-ingress = { planet-name }: { $from } until about { $time }, then { $to }.
natal-without-time = Without a time there are no houses and no ascendant. The planets are shown at local noon. The Moon may be up to 7° from there, so its aspects are left out.
natal-houses = Houses
natal-house = House
natal-system = { $system ->
    [equal] Equal
    [whole-sign] Whole sign
   *[placidus] Placidus
}
natal-dignity = Dignity
natal-retrograde = retrograde
natal-retrograde-key = R marks a retrograde planet, which seems to move backwards.
natal-tightest = The tightest aspects
natal-wider = { $count ->
    [one] One wider aspect
   *[other] { $count } wider aspects
}
natal-no-aspects = No two planets are within an orb.
natal-orb = Orb
natal-orb-of = orb { $orb }
natal-orbs = An orb is how far an aspect misses its exact angle. The widest that count here: { $orbs }.
natal-others = The other planets
natal-figures = The chart in figures
natal-board = This chart and the board
natal-board-cells = Here a planet has its true degree. The board knows only its cell of 10°.
natal-board-orbs = Here an aspect holds within its orb. The board counts cells, so it finds some aspects that a chart lacks, and misses others.
natal-board-houses = Here the houses follow from the hour and the place. On the board they are equal, and a die turns the signs against them.
natal-board-dignities = Dignities are from the game’s own table, which gives terms and faces to whole signs. The tradition gives them to degrees.
natal-download = Download as SVG
natal-prints = The chart also prints on one page.

## Two skies

natal-today-lead = The sky of { $date }, at { $time } UTC, stands around the chart. Astrologers call these transits.
natal-at-birth = at birth
natal-now = now
natal-pair-lead = One chart stands around the other. Astrologers call this synastry.
natal-pair-with = Around it
natal-pair-none = Save another chart, and it can stand around this one.
natal-pair-sign-in = With an account you can save a chart, and set it around another.
natal-between = The cards between them
natal-between-orb = Between two skies, an aspect counts within { $orb }°. A planet that meets itself shows its own card. Where a time is unknown, that Moon is left out.

## The quiz

natal-quiz = Read this chart
natal-quiz-lead = Look at the wheel, and choose an answer.
natal-quiz-more = More questions
natal-ask-sign = In which sign is { planet-object }?
natal-ask-dignity = { $placement }: which dignity is that?
natal-ask-aspect = { $first } and { $second }: which aspect is that?
natal-right = Right.
natal-wrong = No.
natal-why-sign = { sign-name } runs from { $start }° to { $end }° of the zodiac, and { planet-object } is at { $longitude }°. Follow the thread from its token to the ring of signs.
natal-why-dignity = In the game’s table, { planet-object } has that dignity only in: { $signs }.
natal-why-no-dignity = In the game’s table, { planet-object } has that dignity in no sign.
natal-why-aspect = They are { $apart } apart, and this aspect is { $angle }°, give or take { $orb }°.

## Keeping charts

natal-keep = Keep it
natal-keep-sign-in = With an account you can save charts, and collect the cards of your own sky. This one is not stored, so you would type it again.
natal-name = Whose chart it is
natal-own = This is my own chart
natal-own-hint = The album then shows the cards of your sky.
natal-save = Save
natal-unshared = Only you can see this chart.
natal-share = Make a link to share
natal-shared = Anybody who has this link sees the chart, with its name and its date, time and place of birth.
natal-link = Link to the chart
natal-revoke = Revoke the link
natal-delete = Delete this chart
natal-delete-for-good = Delete it for good
natal-list = Saved charts
natal-new = New chart
natal-count = Saved: { $count } of { $limit }.
natal-tag-own = your own
natal-tag-shared = has a link

## Elsewhere on the site

natal-album = The cards of your sky
natal-album-won = These are the aspects of your birth chart. You have won { $won } of { $all }.
natal-album-offer = Which of these cards are in your own birth chart?
natal-sky = A chart’s sky
natal-setup-given = The set-up was given, by a chart or another game, and is not checked against the seed.
natal-privacy-title = Birth charts
natal-privacy = A date, time and place of birth are stored only if you save the chart, and are in no address or log. No other player sees them unless you make a link, which you can revoke. A table that starts from a chart shows only the planets’ cells, though somebody who knows the sky could tell the day from those. Saved charts are in your data download, and are erased with your account.

## Refusals

error-bad-birth-date = That is not a date that we can read. Write it like 21 March 1987, or 1987-03-21.
error-birth-date-unclear = That date can be read in more than one way. Write it as year-month-day, like 1987-03-21.
error-birth-year = Charts can be cast from { $first } to { $last }.
error-bad-birth-time = That is not a time that we can read. Write it like 14:05, or leave it out if it is unknown.
error-time-happened-twice = The clocks there went back, so that time happened twice: at UTC{ $first }, and then at UTC{ $second }. Say which offset is meant.
error-time-never-happened = That time never happened there: the clocks jumped over it, from UTC{ $before } to UTC{ $after }. Check it, or give the offset that the clock was showing.
error-birth-needs-zone = A birth needs a time zone or an offset from UTC.
error-bad-zone = There is no such time zone. Its name is like Europe/London.
error-bad-offset = An offset from UTC is written like +3 or −04:30.
error-bad-latitude = A latitude is from −90 to 90 degrees, and negative to the south.
error-bad-longitude = A longitude is from −180 to 180 degrees, and negative to the west.
error-no-such-town = That place was not found. Try the nearest town of over 15,000 people, or give the coordinates.
error-which-town = Which town is it? Choose one under the place of birth.
error-placidus-undefined = Placidus houses are undefined this near the pole, where some degrees of the zodiac never rise. Equal and whole-sign houses still work.
error-no-such-chart = There is no such chart. It may have been deleted, or its link revoked.
error-charts-for-members = Sign up to save charts.
error-bad-chart-name = A chart’s name has from 1 to { $limit } characters.
error-too-many-charts = You can keep { $limit } charts. Delete one to save another.
error-sky-and-cells = A table starts from a day’s sky or from given cells, not from both.

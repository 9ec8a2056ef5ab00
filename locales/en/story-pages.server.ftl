## A long story, in pages

story-pages = Pages
story-read-on = Read on
story-turns-of = Turns { $first }–{ $last } of { $all }
story-first-page = First
story-last-page = Last
story-whole-for-print = Print it all
story-aspects-listed = Aspects listed: { $listed } of the { $all } in play.
story-aspects-all = Show them all

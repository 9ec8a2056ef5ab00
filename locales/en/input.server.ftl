error-too-many-opponents = Too many of your opponents have that in their name. Type more of it.

## What follows “The request could not be read:”

error-input-in-whole = { $problem }.
error-input-in-field = check the field “{ $field }” ({ $problem }).
error-input-unknown-key = there is no field “{ $field }” here. Check its spelling, or leave it out.
error-input-broken-upload = the upload was cut short or damaged. Choose the file again.

## Phrases that say what is wrong with a value, in a request or a record

error-input-not-utf8 = the text is in another encoding, or damaged: save the file as UTF-8
error-input-not-json = the JSON breaks off or has a mistake at line { $line }, column { $column }
error-input-too-large = the file is over { $limit } MiB
error-input-too-deep = the file nests over { $limit } deep
error-input-too-many-values = the file holds over { $limit } values
error-input-no-record = the file holds no record
error-input-missing = it is required
error-input-given-twice = it is given twice
error-input-not-object = an object in curly brackets is wanted
error-input-not-list = a list in square brackets is wanted
error-input-not-list-of = a list of exactly { $length } is wanted
error-input-not-text = a text in double quotes is wanted
error-input-not-boolean = true or false is wanted
error-input-not-integer = a whole number is wanted
error-input-out-of-range = a whole number from { $least } to { $most } is wanted
error-input-not-one-of = it may be: { $values }
error-input-not-day = a day like 2031-03-21 is wanted
error-input-not-moment = a day and time like 2031-03-21T18:30:00Z is wanted
error-input-not-card = a tarot card like fool or two-of-cups is wanted
error-input-not-hex = 64 hexadecimal digits are wanted
error-input-not-table = a table’s id is wanted: the ten letters and digits that end its address
error-input-too-many-digits = a smaller number is wanted
error-input-needs-version-2 = this option needs a record of version 2
error-input-ends-before-start = the game cannot end before it starts
error-input-other-draw = the rules draw another number of cards
error-input-shared-planet = each seat needs a planet of its own
error-input-other = a value is not one of those allowed

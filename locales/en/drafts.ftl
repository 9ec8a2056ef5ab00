notes-conflict =
    { $empty ->
        [true] These notes were emptied in another tab or on another device.
       *[false] These notes were changed in another tab or on another device. There they say:
    }
notes-keep-both = Keep both
notes-keep-typed = Keep only this version
notes-keep-stored = Keep only the other
free-board-reset = Start again
draft-not-sent = This was not sent. Copy it before you leave the page.
error-note-changed = These notes were changed elsewhere, so your text has not been saved over them.

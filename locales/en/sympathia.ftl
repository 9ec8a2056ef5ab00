story-kept-draft = A draft that was not sent
story-use-draft = Use it now
story-discard-draft = Discard it
story-not-sent = The site cannot be reached. What you wrote is kept: send it again in a moment.
story-draft-field =
    { $kind ->
        [aim] Aspect
        [name] Name
        [trait] Trait
        [objective] Objective
        [description] Description
        [reason] Reason
       *[telling] Telling
    }

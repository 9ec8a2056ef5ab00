## No more room. $left is “short” where a short passage may still fit.

error-share-full =
    This was not saved: you have used up your share of this table, about { $share } MiB of its { $limit }.{ $left ->
        [short] {" "}A few lines at a time may still fit, to bring the story to its end.
       *[none] {""}
    }
error-account-full =
    This was not saved: an account holds { $limit } MiB of games, stories, chat and notes, and yours has no room for it. Deleting imported games or notes makes room.{ $left ->
        [short] {" "}A few lines at a time may still fit, to bring the story to its end.
       *[none] {""}
    }

## Plus de place. $left vaut « short » si un court passage peut encore tenir.

error-share-full =
    Rien n’a été enregistré : vous avez épuisé votre part de cette table, environ { $share } Mio sur { $limit }.{ $left ->
        [short] {" "}Quelques lignes à la fois peuvent encore tenir, pour mener l’histoire à sa fin.
       *[none] {""}
    }
error-account-full =
    Rien n’a été enregistré : un compte contient { $limit } Mio de parties, d’histoires, de messages et de notes, et le vôtre n’a plus assez de place. Supprimez des parties importées ou des notes pour en libérer.{ $left ->
        [short] {" "}Quelques lignes à la fois peuvent encore tenir, pour mener l’histoire à sa fin.
       *[none] {""}
    }

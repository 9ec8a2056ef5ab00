## Les leçons

lessons-title = Leçons pour une classe
lessons-lead = Vous affichez une position sur le grand écran, et chacun répond sur son téléphone. Puis vous révélez la réponse et son calcul.
lessons-ready = Prêtes à l’emploi
lessons-yours = Les vôtres
lessons-classes = Vos séances
lessons-questions = { $count ->
    [one] { $count } question
   *[other] { $count } questions
}
lessons-teach = Donner cette leçon
lessons-copy = La copier pour la modifier
lessons-sources = Pour ajouter une question, ouvrez une position et choisissez « { question-from-here } ». Ce peut être le plateau libre, un problème, un thème natal ou l’analyse d’une partie.
lessons-answer = Réponse : { $answer }
lessons-change = Modifier ou déplacer
lessons-place = Numéro
lessons-save = Enregistrer
lessons-delete-question = Supprimer la question
lessons-name = Titre de la leçon
lessons-share = Quiconque a le lien peut la lire, la donner et la copier
lessons-link = Lien de la leçon
lessons-delete = Supprimer cette leçon

## Les questions

question-from-here = Ajouter à une leçon
question-new = Une question pour une leçon
question-about = Sujet de la question
question-subject = { $subject ->
    [value] La valeur d’un aspect
    [dignity] La dignité
    [exile] L’exil
    [house] Les maisons
    [move] Le meilleur coup
   *[aspect] Les aspects
}
question-planet = Planète
question-other = Seconde planète
question-note = Votre commentaire, affiché avec la réponse
question-lesson = L’ajouter à
question-new-lesson = Une nouvelle leçon
question-usual-title = Ma leçon
question-add = Ajouter la question
question-which-turn = Le tour
question-game-turn = Manche { $round }, place { $seat }
question-show-turn = Y aller
question-prompt = { $subject ->
    [value] { $first } et { $second } : combien leur aspect rapporte-t-il ou coûte-t-il ?
    [dignity] { $first } : quelle est sa dignité dans ce signe ?
    [exile] { $first } : en exil ou non ?
    [house] { $first } : dans quelle maison ?
   *[aspect] { $first } et { $second } : quel est leur aspect ?
}
question-turn = À vous : { $planets }. Le dé indique { $pips }.
question-no-aspect = aucun aspect
question-exiled = { $answer ->
    [yes] en exil
   *[no] pas en exil
}
question-apart = { $count ->
    [0] Les deux planètes sont sur la même case.
    [one] { $count } case les sépare.
   *[other] { $count } cases les séparent.
}
question-exiled-by = En exil : { $causes }.
question-not-exiled = Ni son signe ni sa maison ne l’exilent, et son jeton n’est pas retourné.
question-strength = { $place } : { $dignity }, force { $strength }.

## Une séance

class-status = { $state ->
    [open] On s’installe
    [over] La leçon est terminée
   *[playing] Question { $number } sur { $all }
}
class-waiting = Vous y êtes. La première question s’affichera ici.
class-your-answer = { $state ->
    [right] Exact : { $answer }.
    [wrong] Pas cette fois. Votre réponse : { $answer }.
   *[open] Votre réponse : { $answer }. Vous pouvez encore la changer.
}
class-number = Combien d’astralires ?
class-send = Répondre
class-answered = Réponses : { $count } sur { $all }
class-desk = Le bureau du professeur
class-advance = { $next ->
    [reveal] Révéler la réponse
    [next] Poser la question suivante
    [end] Terminer et voir le bilan
   *[begin] Poser la première question
}
class-manage = Les élèves et le reste
class-finish = Terminer la leçon maintenant
class-thanks = Merci !
class-pupil = Élève
class-right = Exact
class-trouble = Difficultés
class-unanswered = Sans réponse
class-by-question = Question par question

error-not-your-lesson = Une leçon ne peut être modifiée que par qui l’a écrite. Copiez-la d’abord.
error-too-many-lessons = Vous pouvez garder { $limit } leçons. Supprimez-en une d’abord.
error-too-many-questions = Une leçon compte au plus { $limit } questions.
error-one-source = Une position vient d’une seule source : un ciel, un problème ou une table.
error-question-planets = { $count ->
    [1] Il faut une planète pour cette question.
   *[other] Il faut deux planètes différentes pour cette question.
}
error-question-has-no-answer = { $subject ->
    [move] Seuls un problème ou une partie jouée ont un meilleur coup.
   *[value] Ces deux planètes ne forment aucun aspect : il n’y a pas de valeur à demander.
}
error-lesson-empty = Cette leçon n’a pas encore de question.
error-not-a-pupil = Vous n’êtes pas élève de cette séance.
error-class-moved-on = La séance a avancé entre-temps.
error-bad-answer = Choisissez l’une des réponses ou, pour une valeur, écrivez un nombre entier.

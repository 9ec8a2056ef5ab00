use i18n::Locale::En;
use protocol::{
    lessons::{NewQuestion, Source, Subject},
    tables::Status,
};
use rules::zodiac::Planet::{Mars, Sun};
use service::lessons::marking::{choices, right_answers};
use testkit::{Database, on_both_databases};

use super::{Evening, code, guest, terms};
use crate::{PASSWORD, download::download, member, open};

on_both_databases!(
    a_class_hides_each_answer_until_it_is_revealed_and_then_says_who_erred,
    a_lesson_takes_positions_from_anywhere_and_is_private_until_shared,
);

async fn a_class_hides_each_answer_until_it_is_revealed_and_then_says_who_erred(database: &Database) {
    let service = open(database).await;
    let (teacher, ann, bob) =
        (member(&service, "Olga").await, member(&service, "Ann").await, guest(&service).await);
    let classes = service.classes();
    let class = classes.begin(&teacher, "aspects", En).await.unwrap();
    let id = class.id;
    for pupil in [&ann, &bob] {
        service.rooms().enter(id, pupil, class.invite.as_deref(), Some("Bob")).await.unwrap();
    }
    assert_eq!(code(classes.advance(id, &ann, 0).await), "not-organiser");
    classes.advance(id, &teacher, 0).await.unwrap();
    assert_eq!(code(classes.advance(id, &teacher, 0).await), "class-moved-on");

    assert_eq!(code(classes.answer(id, &ann, 1, "quincunx").await), "bad-answer");
    classes.answer(id, &ann, 1, "trine").await.unwrap();
    classes.answer(id, &ann, 1, "opposition").await.unwrap();
    let asked = classes.answer(id, &bob, 1, "square").await.unwrap().asked.unwrap();
    assert_eq!((asked.answered, asked.spread, asked.question.note.as_str()), (2, None, ""));

    let spread = classes.advance(id, &teacher, 1).await.unwrap().asked.unwrap().spread.unwrap();
    let spread = Vec::from_iter(spread.iter().map(|it| (it.answer.as_str(), it.count, it.is_right)));
    assert_eq!(spread, [("opposition", 1, true), ("square", 1, false)]);
    assert_eq!(code(classes.answer(id, &bob, 1, "opposition").await), "class-moved-on");

    classes.advance(id, &teacher, 2).await.unwrap();
    classes.answer(id, &bob, 2, "trine").await.unwrap();
    assert_eq!(classes.finish(id, &teacher).await.unwrap().status, Status::Over);
    let marks = async |reader| {
        let pupils = classes.get(id, reader).await.unwrap().report.unwrap().pupils;
        Vec::from_iter(pupils.into_iter().map(|pupil| pupil.marks))
    };
    assert_eq!(marks(&teacher).await, [[Some(true), None], [Some(false), Some(true)]]);
    assert_eq!(marks(&ann).await, [[Some(true), None]]);

    assert_eq!(download(&service, &ann).await["classes"][0]["answers"][0][1], "opposition");
    service.accounts().delete(&ann, PASSWORD).await.unwrap();
    assert_eq!(marks(&teacher).await.len(), 1);
    service.accounts().delete(&teacher, PASSWORD).await.unwrap();
    assert_eq!(code(classes.get(id, &bob).await), "not-found");
}

async fn a_lesson_takes_positions_from_anywhere_and_is_private_until_shared(database: &Database) {
    let evening = Evening::start(database, 2, terms(1, 2)).await;
    let (me, other, lessons) = (&evening.organiser, evening.player(1), evening.service.lessons());
    let ask = |subject, from| NewQuestion { subject, from, planets: vec![Mars, Sun], note: String::new() };
    let sky = Source { sky: Some(Default::default()), ..Source::default() };
    let puzzle = Source { puzzle: Some(1), ..Source::default() };
    let game = Source { table: Some(evening.view().await.tables[0]), at: Some(2), ..Source::default() };

    let id = &lessons
        .create(me, "Mine", vec![ask(Subject::Dignity, sky), ask(Subject::Move, puzzle)])
        .await
        .unwrap()
        .id;
    assert_eq!(code(lessons.add_question(id, me, ask(Subject::Move, sky)).await), "question-has-no-answer");
    assert_eq!(code(lessons.add_question(id, me, ask(Subject::Move, game)).await), "game-running");
    evening.play_game().await;
    lessons.add_question(id, me, ask(Subject::Move, game)).await.unwrap();
    let questions = lessons.change_question(id, me, 1, Some("At home"), Some(3)).await.unwrap().questions;
    assert_eq!(
        (questions[2].note.as_str(), right_answers(&questions[2])),
        ("At home", vec!["domicile".to_owned()])
    );
    assert!(right_answers(&questions[0]).iter().all(|answer| choices(&questions[0]).contains(answer)));
    assert_eq!(questions[1].board.turn.as_ref().unwrap().position.to_move(), Some(1));

    assert_eq!(code(lessons.get(id, Some(other), En).await), "not-found");
    lessons.describe(id, me, None, Some(true)).await.unwrap();
    assert_eq!(code(lessons.delete_question(id, other, 1).await), "not-your-lesson");
    assert_eq!(lessons.copy(id, other, En).await.unwrap().questions, questions);
    assert_eq!(download(&evening.service, me).await["lessons"][0]["title"], "Mine");
    evening.service.accounts().delete(me, PASSWORD).await.unwrap();
    assert_eq!(code(lessons.get(id, None, En).await), "not-found");
}

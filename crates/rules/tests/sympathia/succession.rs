//! A seat that is taken again, and an ending that is agreed.

use rules::sympathia::{Command, Event, Narrator, Refusal, Step};

use crate::table::{A, B, C, D, Table, correct, say, setup};

#[test]
fn a_character_comes_back_with_the_next_turn_three_cards_and_its_aspects() {
    let mut table = Table::seated();
    let (held, borne) = (table.give_aspect(B, C), table.give_aspect(A, B));
    assert_eq!(table.clone().apply(Event::Return { seat: B }), Err(Refusal::SeatTaken));
    table.pass_until(C);
    table.play(B, Command::Leave);
    let left_during = table.story.turn();
    table.pass();
    table.apply(Event::Return { seat: B }).unwrap();
    assert_eq!(table.refusal(B, say("Hello.", "")), Refusal::NotPlaying);
    assert!(!table.in_play(held) && !table.in_play(borne));

    table.pass();
    assert_eq!((table.story.actor(), table.story.hand_size(B)), (Some(B), 3 + 1));
    assert!(table.in_play(held) && table.in_play(borne));
    let (chronicle, now) = (table.chronicle(), table.story.turn());
    let story_of = |turn| (chronicle.is_away(B, turn), chronicle.hold(held).unwrap().in_play_after(turn));
    assert_eq!(
        [left_during - 1, left_during, now].map(story_of),
        [(false, true), (true, false), (false, true)]
    );
}

#[test]
fn coming_back_gives_no_victory_before_the_next_action() {
    let mut table = Table::new(setup(Narrator::Seated, 5));
    table.give_aspect(B, A);
    table.give_aspect(B, C);
    table.play(B, Command::Leave);
    table.play(D, Command::Leave);
    table.apply(Event::Return { seat: B }).unwrap();
    table.pass();
    table.pass();
    assert_eq!((table.story.step(), table.story.winners()), (Step::Tell, vec![]));
}

#[test]
fn a_newcomer_who_has_yet_to_come_in_keeps_the_story_going() {
    let mut table = Table::rotating(4);
    table.play(D, Command::Leave);
    table.apply(Event::Return { seat: D }).unwrap();
    table.play(C, Command::Leave);
    assert_eq!((table.story.turn(), Vec::from_iter(table.story.characters())), (2, vec![A, B, D]));
}

#[test]
fn a_returning_narrator_ends_the_rotation() {
    let mut table = Table::seated();
    table.play(D, Command::Leave);
    table.apply(Event::Return { seat: D }).unwrap();
    assert_eq!(table.story.narration(), Narrator::Rotating);
    table.pass();
    assert_eq!(
        (table.story.narration(), table.narrator(), table.story.hand_size(D)),
        (Narrator::Seated, D, 0)
    );
}

#[test]
fn a_newcomer_corrects_nothing_from_before() {
    let mut table = Table::seated();
    table.play(C, say("Farewell.", ""));
    let passage = table.events.len() - 1;
    table.play(C, Command::Leave);
    table.apply(Event::Return { seat: C }).unwrap();
    assert_eq!(table.refusal(C, correct(passage, "Hello.")), Refusal::NotOwnPassage);
}

#[test]
fn a_story_ends_once_all_agree_and_each_may_add_an_epilogue() {
    let epilogue = || Command::Epilogue { text: "And so.".into() };
    let mut table = Table::seated();
    for (seat, on) in [(A, true), (B, true), (B, false), (C, true), (D, true)] {
        table.play(seat, Command::Conclude { on });
    }
    assert_eq!((table.story.step(), table.refusal(A, epilogue())), (Step::Tell, Refusal::NoEpilogue));

    table.play(B, Command::Leave);
    assert_eq!((table.story.step(), table.story.winners()), (Step::Over, vec![]));
    for seat in [A, C, D] {
        table.play(seat, epilogue());
    }
    assert_eq!([A, B].map(|seat| table.refusal(seat, epilogue())), [Refusal::NoEpilogue; 2]);
}

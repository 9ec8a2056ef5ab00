//! Saying something, chapters, corrections and rewording an aim.

use rules::{
    dice::Seed,
    record::{self, AnyRecord},
    sympathia::{Chronicle, Command, Entry, Event, Narrator, Refusal, Replay, Side, Step},
};

use crate::table::{A, B, C, D, TRAITS, Table, answer, correct, say, setup, stake, tell};

fn last_event(table: &Table) -> usize {
    table.chronicle().passages().last().unwrap().event
}

fn version(table: &Table) -> u64 {
    serde_json::to_value(table.record()).unwrap()["version"].as_u64().unwrap()
}

#[test]
fn saying_something_moves_nothing_and_is_no_part_in_the_telling() {
    let mut table = Table::seated();
    table.play(A, tell(Some(B), &[], true));
    let before = (table.story.summary(), table.story.step_number());
    for seat in [A, B, C, D] {
        table.play(seat, say("Hush.", ""));
    }
    assert_eq!((table.story.summary(), table.story.step_number()), before);
    assert_eq!(table.refusal(C, Command::Restake { stake: stake(&[table.face(C, 0)]) }), Refusal::NoStake);
    table.others_stand_aside();
    assert_eq!(table.story.step(), Step::Rule, "nobody answered, so there is no Reply");
    let entries = Vec::from_iter(table.chronicle().passages().skip(1).take(4).map(|said| said.entry.clone()));
    assert_eq!(entries, [Entry::Say, Entry::Say, Entry::Say, Entry::NarratorSay]);
}

#[test]
fn only_the_narrator_speaks_during_casting_or_begins_a_chapter() {
    let mut table = Table::uncast(setup(Narrator::Seated, 4), Seed::new([1; 32]));
    assert_eq!(table.refusal(A, say("Me first.", "")), Refusal::NotCast);
    table.play(D, say("It is snowing.", "Winter"));
    [A, B, C].into_iter().for_each(|seat| drop(table.miss(seat)));
    assert_eq!(table.refusal(A, say("Now me.", "Spring")), Refusal::NotNarrator);
    assert_eq!(table.refusal(A, say(" ", "")), Refusal::TellingRequired);
    table.play(D, say("It thaws.", "Spring"));
    assert_eq!(table.chronicle().opening[0].title, "Winter");
    assert!(table.story.chapters().iter().map(|chapter| chapter.turn).eq([0, 1]));

    table.play(C, Command::Leave);
    assert_eq!(table.refusal(C, say("Wait!", "")), Refusal::NotPlaying);
}

#[test]
fn a_passage_is_corrected_by_its_author_until_the_next_turn_ends() {
    let mut table = Table::seated();
    table.play(B, say("A tpyo.", ""));
    let passage = last_event(&table);
    assert_eq!(table.refusal(A, correct(passage, "Mine now.")), Refusal::NotOwnPassage);
    assert_eq!(table.refusal(A, correct(0, "No passage.")), Refusal::NotOwnPassage);
    table.pass();
    table.play(B, correct(passage, "A typo."));
    table.pass();
    assert_eq!(table.refusal(B, correct(passage, "Too late.")), Refusal::TooLateToCorrect);
    let within_a_day =
        table.story.check_correction(B, &correct(passage, "Still."), &table.events[passage], true);
    assert_eq!(within_a_day, Ok(()));

    let shown = &table.chronicle().scenes[0].passages[0];
    assert_eq!((shown.text.as_str(), shown.corrected.is_some()), ("A typo.", true));
    assert!(serde_json::to_string(&table.record()).unwrap().contains("A tpyo."));
}

#[test]
fn an_action_is_not_corrected_while_it_is_ruled_on() {
    let mut table = Table::seated();
    table.play(A, tell(Some(B), &[], false));
    let telling = last_event(&table);
    table.play(A, say("Aside.", ""));
    let aside = last_event(&table);
    table.others_stand_aside();
    assert_eq!(table.refusal(A, correct(telling, "I act better.")), Refusal::BeingRuled);
    table.play(A, correct(aside, "An aside."));
    table.rule(&[]);
    table.play(A, correct(telling, "I act better."));
    assert_eq!(table.chronicle().scenes[0].aim(A), Some("the aim"));
}

#[test]
fn a_correction_finds_its_passage_in_a_record_that_leaves_out_changes_of_stake() {
    let mut table = Table::seated();
    table.play(A, tell(Some(B), &[], false));
    table.play(A, Command::Restake { stake: stake(&TRAITS) });
    table.play(B, say("Frist.", ""));
    table.play(B, correct(last_event(&table), "First."));
    let Ok(AnyRecord::Sympathia(record)) = record::read(&serde_json::to_vec(&table.record()).unwrap()) else {
        panic!("the record replays")
    };
    let chronicle = Chronicle::read(table.story.setup(), record.events()).unwrap();
    assert_eq!(chronicle.passages().last().unwrap().text, "First.");
}

#[test]
fn a_record_that_corrects_the_words_of_another_is_refused() {
    let mut table = Table::seated();
    table.play(B, say("Mine.", ""));
    table.events.push(Event::Play { seat: A, command: correct(last_event(&table), "Forged.") });
    let error = record::read(&serde_json::to_vec(&table.record()).unwrap()).unwrap_err();
    assert_eq!(error.code, "not-own-passage");
}

#[test]
fn an_excerpt_takes_in_a_correction_that_came_after_its_last_turn() {
    let mut table = Table::seated();
    table.play(B, say("Erly.", ""));
    let passage = last_event(&table);
    table.pass();
    table.play(B, correct(passage, "Early."));
    let mut replay = Replay::new(table.story.setup()).unwrap();
    replay.read_through(1, &table.events).unwrap();
    let mut excerpt = replay.excerpt(1, 0, &[]);
    excerpt.catch_up(&table.story);
    excerpt.quote(excerpt.unquoted.clone().into_iter().map(|number| &table.events[number]));
    assert_eq!(excerpt.chronicle.scenes[0].passages[0].text, "Early.");
}

#[test]
fn a_reply_may_reword_the_aim() {
    let mut table = Table::seated();
    table.play(A, tell(Some(B), &TRAITS, true));
    table.play(B, answer(Side::Against, &[]));
    table.others_stand_aside();
    assert_eq!(version(&table), 1);
    table.play(A, Command::Reply { text: String::new(), aim: "a better aim".into(), stake: None });
    table.rule(&[]);
    assert_eq!(table.chronicle().holds[0].phrase.as_deref(), Some("a better aim"));
    assert_eq!(version(&table), 2);
}

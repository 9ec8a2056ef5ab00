use jiff::civil::date;
use rules::{
    dice::Seed,
    sympathia::{Command, FULL_HAND, Narrator, Refusal, Setup, Side, Step, Story},
};

use crate::table::{A, B, C, D, TRAITS, Table, answer, character, setup, tell};

#[test]
fn each_player_takes_a_ready_character_makes_one_or_is_given_one() {
    let mut table = Table::uncast(setup(Narrator::Seated, 4), Seed::new([1; 32]));
    assert_eq!(table.story.awaiting(), [A, B, C]);
    table.play(B, Command::Choose { ready: 0 });
    for ready in [0, 6] {
        assert_eq!(table.refusal(A, Command::Choose { ready }), Refusal::CharacterTaken);
    }
    assert_eq!(table.refusal(A, Command::Create { character: character(" ") }), Refusal::CharacterIncomplete);
    table.play(A, Command::Create { character: character("Ysolde") });
    table.miss(C);
    let chronicle = table.chronicle();
    assert_eq!([A, B, C].map(|seat| &chronicle.character(seat).unwrap().name), ["Ysolde", "A", "B"]);
    assert_eq!([A, B, C, D].map(|seat| table.story.hand_size(seat)), [4, 3, 3, 0]);
}

#[test]
fn a_pass_takes_two_cards_up_to_nine_and_a_missed_tell_takes_none() {
    let mut table = Table::seated();
    table.pass();
    assert_eq!(table.story.hand_size(A), 6);
    table.miss(B);
    assert_eq!((table.story.step(), table.story.hand_size(B)), (Step::Narrate, 4));
    table.miss(D);
    (0..9).for_each(|_| table.pass());
    assert_eq!(table.story.hand_size(A), FULL_HAND);
}

#[test]
fn every_turn_moves_the_calendar_until_its_last_day() {
    let mut setup = setup(Narrator::Seated, 4);
    (setup.options.first_day, setup.options.days_per_turn) = (date(2200, 12, 20), 7);
    let mut table = Table::new(setup);
    (0..3).for_each(|_| table.pass());
    let days: Vec<_> = table.chronicle().scenes.iter().map(|scene| scene.day.date.day()).collect();
    assert_eq!(days, [20, 27, 31, 31]);
}

#[test]
fn the_actor_replies_only_if_they_asked_and_somebody_answered() {
    for (asked, answered) in [(true, true), (true, false), (false, true)] {
        let mut table = Table::seated();
        table.play(A, tell(None, &[], asked));
        table.play(B, if answered { answer(Side::For, &[]) } else { Command::StandAside });
        table.others_stand_aside();
        assert_eq!(table.story.step(), if asked && answered { Step::Reply } else { Step::Rule });
    }
}

#[test]
fn one_answer_does_not_make_another_stale() {
    let mut table = Table::seated();
    table.play(A, tell(None, &[], false));
    let step = table.story.step_number();
    table.play(B, Command::StandAside);
    assert!(table.story.is_current(&Command::StandAside, step));
    assert!(!table.story.is_current(&Command::StandAside, step - 1));
    assert_eq!(table.refusal(B, Command::StandAside), Refusal::NotAwaited);
}

#[test]
fn standing_aside_in_advance_does_not_cover_an_action_against_oneself() {
    let mut table = Table::seated();
    table.play(B, Command::Abstain { on: true });
    table.play(C, Command::Abstain { on: true });
    let mut against_nobody = table.clone();
    against_nobody.play(A, tell(None, &[], false));
    assert_eq!(against_nobody.story.step(), Step::Rule);

    table.play(A, tell(Some(B), &[], false));
    assert_eq!(table.story.awaiting(), [B]);
    table.play(C, Command::Abstain { on: false });
    assert_eq!(table.story.awaiting(), [B, C]);
}

#[test]
fn a_rotating_narrator_is_the_next_player_who_is_not_opposed_and_does_not_answer() {
    for (against, narrator, answering) in [(None, B, [C, D]), (Some(B), C, [B, D]), (Some(D), B, [C, D])] {
        let mut table = Table::rotating(4);
        table.play(A, tell(against, &[], false));
        assert_eq!((table.narrator(), table.story.awaiting()), (narrator, answering.to_vec()));
    }
}

#[test]
fn two_characters_need_three_aspects_and_only_the_winner_adds_an_epilogue_once() {
    let mut setup = setup(Narrator::Seated, 3);
    setup.options.aspects_to_win = Narrator::Seated.usual_aspects_to_win(3);
    let mut table = Table::new(setup);
    let epilogue = || Command::Epilogue { text: "And so.".into() };
    table.give_aspect(A, B);
    table.give_aspect(A, B);
    assert_eq!(table.refusal(A, epilogue()), Refusal::NoEpilogue);
    table.play(A, tell(Some(B), &TRAITS, false));
    table.play(B, answer(Side::Against, &[]));
    table.rule(&[]);
    assert_eq!(table.story.winners(), [A]);
    assert_eq!(table.refusal(B, Command::Pass), Refusal::GameOver);
    assert_eq!(table.refusal(B, epilogue()), Refusal::NoEpilogue);
    table.play(A, epilogue());
    assert_eq!(table.refusal(A, epilogue()), Refusal::NoEpilogue);
}

#[test]
fn a_telling_has_up_to_ten_thousand_characters_of_any_script() {
    let mut table = Table::seated();
    let telling =
        |text: String| Command::Tell { text, against: None, aim: "ц".into(), stake: vec![], reply: false };
    assert_eq!(table.refusal(A, telling("𒀭".repeat(10_001))), Refusal::TooLong { limit: 10_000 });
    assert_eq!(table.refusal(A, telling("a\0b".into())), Refusal::ControlCharacter);
    assert_eq!(table.refusal(A, telling("\n ".into())), Refusal::TellingRequired);
    assert_eq!(table.refusal(A, tell(Some(D), &[], false)), Refusal::BadOpponent);
    assert_eq!(table.refusal(A, tell(Some(A), &[], false)), Refusal::BadOpponent);
    table.play(A, telling("𒀭".repeat(10_000)));
}

#[test]
fn a_set_up_outside_the_rules_is_refused() {
    let refusal = |change: fn(&mut Setup)| {
        let mut setup = setup(Narrator::Seated, 4);
        change(&mut setup);
        Story::new(setup).unwrap_err()
    };
    assert_eq!(refusal(|setup| setup.seats = 2), Refusal::BadSeats);
    assert_eq!(refusal(|setup| setup.seats = 8), Refusal::BadSeats);
    assert_eq!(refusal(|setup| setup.options.aspects_to_win = 4), Refusal::BadAspectsToWin);
    assert_eq!(refusal(|setup| setup.options.first_day = date(1399, 12, 31)), Refusal::BadCalendar);
    assert_eq!(refusal(|setup| setup.options.days_per_turn = 0), Refusal::BadCalendar);
    assert_eq!(refusal(|setup| setup.premise.cast.truncate(2)), Refusal::PremiseIncomplete);
}

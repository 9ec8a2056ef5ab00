use rules::sympathia::{Command, Loss, Narrator, Refusal, Side, Step, Verdict};

use crate::table::{A, B, C, D, Table, answer, setup, tell};

const E: usize = 4;

/// A, B, C and D, with E as their Narrator.
fn four_characters() -> Table {
    Table::new(setup(Narrator::Seated, 5))
}

#[test]
fn three_missed_tells_in_a_row_give_up_the_seat() {
    let mut table = Table::seated();
    for misses in [true, true, false, true, true] {
        if misses {
            assert_eq!(table.miss(A).left, None);
            table.play(D, Command::Narrate { text: String::new() });
        } else {
            table.pass();
        }
        table.pass_until(A);
    }
    assert_eq!(table.miss(A).left, Some(A));
    assert_eq!((table.story.awaiting(), table.story.hand_size(A)), (vec![B], 0));
    assert_eq!(table.refusal(A, Command::Leave), Refusal::NotPlaying);
}

#[test]
fn a_seated_narrator_who_misses_three_steps_leaves_and_the_role_rotates() {
    let mut table = Table::seated();
    for (actor, left) in [(A, None), (B, None), (C, Some(D))] {
        table.play(actor, Command::Pass);
        assert_eq!(table.miss(D).left, left);
    }
    assert_eq!((table.story.narration(), table.narrator()), (Narrator::Rotating, B));
}

#[test]
fn an_action_is_cancelled_when_its_actor_or_opponent_leaves() {
    for (leaver, next) in [(A, B), (B, C)] {
        let mut table = four_characters();
        let helped_with = table.face(C, 0);
        table.play(A, tell(Some(B), &[], false));
        table.play(C, answer(Side::For, &[helped_with]));
        table.play(leaver, Command::Leave);
        assert_eq!((table.story.step(), table.story.actor()), (Step::Tell, Some(next)));
        assert!(table.holds(C, helped_with) && !table.chronicle().scenes[0].resolved);
    }
}

#[test]
fn a_leavers_stake_is_dropped_and_claims_on_their_aspects_lapse() {
    let mut table = four_characters();
    let aspect = table.give_aspect(C, D);
    let invocation = table.invocation(A, 0, aspect);
    table.play(A, tell(None, &[invocation], false));
    table.play(C, answer(Side::For, &[table.face(C, 0)]));
    table.play(C, Command::Leave);
    let verdicts: Vec<_> = table.rule(&[]).resolved.unwrap().items.iter().map(|item| item.verdict).collect();
    assert_eq!(verdicts, [Verdict::Lapsed]);
    assert!(table.holds(A, invocation));
    assert!(matches!(table.chronicle().holds[0].lost, Some((Loss::Lapsed, _))));
}

#[test]
fn a_player_to_whom_the_role_falls_takes_their_stake_back() {
    let mut table = four_characters();
    let face = table.face(B, 0);
    table.play(A, tell(None, &[], false));
    table.play(B, answer(Side::For, &[face]));
    table.others_stand_aside();
    table.play(E, Command::Leave);
    assert_eq!(table.story.awaiting(), [B]);
    assert_eq!(table.rule(&[]).resolved.unwrap().score(), 0);
    assert!(table.holds(B, face));
}

#[test]
fn leaving_gives_no_victory_but_the_next_action_may_give_it_to_several() {
    let mut table = Table::seated();
    table.give_aspect(A, B);
    table.give_aspect(B, A);
    table.play(C, Command::Leave);
    table.pass();
    assert_eq!(table.story.step(), Step::Tell);
    table.play(B, tell(None, &[], false));
    table.rule(&[]);
    assert_eq!(table.story.winners(), [A, B]);
}

#[test]
fn too_few_characters_end_the_story_without_a_winner() {
    let two_characters = || Table::new(setup(Narrator::Seated, 3));
    for (mut table, leaver) in [(Table::rotating(3), B), (two_characters(), B), (two_characters(), C)] {
        table.play(leaver, Command::Leave);
        assert_eq!((table.story.step(), table.story.winners()), (Step::Over, vec![]));
    }
}

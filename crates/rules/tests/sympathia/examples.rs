//! The rulebook's worked examples: A, B and C play with a seated Narrator, and A acts.

use rules::sympathia::{
    Effects, Ground,
    Ground::{Moon, Planet, Sign},
    Loss, Outcome, Seat, Side, Step,
};

use crate::table::{A, B, C, TRAITS, Table, answer, tell};

const ONE: Ground = TRAITS[0];
const TWO: Ground = TRAITS[1];

#[derive(Debug, PartialEq)]
struct Verdict {
    scores: (usize, usize),
    outcome: Outcome,
    a_draws: usize,
    /// The holder and the subject.
    aspect: Option<(Option<Seat>, Option<Seat>)>,
}

fn verdict(effects: Effects) -> Verdict {
    let tally = effects.resolved.unwrap();
    assert!(effects.draws.iter().all(|draw| draw.seat == A));
    Verdict {
        scores: (tally.score(), tally.difficulty()),
        outcome: tally.outcome(),
        a_draws: effects.draws.iter().map(|draw| draw.count).sum(),
        aspect: effects.gained.map(|aspect| (aspect.holder, aspect.subject)),
    }
}

fn triumph(scores: (usize, usize), subject: Option<Seat>) -> Verdict {
    Verdict { scores, outcome: Outcome::Triumph, a_draws: 1, aspect: Some((Some(A), subject)) }
}

fn progress(score: usize) -> Verdict {
    Verdict { scores: (score, score), outcome: Outcome::Progress, a_draws: 1, aspect: None }
}

fn failure(scores: (usize, usize), holder: Option<Seat>) -> Verdict {
    Verdict { scores, outcome: Outcome::Failure, a_draws: 0, aspect: Some((holder, Some(A))) }
}

fn six_claims_against_nobody() -> Table {
    let mut table = Table::seated();
    table.play(A, tell(None, &[Planet, Moon, ONE, TWO, table.face(A, 0), table.face(A, 1)], false));
    table
}

#[test]
fn six_against_nobody_is_a_triumph_and_an_aspect_on_the_world() {
    assert_eq!(verdict(six_claims_against_nobody().rule(&[])), triumph((6, 5), None));
}

#[test]
fn a_hinderer_raises_the_difficulty_of_an_action_against_nobody() {
    let mut table = six_claims_against_nobody();
    table.play(C, answer(Side::Against, &[table.face(C, 0)]));
    assert_eq!(verdict(table.rule(&[])), progress(6));
}

#[test]
fn a_failure_against_nobody_gives_the_story_an_aspect() {
    let mut table = Table::seated();
    table.play(A, tell(None, &[Sign, ONE, table.face(A, 0)], false));
    assert_eq!(verdict(table.rule(&[])), failure((3, 5), None));
}

#[test]
fn a_struck_card_counts_for_nothing_and_is_discarded() {
    let mut table = Table::seated();
    let faces = [table.face(A, 0), table.face(A, 1)];
    table.play(A, tell(Some(B), &[ONE, TWO, faces[0], faces[1]], false));
    table.play(B, answer(Side::Against, &[Moon, ONE, TWO]));
    assert_eq!(verdict(table.rule(&[(A, 3)])), progress(3));
    assert!(faces.iter().all(|&face| !table.holds(A, face)));
}

#[test]
fn an_invoked_aspect_stays_and_a_helper_gains_nothing() {
    let mut table = Table::seated();
    let aspect = table.give_aspect(B, C);
    table.play(A, tell(Some(B), &[ONE, table.face(A, 0), table.invocation(A, 1, aspect)], false));
    table.play(C, answer(Side::For, &[table.face(C, 0)]));
    table.play(B, answer(Side::Against, &[ONE, TWO, table.face(B, 0)]));
    assert_eq!(verdict(table.rule(&[])), triumph((4, 3), Some(B)));
    assert!(table.in_play(aspect));
    assert_eq!(table.story.players()[C].aspects_won, 0);
}

#[test]
fn a_sacrificed_aspect_no_longer_counts_toward_victory() {
    let mut table = Table::seated();
    let aspect = table.give_aspect(A, C);
    let turn = table.story.turn();
    table.play(A, tell(Some(B), &[ONE, TWO, Ground::Sacrifice { aspect }], false));
    table.play(B, answer(Side::Against, &[ONE, TWO]));
    assert_eq!(verdict(table.rule(&[])), triumph((3, 2), Some(B)));
    assert_eq!(table.story.step(), Step::Tell);
    assert_eq!(table.chronicle().holds[0].lost, Some((Loss::Sacrificed, turn)));
}

#[test]
fn the_opposed_player_can_win_by_the_actors_failure() {
    let mut table = Table::seated();
    table.give_aspect(B, C);
    table.play(A, tell(Some(B), &[Planet, ONE], false));
    table.play(B, answer(Side::Against, &[ONE, TWO, table.face(B, 0)]));
    assert_eq!(verdict(table.rule(&[])), failure((2, 3), Some(B)));
    assert_eq!((table.story.step(), table.story.winners()), (Step::Over, vec![B]));
    assert_eq!(table.chronicle().holds[1].phrase.as_deref(), Some("the risk"));
}

#[test]
fn an_absent_opponent_scores_three_and_gains_nothing() {
    let mut table = Table::seated();
    table.play(A, tell(Some(B), &[ONE], false));
    table.miss(B);
    assert_eq!(verdict(table.rule(&[])), Verdict { aspect: None, ..failure((1, 3), None) });
}

#[test]
fn without_a_ruling_sky_and_traits_count_for_three() {
    let mut table = Table::seated();
    table.play(A, tell(None, &[Planet, Moon, Sign, ONE, TWO, TRAITS[2], table.face(A, 0)], false));
    table.others_stand_aside();
    assert_eq!(verdict(table.miss(table.narrator())), failure((4, 5), None));
    assert_eq!(table.chronicle().holds[0].phrase, None);
}

#[test]
fn an_aspect_claimed_twice_serves_its_holder_and_the_other_keeps_the_card() {
    let mut table = Table::seated();
    let aspect = table.give_aspect(B, A);
    let (by_a, by_b) = (table.invocation(A, 0, aspect), table.invocation(B, 0, aspect));
    table.play(A, tell(Some(B), &[ONE, by_a], false));
    table.play(B, answer(Side::Against, &[ONE, by_b]));
    assert_eq!(verdict(table.rule(&[])), failure((1, 2), Some(B)));
    assert!(table.holds(A, by_a) && !table.holds(B, by_b));
}

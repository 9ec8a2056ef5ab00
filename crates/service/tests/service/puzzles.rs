use std::{num::NonZero, time::Duration};

use bots::{Level, arena::Arena};
use protocol::Viewer;
use puzzles::{MissedCard, PuzzleId, Theme};
use rules::astralida::{Options, Turn};
use serde_json::json;
use service::{Service, Visitor};
use testkit::{Database, on_both_databases};

use crate::{PASSWORD, download::download, member, open, tables::records::import, visitor};

on_both_databases!(
    only_a_first_answer_counts_for_the_level_and_a_later_one_can_still_solve,
    a_visitors_answer_and_an_illegal_one_are_not_kept,
    a_guests_progress_passes_to_the_account_and_goes_with_it,
    missed_cards_are_offered_only_to_whoever_missed_them,
);

/// Answers a second after the last time.
async fn answer(service: &Service, me: &Viewer, id: PuzzleId, rightly: bool) {
    let puzzle = puzzles::get(id).unwrap().puzzle;
    let mut turns = puzzle.outcomes().map(|outcome| outcome.turn);
    let turn = turns.find(|&turn| puzzle.judge(turn).unwrap().solved == rightly).unwrap();
    service.config().clock.advance(Duration::from_secs(1));
    assert_eq!(service.puzzles().answer(id, Some(me), turn).await.unwrap().solved, rightly);
}

/// The level, and how many are tried and solved.
async fn standing(service: &Service, me: &Viewer) -> (u8, usize, usize) {
    let progress = service.puzzles().progress(Some(me)).await.unwrap();
    (progress.level(), progress.tried(), progress.solved())
}

async fn only_a_first_answer_counts_for_the_level_and_a_later_one_can_still_solve(database: &Database) {
    let service = open(database).await;
    let (ada, boris) = (member(&service, "Ada").await, member(&service, "Boris").await);
    for (id, rightly) in [(9, false), (9, true), (3, true), (3, true), (3, false), (1, true)] {
        answer(&service, &ada, id, rightly).await;
    }
    assert_eq!(standing(&service, &ada).await, (1, 3, 3));
    answer(&service, &ada, 4, true).await;

    let restarted = open(database).await;
    assert_eq!(standing(&restarted, &ada).await, (2, 4, 4));
    let next = restarted.puzzles().progress(Some(&ada)).await.unwrap().next(None, None).unwrap();
    assert_eq!((next.puzzle.theme, next.level), (Theme::Pay, 2), "the missed theme is back");
    assert_eq!(standing(&restarted, &boris).await, (1, 0, 0));
}

async fn a_visitors_answer_and_an_illegal_one_are_not_kept(database: &Database) {
    let service = open(database).await;
    let (ada, best) = (member(&service, "Ada").await, puzzles::all()[0].puzzle.best().turn);
    assert!(service.puzzles().answer(1, None, best).await.unwrap().solved);
    for (id, turn, code) in
        [(1, Turn { free: None, ..best }, "free-planet-required"), (0, best, "no-such-puzzle")]
    {
        assert_eq!(service.puzzles().answer(id, Some(&ada), turn).await.unwrap_err().code, code);
    }
    assert_eq!(standing(&service, &ada).await, (1, 0, 0));
}

async fn a_guests_progress_passes_to_the_account_and_goes_with_it(database: &Database) {
    let service = open(database).await;
    let (accounts, ada) = (service.accounts(), member(&service, "Ada").await);
    answer(&service, &ada, 1, false).await;
    let guest = accounts.admit_guest(&visitor()).await.unwrap().viewer;
    answer(&service, &guest, 1, true).await;
    answer(&service, &guest, 2, true).await;
    accounts.sign_in(&Visitor { viewer: Some(guest.clone()), ..visitor() }, "Ada", PASSWORD).await.unwrap();
    assert_eq!(standing(&service, &guest).await, (1, 0, 0));

    let kept = download(&service, &ada).await["puzzles"].take();
    let row = |puzzle: i64, right: bool, second: i64| json!({"puzzle": puzzle, "right_at_first": right, "solved": true, "first_at": crate::START.0 + 1000 * second});
    assert_eq!(kept, json!([row(1, false, 1), row(2, true, 3)]));
    accounts.delete(&ada, PASSWORD).await.unwrap();
    assert_eq!(standing(&service, &ada).await, (1, 0, 0));
}

async fn missed_cards_are_offered_only_to_whoever_missed_them(database: &Database) {
    let service = open(database).await;
    let (ada, boris) = (member(&service, "Ada").await, member(&service, "Boris").await);
    let players = vec![Level::Novice.into(); 2];
    let record = Arena { players, games: NonZero::<u32>::MIN, seed: 1, options: Options::default() }
        .game(0)
        .unwrap()
        .0;
    let seen = import(&service, &ada, json!(record)).await.unwrap().remove(0);

    let missed = service.puzzles().missed_cards(&seen).await.unwrap();
    assert_eq!(missed, MissedCard::all_in(&record).unwrap());
    assert_eq!(service.puzzles().missed_card(seen.id(), Some(&ada), missed[0].at).await, Ok(missed[0]));
    for (viewer, at, code) in [(&ada, 0, "no-such-puzzle"), (&boris, missed[0].at, "no-such-table")] {
        assert_eq!(service.puzzles().missed_card(seen.id(), Some(viewer), at).await.unwrap_err().code, code);
    }
}

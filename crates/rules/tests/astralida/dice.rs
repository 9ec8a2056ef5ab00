//! The expected values come from a separate implementation of `docs/records.md` on Python's `hmac`.

use rules::{
    astralida::{Deal, Invalid},
    dice::{Proof, Seed},
    zodiac::{Cell, Planet::*},
};
use serde_json::json;

pub fn seed() -> Seed {
    Seed::new(std::array::from_fn(|byte| byte as u8))
}

#[test]
fn a_die_depends_on_its_purpose_round_and_seat() {
    let throws = [("houses", 1, 0), ("turn", 1, 0), ("turn", 1, 1), ("turn", 24, 8)];
    assert_eq!(
        throws.map(|(purpose, round, seat)| seed().draws(purpose, round, seat).die().pips()),
        [5, 1, 1, 5]
    );
}

#[test]
fn a_word_past_the_fair_range_is_drawn_again() {
    let mut draws = seed().draws("turn", 1, 0);
    assert_eq!([(); 4].map(|()| draws.below((1 << 31) + 1)), [404698886, 225270475, 1143369283, 1294755115]);
}

#[test]
fn those_who_tie_for_the_highest_throw_again_and_the_others_follow_the_winner() {
    let deal = Deal::new(&seed(), 5).unwrap();
    let throws = |attempt: &Vec<_>| json!(attempt).to_string();
    assert_eq!(deal.dice_off.iter().map(Vec::len).collect::<Vec<_>>(), [5, 2, 2]);
    assert_eq!(throws(&deal.dice_off[2]), r#"[{"chair":2,"die":2},{"chair":4,"die":1}]"#);
    assert_eq!([0, 1, 2, 3, 4].map(|chair| deal.seat_of(chair)), [3, 4, 0, 1, 2]);
    assert_eq!([0, 1, 2, 3, 4].map(|seat| deal.chair_of(seat)), [2, 3, 4, 0, 1]);
    assert_eq!(deal.setup.planets, [Uranus, Pluto, Saturn, Venus, Jupiter]);
    assert_eq!(deal.setup.cells.0.map(Cell::index), [18, 9, 31, 20, 20, 27, 16, 20, 2, 21]);
}

#[test]
fn a_deal_is_for_two_to_nine() {
    assert_eq!(
        [1, 10].map(|players| Deal::new(&seed(), players)),
        [Err(Invalid::Seats), Err(Invalid::Seats)]
    );
}

#[test]
fn the_seed_is_shown_only_once_the_game_is_over() {
    let commitment = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd";
    assert_eq!(
        json!(Proof::of(&seed(), false)),
        json!({"scheme": "hmac-sha256-v1", "commitment": commitment})
    );
    assert_eq!(json!(Proof::of(&seed(), true))["seed"], seed().to_string());
    assert_eq!(format!("{:?}", seed()), "Seed(..)");
}

use proptest::{collection::vec, prelude::*, sample::Index, strategy::ValueTree, test_runner::RngSeed};
use rules::{
    astralida::{Position, Sky},
    dice::Die,
    zodiac::{ByPlanet, Cell, Planet},
};

use crate::{invariants, vectors};

fn skies() -> impl Strategy<Value = Sky> {
    (any::<[usize; 10]>(), any::<usize>(), any::<[bool; 10]>()).prop_map(|(cells, ascendant, flipped)| Sky {
        cells: ByPlanet(cells.map(Cell::wrapping)),
        ascendant: Cell::wrapping(ascendant),
        flipped: Planet::ALL.into_iter().filter(|planet| flipped[planet.index()]).collect(),
    })
}

/// Overwrites a few bytes, mostly digits with digits, so that much of the damage is still JSON.
fn damaged(mut text: Vec<u8>, edits: &[(Index, u8)]) -> Vec<u8> {
    let digits: Vec<usize> = (0..text.len()).filter(|&at| text[at].is_ascii_digit()).collect();
    for &(at, byte) in edits {
        let (at, byte) =
            if byte % 4 == 0 { (at.index(text.len()), byte) } else { (*at.get(&digits), b'0' + byte % 10) };
        text[at] = byte;
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_run_of_events_keeps_the_invariants(script in vec(any::<u8>(), 0..2000)) {
        invariants::any_game(&script);
    }

    #[test]
    fn any_bytes_are_read_or_refused(bytes in vec(any::<u8>(), 0..64)) {
        invariants::any_file(&bytes);
    }

    #[test]
    fn the_quick_score_agrees_with_the_itemised_aspect(sky in skies()) {
        for planet in Planet::ALL {
            let partners = sky.aspects(planet).map(|aspect| aspect.to.planet).collect();
            assert_eq!(sky.aspecting(sky.cells[planet]).without(planet), partners);
            for aspect in sky.aspects(planet) {
                let score = sky.token(planet).score(sky.token(aspect.to.planet));
                assert_eq!((score.card, score.price(), score.in_exile), (aspect.card(), aspect.price(), aspect.in_exile()));
            }
        }
    }
}

#[test]
fn damaged_records_and_positions_are_refused_or_still_sound() {
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    for line in vectors::games() {
        let positions = vectors::read(&line["record"]).unwrap().positions().unwrap();
        let position = serde_json::to_vec(&positions[positions.len() / 2]).unwrap();
        for _ in 0..16 {
            let edits = vec(any::<(Index, u8)>(), 1..4).new_tree(&mut runner).unwrap().current();
            invariants::any_file(&damaged(line["record"].to_string().into_bytes(), &edits));
            if let Ok(position) = serde_json::from_slice::<Position>(&damaged(position.clone(), &edits)) {
                assert!(
                    position.legal_turns(Die::ALL[0]).all(|turn| position.preview(Die::ALL[0], turn).is_ok())
                );
            }
        }
    }
}

use rules::{
    astralida::{Card, Cause, Event, Flip, Options, Party, Position, Refusal, Turn},
    dice::Die,
    zodiac::{
        House,
        Planet::{self, *},
        Sign,
    },
};
use serde_json::{Value, from_value, json};

/// Seat 0 is to move in round 4 with Mars, and seat 1 has the Sun. Planets not placed stand on cell 1.
fn scene(cells: &[(Planet, u8)], edits: &[(&str, Value)]) -> serde_json::Result<Position> {
    let mut json = json!({
        "options": {"rounds": 24, "purse": 500, "short_exile": false},
        "sky": {"ascendant": 0, "flipped": []}, "round": 4, "phase": "turn", "to_move": 0,
        "players": [{"purse": 500, "planets": ["mars"], "cards": []}, {"purse": 500, "planets": ["sun"], "cards": []}],
    });
    for (planet, cell) in Planet::ALL.map(|planet| (planet, 1)).iter().chain(cells) {
        json["sky"]["cells"][planet.id()] = json!(cell);
    }
    for (pointer, value) in edits {
        *json.pointer_mut(pointer).unwrap() = value.clone();
    }
    from_value(json)
}

fn die(pips: u8) -> Die {
    Die::new(pips).unwrap()
}

const MARS_ALONE: Turn = Turn::moving(Mars, None);

#[test]
fn exile_cancels_doublings_but_not_the_sextile_factor() {
    let sky = *scene(&[(Mars, 0), (Mercury, 6)], &[("/sky/flipped", json!(["mars"]))]).unwrap().sky();
    let sextile = sky.aspect(Mars, Mercury).unwrap();
    assert_eq!((sextile.doublings().count(), sextile.value()), (0, 24));
    assert_eq!(Vec::from_iter(sextile.exiles()), [Cause::Flipped(Mars)]);
}

#[test]
fn each_doubling_names_its_cause() {
    let sky = *scene(&[(Mars, 0), (Jupiter, 24)], &[("/sky/ascendant", json!(15))]).unwrap().sky();
    assert_eq!(
        Vec::from_iter(sky.aspect(Mars, Jupiter).unwrap().doublings()),
        [
            Cause::Sign(Mars, Sign::Aries),
            Cause::House(Mars, House::Eighth),
            Cause::Sign(Jupiter, Sign::Sagittarius)
        ]
    );
}

#[test]
fn the_bank_pays_first_and_then_the_mover_pays_what_is_there_in_planet_order() {
    let cells = [(Mars, 35), (Sun, 18), (Moon, 9), (Saturn, 6), (Uranus, 27)];
    let position = scene(&cells, &[("/players/0/purse", json!(0))]).unwrap();
    let outcome = position.preview(die(1), MARS_ALONE).unwrap();
    let payments =
        outcome.payments().map(|payment| (payment.aspect.to.planet, payment.party, payment.amount));
    assert_eq!(
        Vec::from_iter(payments),
        [
            (Saturn, Party::Bank, 80),
            (Sun, Party::Seat(1), 56),
            (Moon, Party::Bank, 24),
            (Uranus, Party::Bank, 0)
        ]
    );
    assert_eq!((outcome.earned(), outcome.paid(), outcome.purse_after), (80, 80, 0));
}

#[test]
fn a_preview_says_what_can_be_worked_through_or_bought_and_why_not() {
    let edits = [("/players/0/cards", json!(["mars-saturn-tense"])), ("/players/0/purse", json!(1080))];
    let position = scene(&[(Mars, 35), (Saturn, 6), (Neptune, 6)], &edits).unwrap();
    let outcome = position.preview(die(1), MARS_ALONE).unwrap();
    let verdicts = [Saturn, Neptune, Pluto].map(|other| outcome.can_work(other));
    assert_eq!(verdicts, [Ok(()), Err(Refusal::InExile), Err(Refusal::NoAspect)]);
    assert_eq!(
        [Saturn, Sun].map(|it| outcome.can_buy(it)),
        [Err(Refusal::CardsMissing), Err(Refusal::PlanetNotFree)]
    );

    let working = position.preview(die(1), Turn { work: Some(Saturn), ..MARS_ALONE }).unwrap();
    assert_eq!((working.purse_after, working.can_buy(Saturn)), (1012, Ok(())));
}

#[test]
fn passing_through_a_domicile_restores_a_token_only_with_short_exile() {
    let flip = |short_exile: bool, from, pips| {
        let edits = [("/options/short_exile", json!(short_exile)), ("/sky/flipped", json!(["mars"]))];
        scene(&[(Mars, from)], &edits).unwrap().preview(die(pips), MARS_ALONE).unwrap().flip
    };
    assert_eq!([flip(false, 20, 4), flip(true, 20, 4)], [None, Some(Flip::Restored)]);
    assert_eq!(flip(false, 20, 3), Some(Flip::Restored));
    assert_eq!(flip(true, 35, 4), None, "it passes through Aries, but lands in Taurus");
}

#[test]
fn a_missed_deadline_leaves_the_purse_fullest_and_ties_go_by_planet_order() {
    let default = |cells| scene(cells, &[]).unwrap().default_turn(die(1));
    assert_eq!(default(&[(Mars, 35), (Jupiter, 23)]), Some(Turn::moving(Mars, Some(Jupiter))));
    assert_eq!(default(&[(Mars, 35), (Moon, 12)]), Some(Turn::moving(Mars, Some(Mercury))));
}

#[test]
fn those_who_resigned_rank_last_and_the_earliest_lowest() {
    let player = |planet, cards: &[&str]| json!({"purse": 0, "planets": [planet], "cards": cards});
    let players =
        json!([player(Mars, &["sun-moon-tense"]), player(Sun, &[]), player(Moon, &[]), player(Venus, &[])]);
    let mut position = scene(&[], &[("/players", players)]).unwrap();
    for seat in [0, 2] {
        position.play(Event::Resign { seat }).unwrap();
    }
    let ranks = position.standings().into_iter().map(|standing| (standing.seat, standing.rank));
    assert_eq!(Vec::from_iter(ranks), [(1, 1), (3, 1), (2, 3), (0, 4)]);
}

#[test]
fn a_stored_position_that_no_game_reaches_is_refused() {
    for edit in [
        ("/round", json!(25)),
        ("/to_move", json!(2)),
        ("/sky/ascendant", json!(36)),
        ("/sky/flipped", json!(["pluto"])),
        ("/players/1/planets", json!(["mars"])),
        ("/players/1/planets", json!([])),
        ("/players/1/purse", json!(u32::MAX)),
        ("/players/1/cards", json!(["sun-sun-tense"])),
        ("/players", json!([])),
    ] {
        assert!(scene(&[], std::slice::from_ref(&edit)).is_err(), "{edit:?}");
    }
}

/// Records of version 2 replay only for as long as these stay the same.
#[test]
fn even_planets_gives_each_planet_its_published_purse() {
    let purses = |even_planets, short_exile| {
        Planet::ALL.map(|it| Options { even_planets, short_exile, ..Options::default() }.starting_purse(it))
    };
    assert_eq!([purses(false, false), purses(false, true)], [[500; 10]; 2]);
    assert_eq!(purses(true, false), [250, 150, 600, 400, 650, 400, 700, 700, 500, 750]);
    assert_eq!(purses(true, true), [300, 100, 750, 400, 650, 400, 1450, 1450, 700, 700]);
}

#[test]
fn each_of_the_90_cards_is_found_by_its_own_id() {
    assert_eq!(Card::all().filter(|&card| card.id().parse() == Ok(card)).count(), 90);
}

#[test]
fn a_position_is_a_small_copy_value() {
    assert!(size_of::<Position>() <= 272);
}

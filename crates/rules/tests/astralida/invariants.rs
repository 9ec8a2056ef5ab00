//! What must hold for any bytes at all. The property tests and the fuzz targets both call these.

use rules::{
    astralida::{Character, Deal, Event, Options, Party, Phase, Position, Record, Turn},
    dice::{Die, Seed},
    record::{self, AnyRecord},
    zodiac::Planet,
};

/// A file is refused with a reason, or reads as a record that is written and read back unchanged.
pub fn any_file(bytes: &[u8]) {
    match record::read(bytes) {
        Ok(read) => assert_eq!(record::read(&serde_json::to_vec(&read).unwrap()), Ok(read)),
        Err(error) => assert!(!error.message.is_empty()),
    }
}

/// Plays the game that the bytes spell, legal events and illegal, and checks every step.
pub fn any_game(bytes: &[u8]) {
    let Some((&[deal, seats, rounds, purse, switches], script)) = bytes.split_first_chunk() else { return };
    let options = Options {
        rounds: 1 + u16::from(rounds),
        purse: [0, 500, 5_000, 1_000_000][usize::from(purse % 4)],
        even_planets: switches & 1 == 1,
        short_exile: switches & 2 == 2,
    };
    let seats = [2, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9][usize::from(seats % 11)];
    let setup = Deal::new(&Seed::new([deal; 32]), seats).unwrap().setup;
    let mut position = Position::new(options, &setup).unwrap();
    let mut game = Record::new(options, vec![String::new(); seats], setup);

    for &step in script.as_chunks().0 {
        let (before, event) = (position, event(&position, step));
        let verdict = position.play(event);
        if let Event::Turn { seat, die, turn } = event {
            let listed = before.to_move() == Some(seat) && before.legal_turns(die).any(|legal| legal == turn);
            assert_eq!(verdict.is_ok(), listed, "{event:?} in {before:?}");
            if listed {
                the_preview_is_what_happens(&before, die, turn, &position);
            }
        }
        match verdict {
            Ok(()) => game.events.push(event),
            Err(_) => assert_eq!(position, before, "a refused event changes nothing"),
        }
    }
    if position.phase() == Phase::Turn {
        every_listed_turn_is_accepted_and_no_other(&position, Die::ALL[usize::from(deal % 6)]);
    }
    assert_eq!(position.is_over(), !position.winners().is_empty());
    assert_eq!(
        serde_json::from_slice::<Position>(&serde_json::to_vec(&position).unwrap()).unwrap(),
        position
    );
    assert_eq!(game.position(), Ok(position));
    assert_eq!(record::read(&serde_json::to_vec(&game).unwrap()), Ok(AnyRecord::Astralida(game)));
}

/// Mostly a legal event, so that games get far, but often one with a field changed.
fn event(position: &Position, [kind, die, pick, change]: [u8; 4]) -> Event {
    let (die, change) = (Die::ALL[usize::from(die % 6)], usize::from(change));
    let mut seat = position.to_move().unwrap_or(0);
    let mut turns: Vec<Turn> = position.legal_turns(die).collect();
    if kind % 2 == 0 && turns.iter().any(|turn| turn.work.is_some()) {
        turns.retain(|turn| turn.work.is_some());
    }
    let mut turn = match turns.len() {
        0 if kind >= 32 => return Event::Houses { die },
        0 => Turn::moving(Planet::Sun, None),
        count => turns[usize::from(pick) % count],
    };
    let other = Planet::ALL.get(change % 11).copied();
    match kind {
        0 => return Event::Resign { seat: change % 12 },
        1..4 => return Event::Houses { die },
        4..8 => seat = change % 12,
        8..16 => turn.planet = other.unwrap_or(turn.planet),
        16..24 => turn.free = other,
        24..44 => turn.work = other,
        44..64 => turn.buy = other,
        _ => {}
    }
    Event::Turn { seat, die, turn }
}

fn every_listed_turn_is_accepted_and_no_other(position: &Position, die: Die) {
    let seat = position.to_move().unwrap();
    let or_none = || [None].into_iter().chain(Planet::ALL.map(Some));
    let moves =
        Planet::ALL.into_iter().flat_map(|planet| or_none().map(move |free| Turn::moving(planet, free)));
    let works = moves.flat_map(|turn| or_none().map(move |work| Turn { work, ..turn }));
    let turns = works.flat_map(|turn| or_none().map(move |buy| Turn { buy, ..turn }));
    let accepted = turns.filter(|&turn| { *position }.play(Event::Turn { seat, die, turn }).is_ok());
    assert_eq!(Vec::from_iter(accepted), Vec::from_iter(position.legal_turns(die)));
}

/// The itemised payments, the quick score and the move generator are three routes to the same purses.
fn the_preview_is_what_happens(before: &Position, die: Die, turn: Turn, after: &Position) {
    let outcome = before.preview(die, turn).unwrap();
    let purses = |position: &Position| Vec::from_iter(position.players().iter().map(|player| player.purse));
    let mut expected = purses(before);
    for payment in outcome.payments() {
        match (payment.aspect.character(), payment.party) {
            (Character::Harmonious, _) => expected[outcome.seat] += payment.amount,
            (_, Party::Oneself) => {}
            (_, Party::Bank) => expected[outcome.seat] -= payment.amount,
            (_, Party::Seat(owner)) => {
                expected[outcome.seat] -= payment.amount;
                expected[owner] += payment.amount;
            }
        }
    }
    expected[outcome.seat] -=
        outcome.worked.map_or(0, |aspect| aspect.price()) + turn.buy.map_or(0, |_| 1000);
    assert_eq!(purses(after), expected);
    assert_eq!((outcome.sky(), outcome.purse_after), (after.sky(), expected[outcome.seat]));
    before.each_choice(die, |choice| assert!(choice.turn != turn || choice.purse == outcome.purse_after));
}

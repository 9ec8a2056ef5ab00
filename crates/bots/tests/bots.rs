use std::num::NonZero;

use bots::{
    Level,
    analysis::{self, Advice, Reason, analyse, calibrate, unexplained_swings},
    arena::{Arena, Entrant, Rate, Report},
};
use rules::{
    astralida::{Aspect, Event, Invalid, Options, Outcome, Phase, Position, Record, Turn},
    dice::Die,
};

fn arena(players: &[Level], games: u32, rounds: u16) -> Arena {
    let players = players.iter().map(|&level| level.into()).collect();
    Arena {
        players,
        games: NonZero::new(games).unwrap(),
        seed: 7,
        options: Options { rounds, ..Options::default() },
    }
}

fn run(arena: &Arena) -> Report {
    arena.run(NonZero::<usize>::MIN, false).unwrap()
}

fn game(players: &[Level], rounds: u16) -> Record {
    arena(players, 1, rounds).game(0).unwrap().0
}

fn turn_positions(record: &Record) -> impl Iterator<Item = Position> + use<> {
    record.positions().unwrap().into_iter().filter(|position| position.phase() == Phase::Turn)
}

#[test]
fn every_level_plays_a_legal_turn_at_any_table_and_repeats_it_for_a_seed() {
    for seats in [2, 5, 9] {
        let mut record = game(&vec![Level::Yardstick; seats], 60);
        if seats > 2 {
            record.events.truncate(20);
            record.events.extend([Event::Resign { seat: 0 }, Event::Resign { seat: 3 }]);
        }
        let latest_first = Vec::from_iter(turn_positions(&record)).into_iter().rev();
        for (position, die) in latest_first.step_by(7).zip(Die::ALL) {
            for level in Level::ALL {
                let turn = level.choose(&position, die, 1).unwrap();
                assert!(position.legal_turns(die).any(|legal| legal == turn));
                assert_eq!(level.choose(&position, die, 1), Some(turn));
            }
        }
    }
}

#[test]
fn no_level_has_a_turn_before_the_house_die_or_after_the_end() {
    let positions = game(&[Level::Novice; 2], 1).positions().unwrap();
    for position in [&positions[0], &positions[3]] {
        assert_eq!(Level::ALL.map(|level| level.choose(position, Die::ALL[0], 1)), [None; Level::ALL.len()]);
        assert_eq!(analysis::hint(position, Die::ALL[0]), None);
    }
}

#[test]
fn the_yardstick_takes_most_cards_then_most_planets_then_the_fullest_purse() {
    for position in turn_positions(&game(&[Level::Yardstick; 2], 100)) {
        let (seat, die) = (position.to_move().unwrap(), Die::ALL[2]);
        let merit = |turn| {
            let mut next = position;
            next.play(Event::Turn { seat, die, turn }).unwrap();
            let player = next.players()[seat];
            (player.cards.len(), player.planets.len(), player.purse)
        };
        assert_eq!(
            Level::Yardstick.choose(&position, die, 1).map(merit),
            position.legal_turns(die).map(merit).max()
        );
    }
}

#[test]
fn the_adept_beats_the_yardstick_which_beats_the_novice() {
    for players in [[Level::Adept, Level::Yardstick], [Level::Yardstick, Level::Novice]] {
        assert!(run(&arena(&players, 200, 24)).by_player[0].low > 0.5, "{players:?}");
    }
}

#[test]
fn a_match_splits_every_win_and_is_the_same_on_any_number_of_threads() {
    let arena = arena(&[Level::Novice, Level::Yardstick, Level::Novice], 90, 2);
    let report = run(&arena);
    assert!((report.wins.iter().sum::<f64>() - 90.0).abs() < 1e-9);
    assert_eq!(report.by_planet.0.iter().map(|rate| rate.games).sum::<u64>(), 270);
    assert_eq!(arena.run(NonZero::new(4).unwrap(), false), Ok(report));
}

#[test]
fn a_match_needs_two_to_nine_players() {
    for players in [0, 1, 10, 11] {
        let arena = arena(&vec![Level::Novice; players], 1, 1);
        assert_eq!(arena.run(NonZero::<usize>::MIN, false), Err(Invalid::Seats));
    }
}

#[test]
fn an_entrant_is_a_level_or_a_budget() {
    assert_eq!(
        ["Adept", "master:50"].map(str::parse),
        [Ok(Entrant::Level(Level::Adept)), Ok(Entrant::Nodes(50))]
    );
    assert!(["wizard", "master:", "master:-1"].iter().all(|name| name.parse::<Entrant>().is_err()));
}

#[test]
fn the_interval_is_wilsons() {
    let rate = Rate::new(81.0, 263);
    assert_eq!([rate.low, rate.high].map(|bound| (bound * 1e4).round()), [2553.0, 3662.0]);
}

#[test]
fn taking_luck_out_narrows_the_interval_round_the_same_rate() {
    let report = arena(&[Level::Yardstick; 2], 60, 10).run(NonZero::<usize>::MIN, true).unwrap();
    let (plain, less_luck) = (report.by_player[0], report.by_player[0].less_luck.unwrap());
    assert!(
        2.0 * less_luck.margin < plain.high - plain.low
            && (less_luck.rate - 0.5).abs() < 2.0 * less_luck.margin
    );
}

#[test]
fn an_analysis_follows_the_game_to_its_result_and_advises_only_legal_turns() {
    let record = game(&[Level::Novice, Level::Adept], 16);
    let (positions, mut told) = (record.positions().unwrap(), Vec::new());
    let analysis = analyse(&record, |done, total| told.push((done, total))).unwrap();
    assert_eq!(told, Vec::from_iter((1..=48).map(|done| (done, 48))));
    assert_eq!(analysis.steps[47].chances[positions[48].winners()[0]], 1.0);
    assert!(analysis.totals[0].lost > analysis.totals[1].lost, "the novice gives away more");
    assert!(analysis.turning_points.is_sorted() && (1..=5).contains(&analysis.turning_points.len()));

    for ((step, event), position) in analysis.steps.iter().zip(&record.events).zip(&positions) {
        assert!(
            (step.chances.iter().sum::<f32>() - 1.0).abs() < 1e-5
                && step.luck.iter().sum::<f32>().abs() < 1e-5
        );
        let (Some(advice), &Event::Turn { die, turn, .. }) = (step.better, event) else { continue };
        let better = position.preview(die, advice.turn).unwrap();
        assert!(advice.turn != turn && advice.gain > 0.0);
        match advice.reason {
            Reason::TakesCard(aspect) => assert_eq!(better.worked, Some(aspect)),
            Reason::Opens(aspect) => assert!(better.payments().any(|payment| payment.aspect == aspect)),
            Reason::Prepares { percent, instead_of } => assert!(percent > instead_of),
            Reason::Denies { percent, instead_of, .. } => assert!(percent < instead_of),
            _ => {}
        }
    }
    assert_eq!(
        serde_json::from_str::<analysis::Analysis>(&serde_json::to_string(&analysis).unwrap()).unwrap(),
        analysis
    );
}

/// Holds each figure and fact of the advice against what the two turns really do.
fn assert_true_of(advice: Advice, position: &Position, die: Die, played: Turn) {
    let [this, that] = [advice.turn, played].map(|turn| position.preview(die, turn).unwrap());
    let [end, other_end] = [advice.turn, played].map(|turn| {
        let mut end = *position;
        end.play(Event::Turn { seat: this.seat, die, turn }).unwrap();
        end
    });
    let pays = |outcome: &Outcome, aspect: Aspect| {
        outcome.payments().find(|paid| paid.aspect.card() == aspect.card()).map(|paid| paid.amount)
    };
    let plays_again = |seat: usize| position.round() < position.options().rounds || seat > this.seat;
    let more = i64::from(this.purse_after) - i64::from(that.purse_after);
    let is_true = match advice.reason {
        Reason::Buys(planet) => (this.turn.buy, that.turn.buy) == (Some(planet), None),
        Reason::TakesCard(aspect) => (this.worked, that.worked) == (Some(aspect), None),
        Reason::CompletesPair(planet) => {
            end.players()[this.seat].cards.pairs_with(this.turn.planet).contains(planet)
                && end.free_planets().contains(planet)
                && plays_again(this.seat)
        }
        Reason::AvoidsExile(planet) => {
            that.sky().flipped.contains(planet)
                && !this.sky().flipped.contains(planet)
                && this.sky().flipped.len() < that.sky().flipped.len()
                && plays_again(this.seat)
        }
        Reason::Saves(sum) => {
            more == i64::from(sum)
                && this.purse_settled - this.purse_after < that.purse_settled - that.purse_after
        }
        Reason::Opens(aspect) => {
            more > 0 && (pays(&this, aspect), pays(&that, aspect)) == (Some(aspect.value()), None)
        }
        Reason::Avoids(aspect) => {
            more > 0 && (pays(&this, aspect), pays(&that, aspect)) == (None, Some(aspect.value()))
        }
        Reason::Earns { purse, instead_of } => {
            more > 0 && (purse, instead_of) == (this.purse_after, that.purse_after)
        }
        Reason::Withholds { seat, purse, instead_of } => {
            purse < instead_of
                && (purse, instead_of) == (end.players()[seat].purse, other_end.players()[seat].purse)
        }
        Reason::Prepares { percent, instead_of } => {
            percent > instead_of && percent <= 100 && plays_again(this.seat)
        }
        Reason::Denies { seat, percent, instead_of } => {
            percent < instead_of && seat != this.seat && plays_again(seat)
        }
        Reason::Promises(sum) => sum > 0 && plays_again(this.seat),
        Reason::Hinders { seat, sum } => sum > 0 && seat != this.seat && plays_again(seat),
        Reason::Position => true,
        Reason::Even | Reason::Forced => false,
    };
    assert!(is_true, "{advice:?} against {played:?}");
    assert_eq!(advice.card, this.worked.map(|aspect| aspect.card()));
    assert_eq!(advice.price, this.worked.map_or(0, |aspect| aspect.price()));
}

#[test]
fn a_better_turn_says_why_and_agrees_with_its_numbers() {
    let mut reasons = Vec::new();
    for number in 0..24 {
        let players = [Level::Novice, Level::Yardstick, Level::Novice, Level::Yardstick];
        let record = arena(&players[..2 + number as usize % 3], 24, 10).game(number).unwrap().0;
        let steps = analyse(&record, |_, _| {}).unwrap().steps;
        for ((step, event), position) in steps.iter().zip(&record.events).zip(record.positions().unwrap()) {
            let (Some(advice), &Event::Turn { seat, die, turn }) = (step.better, event) else { continue };
            assert_true_of(advice, &position, die, turn);
            assert!(advice.gain >= 0.01 && step.chances[seat] + advice.gain <= 1.0001, "{step:?}");
            reasons.push(advice.reason);
        }
    }
    let unexplained = reasons.iter().filter(|&&reason| reason == Reason::Position).count();
    println!("{unexplained} of {} better turns name no one difference", reasons.len());
    assert!(reasons.len() > 200 && unexplained * 10 < reasons.len());
}

#[test]
fn a_hint_names_the_card_that_its_turn_takes() {
    let mut cards = 0;
    for (position, die) in turn_positions(&game(&[Level::Yardstick; 3], 20)).zip(Die::ALL.into_iter().cycle())
    {
        let hint = analysis::hint(&position, die).unwrap();
        let worked = position.preview(die, hint.turn).unwrap().worked;
        assert_eq!(hint.card.zip(Some(hint.price)), worked.map(|aspect| (aspect.card(), aspect.price())));
        assert!(hint.reason != Reason::Position || hint.gain >= 0.01, "{hint:?}");
        cards += usize::from(hint.card.is_some());
    }
    assert!(cards > 10);
}

#[test]
fn the_six_faces_of_a_die_bring_no_luck_in_sum() {
    let record = game(&[Level::Yardstick; 2], 6);
    let luck = Die::ALL.map(|die| {
        let thrown = Record { events: vec![Event::Houses { die }], ..record.clone() };
        analyse(&thrown, |_, _| {}).unwrap().totals[0].luck
    });
    assert!(luck.iter().sum::<f32>().abs() < 1e-5 && luck.iter().any(|luck| luck.abs() > 1e-3));
}

#[test]
fn a_seat_that_resigned_has_no_chance() {
    let mut record = game(&[Level::Novice; 3], 6);
    record.events = vec![Event::Resign { seat: 1 }, Event::Resign { seat: 0 }];
    let steps = analyse(&record, |_, _| {}).unwrap().steps;
    assert_eq!((steps[0].chances[1], &steps[1].chances[..]), (0.0, &[0.0, 0.0, 1.0][..]));
}

#[test]
fn the_chances_are_near_how_games_end() {
    for band in calibrate(&arena(&[Level::Yardstick; 2], 10_000, 24)).unwrap() {
        assert!(band.won.games > 100 && (band.forecast - band.won.rate).abs() < 0.1, "{band:?}");
    }
}

#[test]
fn nineteen_turns_in_twenty_move_a_chance_by_little_more_than_luck_and_choice() {
    let swings = unexplained_swings(&arena(&[Level::Yardstick; 2], 2, 24)).unwrap();
    assert!(swings[(swings.len() - 1) * 19 / 20] < 0.07, "{swings:?}");
}

#[test]
fn every_turning_point_is_owed_to_a_die_or_a_choice() {
    let record = game(&[Level::Yardstick; 9], 6);
    let analysis = analyse(&record, |_, _| {}).unwrap();
    assert!(!analysis.turning_points.is_empty());
    for index in analysis.turning_points {
        let step = &analysis.steps[index];
        let (luck, lost) =
            (step.luck[step.subject(record.events[index])], step.better.map_or(0.0, |it| it.gain));
        assert!((luck - lost).abs() >= 0.1, "{step:?}");
    }
}

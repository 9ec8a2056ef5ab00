//! The speed of the rules, the bots and the analysis, on one core: `cargo bench -p bots`.

use std::num::NonZero;

use bots::{Level, analysis::analyse, arena::Arena};
use divan::{Bencher, black_box, counter::ItemsCount};
use rules::{
    astralida::{Event, Options, Phase, Position, Record},
    dice::Die,
};

fn main() {
    divan::main();
}

fn duel(level: Level) -> Arena {
    Arena { players: vec![level.into(); 2], games: NonZero::<u32>::MIN, seed: 1, options: Options::default() }
}

fn record(game: u32) -> Record {
    duel(Level::Yardstick).game(game).unwrap().0
}

/// Every position that awaits a turn in the first few games.
fn positions(games: u32) -> Vec<Position> {
    let all = (0..games).flat_map(|game| record(game).positions().unwrap());
    all.filter(|position| position.phase() == Phase::Turn).collect()
}

/// Whole two-seat games of 24 rounds, each with its deal and its record.
#[divan::bench(counters = [ItemsCount::new(100_u32)], sample_count = 500)]
fn yardstick_games(bencher: Bencher) {
    let (arena, mut games) = (duel(Level::Yardstick), 0..);
    bencher.bench_local(|| games.by_ref().take(100).for_each(|game| drop(black_box(arena.game(game)))));
}

/// The turns two deep over all dice. `play_leaves` says whether the last ones are made, or only listed.
fn perft(position: &Position, depth: u8, play_leaves: bool) -> u64 {
    let (Some(seat), mut leaves) = (position.to_move(), 0) else { return 0 };
    for die in Die::ALL {
        position.each_choice(die, |choice| {
            if depth > 1 || play_leaves {
                let mut next = *position;
                next.play(Event::Turn { seat, die, turn: choice.turn }).unwrap();
                leaves += if depth > 1 {
                    perft(&next, depth - 1, play_leaves)
                } else {
                    black_box(&next);
                    1
                };
            } else {
                black_box(choice);
                leaves += 1;
            }
        });
    }
    leaves
}

#[divan::bench(args = [false, true], sample_count = 50)]
fn perft_turns(bencher: Bencher, play_leaves: bool) {
    let starts = Vec::from_iter(positions(4).into_iter().filter(|it| it.to_move() == Some(0)).step_by(7));
    let all = || starts.iter().map(|start| perft(start, 2, play_leaves)).sum::<u64>();
    bencher.counter(ItemsCount::new(all())).bench_local(all);
}

#[divan::bench(args = Level::ALL, sample_count = 192, sample_size = 1)]
fn turn(bencher: Bencher, level: Level) {
    let mut turns = positions(4).into_iter().zip(Die::ALL.into_iter().cycle()).cycle();
    bencher
        .with_inputs(|| turns.next().unwrap())
        .bench_local_refs(|(position, die)| level.choose(position, *die, 1));
}

#[divan::bench(sample_count = 5, sample_size = 1)]
fn analysis(bencher: Bencher) {
    let mut games = 0..;
    bencher
        .with_inputs(|| record(games.next().unwrap()))
        .bench_local_refs(|record| analyse(record, |_, _| {}));
}

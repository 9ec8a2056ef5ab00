//! Mines new puzzles from the bots' games: `mine SEED EACH >> crates/puzzles/puzzles.jsonl`.
//!
//! It prints `EACH` puzzles for each theme and level, numbered after those that are shipped already.

use std::{collections::BTreeSet, env, error::Error, num::NonZero};

use bots::{Level, arena::Arena};
use puzzles::{LEVELS, Puzzle, Shipped, Theme};
use rules::astralida::{Cause, Character, Event, Options, Outcome, Record};

/// So many are found for each one that is kept, so that the levels reach from the plain to the tangled.
const CHOICE: usize = 8;
const MOST_GAMES: u32 = 2_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [seed, each] = &arguments[..] else {
        return Err("give a seed, and how many for each theme and level".into());
    };
    let (seed, each): (u64, usize) = (seed.parse()?, each.parse()?);
    let kept = each * usize::from(LEVELS);

    let mut found = Theme::ALL.map(|_| Vec::new());
    let is_short = |puzzles: &Vec<Puzzle>| puzzles.len() < CHOICE * kept;
    let mut games = 0;
    // A game gives one puzzle at most, so no two are alike. The rarest themes come last, and choose first.
    while found.iter().any(is_short) {
        if games == MOST_GAMES {
            return Err(format!("{games} games gave only {:?}", found.map(|puzzles| puzzles.len())).into());
        }
        let record = play(seed, games)?;
        let mut wanted = Theme::ALL.into_iter().rev().filter(|&theme| is_short(&found[theme as usize]));
        if let Some(puzzle) = wanted.find_map(|theme| find(&record, theme, games)) {
            found[puzzle.theme as usize].push(puzzle);
        }
        games += 1;
    }
    eprintln!("{games} games played");

    found.iter_mut().for_each(|puzzles| puzzles.sort_by_cached_key(effort));
    let mut id = u16::try_from(puzzles::all().len())?;
    for rank in 0..kept {
        for puzzles in &found {
            id += 1;
            let shipped =
                Shipped { id, level: u8::try_from(1 + rank / each)?, puzzle: puzzles[CHOICE * rank] };
            println!("{}", serde_json::to_string(&shipped)?);
        }
    }
    Ok(())
}

/// Two to four seats, and 12 or 24 rounds.
fn play(seed: u64, game: u32) -> Result<Record, Box<dyn Error>> {
    let players = vec![Level::Yardstick.into(); [2, 2, 3, 2, 4][game as usize % 5]];
    let options = Options { rounds: [12, 24][game as usize % 2], ..Options::default() };
    Ok(Arena { players, games: NonZero::<u32>::MAX, seed, options }.game(game)?.0)
}

/// `lot` chooses among the game's fit turns.
fn find(record: &Record, theme: Theme, lot: u32) -> Option<Puzzle> {
    let turns = record.events.iter().zip(record.positions().ok()?);
    let puzzles = turns.filter_map(|(&event, position)| match event {
        Event::Turn { die, .. } => Some(Puzzle { theme, die, position }),
        Event::Houses { .. } | Event::Resign { .. } => None,
    });
    let is_new = |puzzle: &Puzzle| puzzles::all().iter().all(|old| old.puzzle.position != puzzle.position);
    let fit = Vec::from_iter(puzzles.filter(may_be_fit).filter(is_fit).filter(is_new));
    fit.get((lot as usize).checked_rem(fit.len())?).copied()
}

/// What can be told without trying any turn.
fn may_be_fit(&Puzzle { theme, position, .. }: &Puzzle) -> bool {
    let Some(seat) = position.to_move() else { return false };
    let player = position.players()[seat];
    match theme {
        Theme::Earn | Theme::Pay | Theme::Card | Theme::House => true,
        // With one planet, the die would end the exile and not the player.
        Theme::Exile => player.planets.len() > 1 && !(player.planets & position.sky().flipped).is_empty(),
        Theme::Buy => !player.cards.is_empty(),
        Theme::Win => position.round() == position.options().rounds && seat + 1 == position.players().len(),
    }
}

/// It has one solution, and wrong moves that tempt.
fn is_fit(puzzle: &Puzzle) -> bool {
    let [best] = puzzle.solutions()[..] else { return false };
    let others = || {
        moves(puzzle)
            .filter(|other| (other.turn.planet, other.turn.free) != (best.turn.planet, best.turn.free))
    };
    let purses = BTreeSet::from_iter(others().map(|other| other.purse_after));
    let gains = purses.iter().filter(|&&purse| purse > best.purse_before).count();
    let house_decides = purses.last().is_some_and(|&second| best.purse_after < second + house_bonus(&best));
    let is_paid_in_full = |turn: Outcome| turn.payments().all(|paid| paid.amount == paid.aspect.value());
    purses.len() > 1
        && moves(puzzle).all(is_paid_in_full)
        && match puzzle.theme {
            Theme::Earn => gains > 1 && !house_decides,
            Theme::House => gains > 0 && house_decides,
            Theme::Pay => best.paid() > 0,
            Theme::Card | Theme::Buy | Theme::Exile | Theme::Win => true,
        }
}

fn moves(puzzle: &Puzzle) -> impl Iterator<Item = Outcome> {
    puzzle.outcomes().filter(|outcome| outcome.turn.work.or(outcome.turn.buy).is_none())
}

/// What the turn's harmonious aspects would lose if houses doubled nothing.
fn house_bonus(turn: &Outcome) -> u32 {
    let aspects = turn.payments().map(|paid| paid.aspect);
    let harmonious = aspects.filter(|aspect| aspect.character() == Character::Harmonious);
    harmonious
        .map(|aspect| {
            let houses = aspect.doublings().filter(|cause| matches!(cause, Cause::House(..))).count();
            aspect.value() - (aspect.value() >> houses)
        })
        .sum()
}

/// How much there is to work out: two for each aspect that some move makes, and one for each doubling or exile in it.
fn effort(puzzle: &Puzzle) -> usize {
    let mut aspects = Vec::new();
    for aspect in moves(puzzle).flat_map(|turn| turn.payments()).map(|paid| paid.aspect) {
        if !aspects.contains(&aspect) {
            aspects.push(aspect);
        }
    }
    aspects.iter().map(|aspect| 2 + aspect.doublings().count() + aspect.exiles().count()).sum()
}

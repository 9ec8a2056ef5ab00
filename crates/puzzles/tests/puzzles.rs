use std::{collections::HashSet, num::NonZero};

use bots::{Level, arena::Arena};
use puzzles::{Attempt, LEVELS, MissedCard, Progress, Puzzle, Shipped, Theme, all};
use rules::{
    astralida::{Character, Event, Options, Position, Refusal, Turn},
    zodiac::Planet,
};

/// Offers the rules every turn that can be written, and keeps those that they accept.
fn playable(&Puzzle { position, die, .. }: &Puzzle) -> Vec<(Turn, Position)> {
    let seat = position.to_move().unwrap();
    let optional = || Planet::ALL.map(Some).into_iter().chain([None]);
    let mut playable = Vec::new();
    for (planet, free) in
        Planet::ALL.into_iter().flat_map(|planet| optional().map(move |free| (planet, free)))
    {
        for (work, buy) in optional().flat_map(|work| optional().map(move |buy| (work, buy))) {
            let (turn, mut after) = (Turn { planet, free, work, buy }, position);
            if after.play(Event::Turn { seat, die, turn }).is_ok() {
                playable.push((turn, after));
            }
        }
    }
    playable
}

/// The theme's task, read off the positions before and after, and so apart from the crate's own judge.
fn worth(&Puzzle { theme, position, .. }: &Puzzle, turn: Turn, after: &Position) -> Option<i64> {
    let seat = position.to_move().unwrap();
    let (was, is) = (position.players()[seat], after.players()[seat]);
    let harmonious = after.sky().aspects(turn.planet).filter(|it| it.character() == Character::Harmonious);
    let earned: u32 = harmonious.map(|aspect| aspect.value()).sum();
    match theme {
        Theme::Earn | Theme::House => Some(is.purse.into()),
        Theme::Pay => Some(-i64::from(was.purse + earned - is.purse)),
        Theme::Card => (is.cards.len() > was.cards.len()).then_some(1),
        Theme::Exile => (after.sky().flipped.len() < position.sky().flipped.len()).then_some(is.purse.into()),
        Theme::Buy => (is.planets.len() > was.planets.len()).then_some(1),
        Theme::Win => (after.is_over() && after.winners() == [seat]).then_some(1),
    }
}

#[test]
fn of_all_legal_turns_exactly_one_is_best_and_only_its_move_is_accepted() {
    for Shipped { id, puzzle, .. } in all() {
        let turns = playable(puzzle);
        let worths = Vec::from_iter(turns.iter().map(|(turn, after)| (worth(puzzle, *turn, after), *turn)));
        let (most, best) = *worths.iter().max().unwrap();
        assert!(most.is_some(), "nothing solves {id}");
        assert_eq!(worths.iter().filter(|(worth, _)| *worth == most).count(), 1, "{id}");
        assert_eq!(puzzle.best().turn, best, "{id}");

        let mut wrong = 0;
        for (turn, _) in turns {
            let is_right = turn == best || turn == Turn::moving(best.planet, best.free);
            assert_eq!(puzzle.judge(turn).unwrap().solved, is_right, "{id}: {turn:?}");
            wrong += usize::from(!is_right);
        }
        assert!(wrong >= 2, "{id} leaves too little choice");
    }
}

#[test]
fn puzzles_are_numbered_in_order_differ_and_cover_every_theme_at_every_level() {
    assert!(all().len() >= 300);
    assert!(all().iter().zip(1..).all(|(shipped, id)| shipped.id == id));
    assert_eq!(
        all().iter().map(|shipped| *shipped.puzzle.position.sky()).collect::<HashSet<_>>().len(),
        all().len()
    );
    for (theme, level) in
        Theme::ALL.into_iter().flat_map(|theme| (1..=LEVELS).map(move |level| (theme, level)))
    {
        assert!(all().iter().any(|shipped| (shipped.puzzle.theme, shipped.level) == (theme, level)));
    }
    assert_eq!((puzzles::get(0), puzzles::get(u16::MAX)), (None, None));
}

#[test]
fn an_illegal_turn_is_refused_and_not_judged() {
    let puzzle = all()[0].puzzle;
    let Turn { planet, free, .. } = puzzle.best().turn;
    assert_eq!(puzzle.judge(Turn::moving(planet, None)), Err(Refusal::FreePlanetRequired));
    assert_eq!(puzzle.judge(Turn::moving(free.unwrap(), free)), Err(Refusal::NotYourPlanet));
}

/// The puzzles that a player is offered who answers each new one so.
fn offered(count: usize, is_right: impl Fn(usize, &Shipped) -> bool) -> (Vec<&'static Shipped>, Progress) {
    let (mut offered, mut attempts) = (Vec::new(), Vec::new());
    for index in 0..count {
        let next = Progress::new(attempts.clone()).next(None, None).unwrap();
        let right = is_right(index, next);
        attempts.push(Attempt { puzzle: next.id, right_at_first: right, solved: right });
        offered.push(next);
    }
    (offered, Progress::new(attempts))
}

#[test]
fn three_right_answers_raise_the_level_and_a_wrong_one_lowers_it() {
    let levels = Vec::from_iter(offered(18, |index, _| index != 7).0.iter().map(|shipped| shipped.level));
    assert_eq!(levels, [1, 1, 1, 2, 2, 2, 3, 3, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5]);
    assert_eq!(offered(9, |_, _| false).1.level(), 1);
}

#[test]
fn themes_take_turns_but_a_missed_one_comes_back_after_three_others() {
    let themes = |offered: Vec<&Shipped>| Vec::from_iter(offered.iter().map(|shipped| shipped.puzzle.theme));
    assert_eq!(themes(offered(14, |_, _| true).0), [Theme::ALL, Theme::ALL].concat());

    let (puzzles, progress) = offered(6, |_, shipped| shipped.puzzle.theme != Theme::Pay);
    assert_eq!(
        themes(puzzles),
        [Theme::Earn, Theme::Pay, Theme::Card, Theme::House, Theme::Exile, Theme::Pay]
    );
    assert!(progress.of_theme(Theme::Pay).missed && !progress.of_theme(Theme::Card).missed);
}

#[test]
fn no_puzzle_comes_twice_until_all_are_tried_and_then_only_the_unsolved() {
    let (puzzles, progress) = offered(all().len(), |_, shipped| ![20, 30].contains(&shipped.id));
    assert_eq!(puzzles.iter().map(|shipped| shipped.id).collect::<HashSet<_>>().len(), all().len());
    let next = |after| progress.next(None, after).unwrap().id;
    assert_eq!([None, Some(20), Some(30)].map(next), [20, 30, 20]);
    assert_eq!(progress.next(Some(Theme::Earn), None), None);
}

#[test]
fn with_no_attempts_kept_the_puzzles_come_in_order() {
    let next = |theme, after| Progress::default().next(theme, after).unwrap().id;
    assert_eq!([next(None, None), next(None, Some(1)), next(Some(Theme::Card), Some(3))], [1, 2, 10]);
}

#[test]
fn a_missed_card_is_a_turn_that_took_none_and_any_turn_that_takes_one_solves_it() {
    let players = vec![Level::Novice.into(), Level::Yardstick.into()];
    let arena = Arena { players, games: NonZero::<u32>::MIN, seed: 1, options: Options::default() };
    let mut count = 0;
    // In even games the novice has the first seat. The yardstick takes every card that it can.
    for game in [0, 2, 4, 6] {
        let record = arena.game(game).unwrap().0;
        for MissedCard { at, seat, puzzle } in MissedCard::all_in(&record).unwrap() {
            assert!(
                seat == 0
                    && matches!(record.events[at], Event::Turn { seat: 0, turn, .. } if turn.work.is_none())
            );
            assert!(puzzle.best().worked.is_some());
            for (turn, _) in playable(&puzzle) {
                let verdict = puzzle.judge(turn).unwrap();
                assert_eq!(verdict.solved, verdict.played.worked.is_some());
            }
            count += 1;
        }
    }
    assert!(count > 0);
}

//! A player's level and next puzzle, which follow from their attempts alone.

use serde::Serialize;

use crate::{LEVELS, PuzzleId, Shipped, Theme, all, get};

/// So many right first answers in a row raise the level. One wrong one lowers it.
pub const RUN_TO_RISE: u8 = 3;
/// How many other puzzles come before a missed theme is asked again.
const PAUSE: usize = 3;

/// How a player has done at one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Attempt {
    pub puzzle: PuzzleId,
    /// Only this counts for the level, since a wrong answer shows the right one.
    pub right_at_first: bool,
    pub solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeProgress {
    pub solved: usize,
    pub total: usize,
    /// Whether its latest new puzzle was answered wrongly.
    pub missed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    attempts: Vec<Attempt>,
}

impl Progress {
    /// From attempts in the order of their first answers.
    pub fn new(attempts: Vec<Attempt>) -> Self {
        Self { attempts }
    }

    pub fn tried(&self) -> usize {
        self.attempts.len()
    }

    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.solved).count()
    }

    pub fn level(&self) -> u8 {
        self.level_and_run().0
    }

    /// How many of the [`RUN_TO_RISE`] right answers the player has.
    pub fn run(&self) -> u8 {
        self.level_and_run().1
    }

    pub fn of_theme(&self, theme: Theme) -> ThemeProgress {
        let attempts = || self.attempts.iter().filter(|attempt| is_of(theme, attempt));
        ThemeProgress {
            solved: attempts().filter(|attempt| attempt.solved).count(),
            total: all().iter().filter(|shipped| shipped.puzzle.theme == theme).count(),
            missed: attempts().next_back().is_some_and(|attempt| !attempt.right_at_first),
        }
    }

    /// The puzzle to offer, within `theme` if one is chosen. None once all of those are solved.
    ///
    /// With no new one left, or no attempts to go by, the unsolved ones come in order from `after`.
    pub fn next(&self, theme: Option<Theme>, after: Option<PuzzleId>) -> Option<&'static Shipped> {
        let open = all().iter().filter(|shipped| theme.is_none_or(|theme| theme == shipped.puzzle.theme));
        let unsolved = open.filter(|shipped| self.attempt(shipped.id).is_none_or(|attempt| !attempt.solved));
        let new = unsolved.clone().filter(|shipped| self.tried() > 0 && self.attempt(shipped.id).is_none());
        self.fittest(new).or_else(|| unsolved.min_by_key(|shipped| (Some(shipped.id) <= after, shipped.id)))
    }

    /// A missed theme whose pause is over, then the nearest level, then the theme that has waited longest.
    fn fittest(&self, puzzles: impl Iterator<Item = &'static Shipped>) -> Option<&'static Shipped> {
        let level = self.level();
        let last_met =
            Theme::ALL.map(|theme| self.attempts.iter().rposition(|attempt| is_of(theme, attempt)));
        let is_due = |last: usize| !self.attempts[last].right_at_first && self.tried() - last > PAUSE;
        puzzles.min_by_key(|shipped| {
            let last = last_met[shipped.puzzle.theme as usize];
            (!last.is_some_and(is_due), shipped.level.abs_diff(level), last)
        })
    }

    fn attempt(&self, id: PuzzleId) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.puzzle == id)
    }

    fn level_and_run(&self) -> (u8, u8) {
        self.attempts.iter().fold((1, 0), |(level, run), attempt| match attempt.right_at_first {
            false => ((level - 1).max(1), 0),
            true if run + 1 >= RUN_TO_RISE && level < LEVELS => (level + 1, 0),
            true => (level, RUN_TO_RISE.min(run + 1)),
        })
    }
}

fn is_of(theme: Theme, attempt: &Attempt) -> bool {
    get(attempt.puzzle).is_some_and(|shipped| shipped.puzzle.theme == theme)
}

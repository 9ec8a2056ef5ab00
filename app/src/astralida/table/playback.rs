use std::time::Duration;

use rules::astralida::{Outcome, Position};
use ui::prelude::*;

use super::state::Table;
use crate::astralida::{Draft, Reader};

/// Time for a token to travel and its coins to run.
const BEAT: Duration = Duration::from_millis(1200);
/// After a longer absence the wheel jumps, rather than keep the player waiting.
const LONGEST_RUN: usize = 12;

/// Lets the wheel show events one at a time, even when they arrive together. Choosing never waits for it.
#[derive(Clone, Copy)]
pub struct Playback {
    pub position: Memo<Position>,
    pub played: RwSignal<Option<Outcome>>,
    shown: RwSignal<usize>,
    interrupted: RwSignal<bool>,
    resting: RwSignal<bool>,
    /// Whether the player has asked to see these steps, even one who prefers no motion.
    is_replay: StoredValue<bool>,
}

impl Playback {
    pub fn new(table: Table, draft: Draft, reader: Reader) -> Self {
        let shown = RwSignal::new(table.steps.read_untracked().len());
        let position = Memo::new(move |_| {
            let last_shown =
                shown.get().checked_sub(1).and_then(|index| table.steps.read().get(index).copied());
            last_shown.map_or_else(|| table.position.get(), |step| step.after)
        });
        let this = Self {
            position,
            shown,
            played: RwSignal::new(None),
            interrupted: RwSignal::new(false),
            resting: RwSignal::new(false),
            is_replay: StoredValue::new(false),
        };

        effect(move || {
            let (next, all) = (shown.get(), table.steps.read().len());
            // What follows a card that was won would otherwise play unseen behind it.
            let is_reading = || reader.is_open() && this.played.get().is_some_and(|it| it.worked.is_some());
            if next >= all {
                this.is_replay.set_value(false);
            } else if all - next > LONGEST_RUN || prefers_stillness() && !this.is_replay.get_value() {
                this.jump_to(all);
            } else if !this.resting.get() && !is_reading() {
                shown.set(next + 1);
                this.played.set(table.steps.read()[next].outcome);
                this.rest();
            }
        });
        let free = Memo::new(move |_| draft.choice().free);
        let planet = Memo::new(move |_| draft.choice().planet);
        effect(move |earlier: Option<(usize, _)>| {
            let now = (table.steps.read().len(), (planet.get(), free.get()));
            // A choice that changes while the game does not is the player's own doing.
            if earlier.is_some_and(|earlier| earlier.0 == now.0 && earlier.1 != now.1 && now.1.1.is_some()) {
                this.jump_to(now.0);
                this.interrupted.set(true);
            }
            now
        });
        this
    }

    /// Goes back to where the wheel stood after this many steps, and shows the rest again.
    pub fn replay_from(self, steps: usize) {
        self.is_replay.set_value(true);
        self.jump_to(steps);
        self.rest();
    }

    /// How many steps the wheel has shown.
    pub fn shown(self) -> usize {
        self.shown.get()
    }

    /// Whether the player has begun to choose a turn.
    pub fn is_interrupted(self) -> bool {
        self.interrupted.get()
    }

    fn jump_to(self, steps: usize) {
        self.shown.set(steps);
        self.played.set(None);
    }

    fn rest(self) {
        self.resting.set(true);
        set_timeout(move || self.resting.set(false), BEAT);
    }
}

fn prefers_stillness() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

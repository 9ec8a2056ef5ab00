//! The coach of a player's first games: one sentence at a time, each when its subject first comes up.

mod tips;

use rules::astralida::Seat;
pub use tips::{Situation, Tip};
use ui::{device, prelude::*};

use super::Draft;

/// Where the browser keeps the ids of the tips that it has shown.
const TOLD: &str = "coach";

/// A turn, and whether its free planet is picked. Each gets one new tip at most, so trying choices wastes none.
type Stage = (u16, Seat, bool);

#[derive(Clone, Copy)]
pub struct Coach {
    draft: Draft,
    told: StoredValue<String>,
    latest: RwSignal<Option<(Stage, Tip)>>,
    is_dismissed: RwSignal<bool>,
}

impl Coach {
    pub fn new(draft: Draft) -> Self {
        let this = Self {
            draft,
            told: StoredValue::new(String::new()),
            latest: RwSignal::new(None),
            is_dismissed: RwSignal::new(false),
        };
        effect(move || {
            let Some((stage, situation)) = this.situation() else { return };
            if this.latest.get_untracked().is_none_or(|latest| latest.0 != stage) {
                Tip::UNASKED.into_iter().any(|tip| this.tell(tip, stage, &situation));
            }
        });
        this
    }

    /// Whether the coach has a question about this turn, which then waits to be confirmed again.
    pub fn objects(self) -> bool {
        untrack(|| {
            self.situation().is_some_and(|(stage, situation)| self.tell(Tip::Passing, stage, &situation))
        })
    }

    fn situation(self) -> Option<(Stage, Situation)> {
        let situation = Situation { position: self.draft.position.get(), outcome: self.draft.outcome.get()? };
        Some(((situation.position.round(), situation.outcome.seat, situation.is_picked()), situation))
    }

    /// Shows the tip, if it is new and fits the situation.
    fn tell(self, tip: Tip, stage: Stage, situation: &Situation) -> bool {
        // Another tab may have told more. This page's own list serves where nothing can be stored.
        let told = device::recall(TOLD).unwrap_or_else(|| self.told.get_value());
        let is_due = !told.split(' ').any(|id| id == tip.id()) && tip.words(situation).is_some();
        if is_due {
            let told = format!("{told} {}", tip.id());
            device::remember(TOLD, &told);
            self.told.set_value(told);
            self.latest.set(Some((stage, tip)));
            self.is_dismissed.set(false);
        }
        is_due
    }

    fn saying(self) -> Option<(Tip, String)> {
        let (then, tip) = self.latest.get().filter(|_| !self.is_dismissed.get())?;
        let (_, situation) = self.situation().filter(|(now, _)| (now.0, now.1) == (then.0, then.1))?;
        Some((tip, tip.words(&situation)?))
    }
}

/// What the coach says. The whole of it is the button that puts it away.
#[component]
pub fn CoachNote(coach: Coach, #[prop(into)] on_dismiss: Callback<()>) -> impl IntoView {
    let saying = Memo::new(move |_| coach.saying());
    let dismiss = move |_| {
        coach.is_dismissed.set(true);
        on_dismiss.run(());
    };
    let note = move || {
        let (tip, words) = saying.get()?;
        Some(view! {
            <button data-tip=tip.id() on:click=dismiss>
                <span>{words}</span>
                <span class="visually-hidden">" "{t!("coach-dismiss")}</span>
            </button>
        })
    };
    view! { <div class="coach" role="status" aria-label=t!("coach-name")>{dynamic(note)}</div> }
}

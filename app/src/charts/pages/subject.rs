//! The chart that a page is about, and the way from one of its views to another.

use protocol::{
    AppError,
    charts::{Birth, HouseSystem, SavedChart},
    routes,
};
use service::charts::{Chart, TypedBirth};
use ui::{prelude::*, request::query};

/// The id of the form that carries the birth, for buttons anywhere on the page.
pub const BIRTH_FORM: &str = "natal-birth";

pub struct Subject {
    pub chart: Chart,
    pub source: Source,
    pub tab: Tab,
}

pub enum Source {
    /// The site has not stored it, so each of its pages posts it to the next.
    Typed(TypedBirth),
    Saved(SavedChart),
    Shared {
        name: String,
        secret: String,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Reading,
    Today,
    Pair,
    Quiz,
    Change,
}

impl Tab {
    pub const ALL: [Self; 5] = [Self::Reading, Self::Today, Self::Pair, Self::Quiz, Self::Change];

    pub fn id(self) -> &'static str {
        ["reading", "today", "pair", "quiz", "change"][self as usize]
    }
}

impl Subject {
    pub fn new(birth: Birth, source: Source) -> Result<Self, AppError> {
        let houses = query("houses").and_then(|id| HouseSystem::from_id(&id)).unwrap_or(birth.houses);
        let asked = query("view").unwrap_or_default();
        let tab = Tab::ALL.into_iter().find(|tab| tab.id() == asked).unwrap_or(Tab::Reading);
        Ok(Self { chart: Chart::cast_anywhere(&Birth { houses, ..birth })?, source, tab })
    }

    pub fn name(&self) -> String {
        match &self.source {
            Source::Typed(_) => t!("natal-title"),
            Source::Saved(SavedChart { name, .. }) | Source::Shared { name, .. } => name.clone(),
        }
    }

    /// A link to this chart with another query. For one that was typed it is a button, which posts the birth there.
    pub fn link(&self, query: &str, label: String, is_current: bool) -> AnyView {
        let current = is_current.then_some("true");
        let path = match &self.source {
            Source::Saved(saved) => routes::chart(saved.id),
            Source::Shared { secret, .. } => routes::shared_chart(secret),
            Source::Typed(_) => {
                let target = format!("{}?{query}", routes::CHART);
                return view! { <button class="button small" form=BIRTH_FORM formaction=target aria-current=current>{label}</button> };
            }
        };
        view! { <a class="button small" href=format!("{path}?{query}") aria-current=current>{label}</a> }
    }
}

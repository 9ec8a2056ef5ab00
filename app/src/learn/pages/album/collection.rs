use jiff::{Timestamp, tz::TimeZone};
use protocol::{AppError, routes, tables::CollectedCard};
use rules::astralida::AnyCard;
use ui::{
    prelude::*,
    request::{service, viewer},
};

use crate::astralida::cards::{self, CardFace};

/// The aspect cards that the viewer has won. A visitor has none.
pub struct Collection(Vec<CollectedCard>);

impl Collection {
    pub async fn of_viewer() -> Result<Self, AppError> {
        match viewer() {
            Some(me) => Ok(Self(service().collection().cards(&me).await?)),
            None => Ok(Self(Vec::new())),
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn find(&self, card: AnyCard) -> Option<&CollectedCard> {
        let id = card.to_string();
        self.0.iter().find(|won| won.card == id)
    }

    /// A link to the card, with how often it was won. Once some are won, the others fade.
    pub fn slot(&self, card: AnyCard, title: Option<&str>) -> AnyView {
        let times = self.find(card).map(|won| won.count);
        let is_missing = times.is_none() && self.count() > 0 && matches!(card, AnyCard::Aspect(_));
        let face = match title {
            Some(title) => view! { <CardFace card title/> },
            None => view! { <CardFace card/> },
        };
        let badge = |times: u32| {
            view! {
                <span class="times" aria-hidden="true">{format!("×{times}")}</span>
                <span class="visually-hidden">{t!("album-times", count = times)}</span>
            }
        };
        view! { <a class="album-slot" class:missing=is_missing href=cards::address(card)>{face}{times.map(badge)}</a> }
    }

    /// How often a card was won, with a link to the turn that won it first.
    pub fn story(&self, card: AnyCard) -> Option<AnyView> {
        let won = self.find(card)?;
        let turn = format!("{}?at={}", routes::review(won.first_table), won.first_event + 1);
        let date = TimeZone::UTC.to_datetime(Timestamp::from_millisecond(won.first_at.0).ok()?);
        let (round, year) = (won.first_round, date.year().to_string());
        let first = t!("album-first", round = round, day = date.day(), month = date.month(), year = year);
        let times = t!("album-times", count = won.count);
        Some(view! { <p class="album-story">{times}" "<a href=turn>{first}</a></p> })
    }
}

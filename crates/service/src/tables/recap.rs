//! A game told in a few sentences, for a list, a mail or a webhook. It has only what a spectator could see.

use i18n::{Locale, tr};
use protocol::tables::Seat;

use super::SeenTable;
use crate::{Result, games::Audience};

/// No recap goes further back than this many events.
const MOST_EVENTS: u32 = 30;

impl SeenTable {
    /// What has happened since the viewer last looked or acted, earliest first.
    pub async fn recap(&self, locale: Locale) -> Result<Vec<String>> {
        self.recap_from(self.events_seen().await?, locale).await
    }

    /// The same from this event on.
    pub(crate) async fn recap_from(&self, first: u32, locale: Locale) -> Result<Vec<String>> {
        self.retell(first, self.you(), locale).await
    }

    /// The last thing that happened, whoever did it.
    pub(super) async fn last_line(&self, locale: Locale) -> Result<Option<String>> {
        Ok(self.retell(0, None, locale).await?.pop())
    }

    async fn retell(&self, first: u32, seat: Option<Seat>, locale: Locale) -> Result<Vec<String>> {
        let (table, count) = (&self.table, self.table.event_count);
        let Some(game) = table.game.as_ref().filter(|_| first < count) else { return Ok(Vec::new()) };
        let first = first.max(count.saturating_sub(MOST_EVENTS)) as usize;
        let from = if table.rules().recap_needs_past() { 0 } else { first };
        let events = self.service.table_store().load_events_in(table, from..usize::MAX).await?;
        game.recap(&events, &Audience { first, seat, names: self.names_in(locale), locale }, from)
    }

    /// "Cards: Ann 3, Boris 2"
    pub fn score_line(&self, locale: Locale) -> Option<String> {
        let scores = self.names_in(locale).into_iter().zip(self.scores());
        let scores =
            Vec::from_iter(scores.filter_map(|(name, score)| Some(format!("{name}\u{a0}{}", score?))));
        (!scores.is_empty())
            .then(|| tr!(locale, "recap-score", game = self.game().id(), scores = scores.join(", ")))
    }

    /// By seat, once the game has started. A seat that cannot score has none.
    pub fn scores(&self) -> Vec<Option<u32>> {
        self.table.game.as_ref().map(|game| game.scores()).unwrap_or_default()
    }

    pub(crate) fn event_count(&self) -> u32 {
        self.table.event_count
    }

    fn names_in(&self, locale: Locale) -> Vec<String> {
        self.table().players.iter().map(|player| player.name_in(locale)).collect()
    }
}

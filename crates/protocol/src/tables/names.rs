//! What to call a player in the reader's language.

use i18n::{Locale, tr};

use super::{BotLevel, Occupant, Player};

impl Player {
    pub fn name_in(&self, locale: Locale) -> String {
        // An imported record may leave a name out.
        if self.name.is_empty() {
            return tr!(locale, "table-unnamed", number = self.seat.unwrap_or(self.slot.into()) + 1);
        }
        occupant_name(locale, self.occupant, self.bot, &self.name, self.namesake)
    }
}

/// `name` is as the API gives it, with a namesake's number at its end.
pub fn occupant_name(
    locale: Locale,
    occupant: Occupant,
    bot: Option<BotLevel>,
    name: &str,
    namesake: Option<u8>,
) -> String {
    let numbered = |label: String| namesake.map_or(label.clone(), |number| format!("{label} {number}"));
    numbered(match (bot, occupant) {
        (Some(level), _) => tr!(locale, "table-bot", level = tr!(locale, "table-level", level = level.id())),
        (None, Occupant::Bot) => tr!(locale, "table-rival"),
        (_, Occupant::Guest) if name == numbered("guest".to_owned()) => tr!(locale, "table-guest"),
        (_, Occupant::Deleted) => tr!(locale, "table-anonymous"),
        _ => return name.to_owned(),
    })
}

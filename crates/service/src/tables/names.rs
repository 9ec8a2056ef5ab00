//! Tells namesakes apart, so that no two players of a table are shown under one name.

use std::{collections::HashMap, sync::LazyLock};

use i18n::{Locale, tr};
use protocol::tables::{BotLevel, Occupant, Seat};

use super::table::Table;

/// What pages call guests, bots and deleted accounts in any language, each with the name that it stands for.
static LABELS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let mut labels = HashMap::new();
    for language in Locale::ALL {
        labels.insert(tr!(language, "table-guest").to_lowercase(), "guest");
        labels.insert(tr!(language, "table-anonymous").to_lowercase(), "anonymous");
        for level in BotLevel::ALL {
            let plain = tr!(language, "table-level", level = level.id());
            labels.insert(tr!(language, "table-bot", level = plain).to_lowercase(), level.id());
        }
    }
    labels
});

pub(super) struct ShownName {
    pub name: String,
    /// The number at its end, for all but the first of a name.
    pub namesake: Option<u8>,
}

impl Table {
    /// By slot, and then the predecessors'. Namesakes are numbered as they came, so a newcomer renames nobody.
    pub(super) fn shown_names(&self) -> Vec<ShownName> {
        let (present, earlier) = (self.participants(), &self.roster.predecessors);
        let came_with = |seat: Option<Seat>, before: u32| {
            earlier
                .iter()
                .rfind(|other| Some(other.seat) == seat && other.until < before)
                .map(|other| other.until)
        };
        let slot_of = |seat| present.iter().position(|player| player.seat == Some(seat));
        let holders = present
            .iter()
            .enumerate()
            .map(|(slot, player)| (came_with(player.seat, u32::MAX), Some(slot), &player.holder));
        let replaced = earlier
            .iter()
            .map(|player| (came_with(Some(player.seat), player.until), slot_of(player.seat), &player.holder));
        let mut arrivals = Vec::from_iter(holders.chain(replaced).enumerate());
        arrivals.sort_by_key(|&(_, (event, slot, _))| (event, slot));

        let names = distinct(&Vec::from_iter(arrivals.iter().map(|(_, (.., holder))| holder.described())));
        let mut names = Vec::from_iter(arrivals.iter().map(|&(place, _)| place).zip(names));
        names.sort_by_key(|&(place, _)| place);
        names.into_iter().map(|(_, name)| name).collect()
    }
}

/// A member keeps their name, and otherwise whoever came first. A record may leave names out.
fn distinct(players: &[(Occupant, &str)]) -> Vec<ShownName> {
    let mut taken = Vec::from_iter(players.iter().map(|&(_, name)| key(name)));
    let mut shown = Vec::new();
    for (slot, &(occupant, name)) in players.iter().enumerate() {
        let outranks = |(other, &(kind, _)): (usize, &(Occupant, &str))| {
            (other < slot || kind == Occupant::Account) && taken[other] == taken[slot]
        };
        let yields =
            occupant != Occupant::Account && !name.is_empty() && players.iter().enumerate().any(outranks);
        let numbered = |number: u8| format!("{} {number}", taken[slot]);
        let namesake = (2..).take_while(|_| yields).find(|&number| !taken.contains(&numbered(number)));
        let claimed = namesake.map(numbered);
        taken.extend(claimed);
        let name = namesake.map_or_else(|| name.to_owned(), |number| format!("{name} {number}"));
        shown.push(ShownName { name, namesake });
    }
    shown
}

fn key(name: &str) -> String {
    let name = Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase();
    LABELS.get(&name).map_or(name, |&label| label.to_owned())
}

#[cfg(test)]
mod tests {
    use Occupant::{Account, Bot, Guest, Named};

    use super::*;

    #[test]
    fn later_namesakes_take_the_lowest_number_that_is_free() {
        let shown =
            |players| Vec::from_iter(distinct(players).into_iter().map(|shown| shown.name)).join(", ");
        assert_eq!(
            shown(&[(Guest, "guest"), (Bot, "adept"), (Guest, "guest"), (Bot, "adept")]),
            "guest, adept, guest 2, adept 2"
        );
        assert_eq!(
            shown(&[(Named, "Ann"), (Named, "ANN"), (Named, "Ann 2"), (Named, "Ann")]),
            "Ann, ANN 3, Ann 2, Ann 4"
        );
        assert_eq!(shown(&[(Guest, "guest"), (Account, "Гость")]), "guest 2, Гость");
        assert_eq!(shown(&[(Named, "Novice (bot)"), (Bot, "novice")]), "Novice (bot), novice 2");
        assert_eq!(shown(&[(Named, ""), (Named, "")]), ", ");
    }
}

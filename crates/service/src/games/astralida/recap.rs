//! Turns in a line each: "Boris took Mars–Jupiter, harmonious; you were paid 64."

use i18n::tr;
use protocol::tables::{Logged, Origin};
use rules::astralida::{Event, Outcome, Party, Position};

use crate::games::Audience;

/// `events` are all the game's, and `position` is the one before them.
pub(super) fn tell(mut position: Position, events: &[Logged<Event>], audience: &Audience) -> Vec<String> {
    let is_in_person = |logged: &Logged<Event>| {
        logged.origin == Origin::Player
            && matches!(logged.event, Event::Turn { seat, .. } if Some(seat) == audience.seat)
    };
    let first = events.iter().rposition(is_in_person).map_or(0, |own| own + 1).max(audience.first);
    let mut lines = Vec::new();
    for (number, &Logged { event, origin, .. }) in events.iter().enumerate() {
        lines.extend(match event {
            _ if number < first => None,
            Event::Turn { die, turn, .. } => {
                position.preview(die, turn).ok().map(|outcome| line(&outcome, origin, audience))
            }
            Event::Resign { seat } if Some(seat) != audience.seat => {
                Some(tr!(audience.locale, "recap-resigned", name = audience.names[seat].as_str()))
            }
            Event::Resign { .. } | Event::Houses { .. } => None,
        });
        _ = position.play(event);
    }
    lines
}

fn line(outcome: &Outcome, origin: Origin, &Audience { seat, ref names, locale, .. }: &Audience) -> String {
    let planet = |planet: rules::zodiac::Planet| tr!(locale, "planet-name", planet = planet.id());
    let card = outcome.worked.map(|aspect| {
        let (card, (first, second)) = (aspect.card(), aspect.card().planets());
        tr!(
            locale,
            "card-name",
            first = planet(first),
            second = planet(second),
            character = card.character().id()
        )
    });
    let you = u8::from(seat == Some(outcome.seat));
    let name = names[outcome.seat].as_str();
    let deed = match card {
        Some(card) => tr!(locale, "recap-took", you = you, name = name, card = card),
        None => tr!(locale, "recap-moved", you = you, name = name, planet = outcome.turn.planet.id()),
    };
    let (earned, spent) = (outcome.earned(), outcome.purse_before + outcome.earned() - outcome.purse_after);
    let to_reader =
        outcome.payments().filter(|payment| seat.is_some_and(|seat| payment.party == Party::Seat(seat)));
    let to_reader: u32 = to_reader.map(|payment| payment.amount).sum();
    let parts = [
        Some(deed),
        outcome.turn.buy.map(|bought| tr!(locale, "recap-bought", you = you, planet = bought.id())),
        (earned > 0).then(|| tr!(locale, "recap-earned", you = you, amount = earned)),
        (spent > 0).then(|| tr!(locale, "recap-paid", you = you, amount = spent)),
        (to_reader > 0).then(|| tr!(locale, "recap-paid-you", amount = to_reader)),
    ];
    let parts =
        parts.into_iter().flatten().reduce(|all, part| tr!(locale, "recap-and", all = all, part = part));
    tr!(locale, "recap-turn", turn = parts.unwrap_or_default(), origin = origin.id())
}

//! A story's new passages, each under its writer's name. Nothing of a stake is read.

use std::collections::BTreeMap;

use i18n::tr;
use rules::sympathia::{Command, Event};

use crate::games::Audience;

/// The first of the events has the number `from`.
pub(super) fn tell(events: impl Iterator<Item = Event>, audience: &Audience, from: usize) -> Vec<String> {
    let mut passages = BTreeMap::new();
    for (number, event) in (from..).zip(events) {
        match event {
            Event::Play { command: Command::Correct { passage, text, .. }, .. } => {
                passages.entry(passage).and_modify(|(_, earlier)| *earlier = text);
            }
            Event::Play { seat, .. } if Some(seat) == audience.seat => passages.clear(),
            Event::Play {
                seat,
                command:
                    Command::Tell { text, .. }
                    | Command::Answer { text, .. }
                    | Command::Reply { text, .. }
                    | Command::Rule { text, .. }
                    | Command::Narrate { text }
                    | Command::Say { text, .. }
                    | Command::Epilogue { text },
            } => _ = passages.insert(number, (Some(seat), text)),
            Event::Oracle { text, .. } => _ = passages.insert(number, (None, text)),
            _ => {}
        }
    }
    let line = |(seat, text): (Option<usize>, String)| match seat {
        Some(seat) => tr!(audience.locale, "news-said", author = audience.names[seat].as_str(), text = text),
        None => text,
    };
    passages.into_values().filter(|(_, text)| !text.is_empty()).map(line).collect()
}

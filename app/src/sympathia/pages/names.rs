//! What the characters are called, so that no two seats look alike.
//!
//! Ready characters and the Narrator are named in the reader's language, so only a page can tell which names clash.

use protocol::{sympathia::StoryView, tables::Player};
use service::stories::looks;

use super::book::isolated;
use crate::seating::player_name;

/// By seat. A name that another had first is followed by its seat's number.
pub fn of_characters(story: &StoryView, players: &[Player]) -> Vec<String> {
    let personas = &story.chronicle.characters[..story.setup.characters()];
    let mut names = Vec::from_iter(personas.iter().zip(players).map(|(persona, player)| {
        persona.as_ref().map_or_else(|| player_name(player), |persona| persona.character.name.clone())
    }));
    // Ready characters come first, then the others as they were made, then players who have none yet.
    let mut seats = Vec::from_iter(0..names.len());
    seats.sort_by_key(|&seat| personas[seat].as_ref().map_or(Some(usize::MAX), |persona| persona.event));

    let narrator = t!("story-narrator");
    let without_article = narrator.rsplit(' ').next().unwrap_or_default();
    let mut taken = vec![looks(&narrator), looks(without_article)];
    for seat in seats {
        let mut number = String::new();
        while taken.contains(&looks(&format!("{}{number}", names[seat]))) {
            number += &mark(seat);
        }
        taken.push(looks(&format!("{}{number}", names[seat])));
        names[seat] = isolated(&names[seat]) + &number;
    }
    names
}

/// What tells a seat from another of the same name.
pub fn mark(seat: usize) -> String {
    format!("\u{a0}({})", seat + 1)
}

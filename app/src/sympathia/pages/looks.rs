//! Each character's emblem and colour.

use rules::sympathia::{Character, Chronicle, Colour, Emblem};
use ui::{assets::asset, prelude::*};

#[derive(Clone, Copy)]
pub struct Look {
    pub emblem: Emblem,
    pub colour: Colour,
}

/// By seat. A character who chose none, or what an earlier seat has, gets one that is free.
pub fn of_characters(chronicle: &Chronicle) -> Vec<Look> {
    let characters =
        Vec::from_iter(chronicle.characters.iter().map(|persona| Some(&persona.as_ref()?.character)));
    let emblems = share_out(&characters, |character| character.emblem, &Emblem::ALL);
    let colours = share_out(&characters, |character| character.colour, &Colour::ALL);
    emblems.into_iter().zip(colours).map(|(emblem, colour)| Look { emblem, colour }).collect()
}

/// There are more of `all` than a table has seats.
fn share_out<T: Copy + PartialEq>(
    characters: &[Option<&Character>],
    wish: fn(&Character) -> Option<T>,
    all: &[T],
) -> Vec<T> {
    let wishes = Vec::from_iter(characters.iter().map(|character| character.and_then(wish)));
    let mut free = all.iter().copied().filter(|&one| !wishes.contains(&Some(one)));
    let grant = |(seat, wish): (usize, &Option<T>)| {
        wish.filter(|_| !wishes[..seat].contains(wish)).or_else(|| free.next())
    };
    wishes.iter().enumerate().filter_map(grant).collect()
}

pub fn emblem_address(emblem: Emblem) -> String {
    asset(&format!("emblems.svg#{emblem}"))
}

#[component]
pub fn Badge(emblem: Emblem) -> impl IntoView {
    view! { <svg class="character-badge" viewBox="-4 -4 32 32" aria-hidden="true"><use href=emblem_address(emblem)/></svg> }
}

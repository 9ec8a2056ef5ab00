//! The symbols of `public/glyphs.svg`. Phones would draw the zodiac's own characters as emoji.

use rules::{
    astralida::AspectKind,
    zodiac::{Planet, Sign},
};

use crate::{assets::asset, prelude::*};

/// A planet, a sign or an aspect, or one of the constants here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol(&'static str);

impl Symbol {
    pub const ASTRALIR: Self = Self("astralir");
    pub const CARD: Self = Self("card");
    /// Any planet.
    pub const PLANET: Self = Self("planet");

    pub fn address(self) -> String {
        asset(&["glyphs.svg#", self.0].concat())
    }
}

impl From<Planet> for Symbol {
    fn from(planet: Planet) -> Self {
        Self(planet.id())
    }
}

impl From<Sign> for Symbol {
    fn from(sign: Sign) -> Self {
        Self(sign.id())
    }
}

impl From<AspectKind> for Symbol {
    fn from(kind: AspectKind) -> Self {
        Self(kind.id())
    }
}

/// A symbol in a line of text, in its size and colour. Screen readers skip it, so put its name beside it.
#[component]
pub fn Glyph(#[prop(into)] of: Symbol) -> impl IntoView {
    view! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><use href=of.address()/></svg> }
}

/// A symbol inside a drawing, centred on a point and stroked in `currentColor`.
#[component]
pub fn Mark(
    #[prop(into)] of: Symbol,
    #[prop(optional)] x: i32,
    #[prop(optional)] y: i32,
    size: i32,
) -> impl IntoView {
    view! {
        <svg class="mark" x=x - size / 2 y=y - size / 2 width=size height=size viewBox="0 0 24 24">
            <use href=of.address()/>
        </svg>
    }
}

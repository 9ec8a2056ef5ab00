use protocol::routes;
use rules::{
    astralida::AspectKind,
    zodiac::{Dignity, House, Planet, Sign},
};

use crate::{
    glyphs::{Glyph, Symbol},
    prelude::*,
};

/// A part of the game that explains itself as a [`Term`] does, but has no page of its own.
#[derive(Clone, Copy)]
pub enum Notion {
    Money,
    Die,
    Round,
    /// The figures on a planet's tile.
    Prospect,
}

impl Notion {
    pub const ALL: [Self; 4] = [Self::Money, Self::Die, Self::Round, Self::Prospect];

    pub fn id(self) -> &'static str {
        ["money", "die", "round", "prospect"][self as usize]
    }

    /// The address of the chapter that tells of it, which also serves as its key.
    pub fn key(self) -> String {
        format!("{}#{}", routes::ASTRALIDA_RULES, ["aim", "round", "end", "aspects"][self as usize])
    }
}

/// Something that explains itself: the page's `Explainer` answers for any element whose `data-term` is its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Planet(Planet),
    Sign(Sign),
    House(House),
    Aspect(AspectKind),
    Dignity(Dignity),
}

impl Term {
    /// The path of its page, which also serves as its key.
    pub fn key(self) -> String {
        match self {
            Self::Planet(planet) => routes::card(planet),
            Self::Sign(sign) => routes::glossary_entry("signs", sign.id()),
            Self::House(house) => routes::glossary_entry("houses", house.id()),
            Self::Aspect(kind) => routes::glossary_entry("aspects", kind.id()),
            Self::Dignity(dignity) => routes::glossary_entry("dignities", dignity.id()),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Planet(planet) => super::planet(planet),
            Self::Sign(sign) => super::sign(sign),
            Self::House(house) => super::house(house),
            Self::Aspect(kind) => super::aspect(kind),
            Self::Dignity(dignity) => super::dignity(dignity),
        }
    }

    pub fn symbol(self) -> Option<Symbol> {
        match self {
            Self::Planet(planet) => Some(planet.into()),
            Self::Sign(sign) => Some(sign.into()),
            Self::Aspect(kind) => Some(kind.into()),
            Self::House(_) | Self::Dignity(_) => None,
        }
    }
}

/// A term's glyph and name, as a link to its page.
#[component]
pub fn Explained(
    term: Term,
    /// Stands in place of the name.
    #[prop(optional)]
    text: Option<String>,
) -> impl IntoView {
    view! {
        <a class="term" href=term.key() data-term=term.key()>
            {term.symbol().map(|of| view! { <Glyph of/> })}
            {text.unwrap_or_else(|| term.name())}
        </a>
    }
}

use protocol::tables::BotLevel;
use rules::{
    astralida::AspectKind,
    zodiac::{Planet, Sign},
};
use ui::{
    glyphs::{Mark, Symbol},
    prelude::*,
};

/// A bot's face: its planet for a crest, and a glyph for each eye. Screen readers skip it.
#[component]
pub fn BotFace(bot: BotLevel) -> impl IntoView {
    let (crest, eyes, features): (Planet, Symbol, &str) = match bot {
        BotLevel::Novice => (Planet::Moon, Planet::Sun.into(), "M28 50q4 4 8 0"),
        BotLevel::Hoarder => (Planet::Saturn, Symbol::ASTRALIR, "M27 53q5-3 10 0"),
        BotLevel::Buyer => (Planet::Jupiter, Symbol::PLANET, "M22 49h20q-3 8-10 8t-10-8z"),
        BotLevel::Spoiler => {
            (Planet::Mars, AspectKind::Square.into(), "M19 29l10 4m16-4l-10 4M25 52q9 3 15-4")
        }
        BotLevel::Yardstick => (Planet::Mercury, Sign::Libra.into(), "M23 51h18m-15 0v3m6-3v3m6-3v3"),
        BotLevel::Adept => (Planet::Uranus, AspectKind::Trine.into(), "M25 51q7 4 14 0"),
        BotLevel::Master => {
            (Planet::Sun, AspectKind::Sextile.into(), "M22 49q5 2 10-2q5 4 10 2M28 53l4 6l4-6")
        }
    };
    view! {
        <svg class="bot-face" data-bot=bot.id() viewBox="0 0 64 64" aria-hidden="true">
            <circle cx="32" cy="41" r="22"/>
            <Mark of=crest x=32 y=10 size=18/>
            <Mark of=eyes x=24 y=39 size=12/>
            <Mark of=eyes x=40 y=39 size=12/>
            <path d=features/>
        </svg>
    }
}

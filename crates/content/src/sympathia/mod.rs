//! Sympathia's texts: the deck, the sky's keywords, omens, ready-made stories and advice for the table.

mod guide;
mod keywords;
mod omens;
mod premises;

pub use guide::{Example, ExampleStep, Law, example, laws, prompts, ruling_guidance};
pub use keywords::{TarotText, phase_keywords, planet_keywords, sign_keywords, tarot};
pub use omens::{Omen, omen};
pub use premises::{Premise, premise, premises};

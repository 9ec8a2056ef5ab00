//! Sympathia's texts: the deck, the sky's keywords, ready-made stories and advice for the table.

mod guide;
mod keywords;
mod premises;

pub use guide::{Example, ExampleStep, Law, example, laws, prompts};
pub use keywords::{TarotText, phase_keywords, planet_keywords, sign_keywords, tarot};
pub use premises::{Premise, premise, premises};

//! Birth charts: the form, the reading, two skies around each other, the quiz, and the charts that a member keeps.

#[cfg(feature = "ssr")]
pub mod pages;
mod town_field;

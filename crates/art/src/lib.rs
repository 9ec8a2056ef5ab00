//! What is drawn: the wheel, and the pictures on Astralida's cards.

#[cfg(feature = "cards")]
pub mod cards;
pub mod wheel;

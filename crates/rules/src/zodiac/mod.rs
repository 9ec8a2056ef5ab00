//! The astrology that both games share: planets, signs, houses and dignities.
//!
//! ```
//! use rules::zodiac::{Cell, Dignity, Planet, Sign};
//!
//! let cell = Cell::wrapping(13);
//! assert_eq!(cell.sign(), Sign::Leo);
//! assert_eq!(Planet::Sun.dignity(cell.sign()), Dignity::Domicile);
//! assert_eq!(cell.house(Cell::wrapping(6)).number(), 3);
//! ```

mod by_planet;
mod cell;
mod dignity;
mod house;
mod planet;
mod planet_set;
mod sign;

pub use by_planet::ByPlanet;
pub use cell::Cell;
pub use dignity::Dignity;
pub use house::House;
pub use planet::{Nature, Planet};
pub use planet_set::PlanetSet;
pub use sign::{Element, Sign};

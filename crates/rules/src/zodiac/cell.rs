use serde::{Deserialize, Serialize};

use super::{House, Sign};
use crate::UnknownId;

/// One of the 36 cells of ten degrees, numbered counter-clockwise from the start of Aries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Cell(u8);

impl Cell {
    pub const COUNT: usize = 36;
    pub const PER_SIGN: usize = 3;

    /// The cell with this number, if there is one.
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// The cell reached by counting this far round the ring.
    #[inline]
    pub const fn wrapping(index: usize) -> Self {
        Self((index % Self::COUNT) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::wrapping)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn sign(self) -> Sign {
        Sign::ALL[self.index() / Self::PER_SIGN]
    }

    /// The house that this cell lies in when house I starts at `ascendant`.
    #[inline]
    pub const fn house(self, ascendant: Self) -> House {
        House::ALL[ascendant.steps_to(self) / Self::PER_SIGN]
    }

    /// The cell this many steps counter-clockwise.
    #[inline]
    pub const fn advanced(self, steps: u8) -> Self {
        Self::wrapping(self.index() + steps as usize)
    }

    /// How far `other` lies counter-clockwise from here: 0 to 35.
    #[inline]
    pub const fn steps_to(self, other: Self) -> usize {
        (if other.0 >= self.0 { other.0 - self.0 } else { other.0 + Self::COUNT as u8 - self.0 }) as usize
    }
}

impl TryFrom<u8> for Cell {
    type Error = UnknownId;

    fn try_from(index: u8) -> Result<Self, UnknownId> {
        Self::new(index.into()).ok_or(UnknownId("cell"))
    }
}

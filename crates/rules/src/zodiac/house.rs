use super::Sign;
use crate::id_enum;

id_enum! {
    /// The twelve spheres of life. A house's id is its number.
    pub enum House as "house" {
        First = "1",
        Second = "2",
        Third = "3",
        Fourth = "4",
        Fifth = "5",
        Sixth = "6",
        Seventh = "7",
        Eighth = "8",
        Ninth = "9",
        Tenth = "10",
        Eleventh = "11",
        Twelfth = "12",
    }
}

impl House {
    /// From 1 to 12.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    pub const fn numeral(self) -> &'static str {
        ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"][self.index()]
    }

    /// The sign whose domiciles and exiles this house shares.
    #[inline]
    pub const fn sign(self) -> Sign {
        Sign::ALL[self.index()]
    }
}

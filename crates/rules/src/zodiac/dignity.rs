use super::{Planet, PlanetSet, Sign};
use crate::{id_enum, table::table};

id_enum! {
    /// How well a planet stands in a sign, from worst to best.
    pub enum Dignity as "dignity" {
        Exile = "exile",
        Peregrine = "peregrine",
        Fall = "fall",
        Face = "face",
        Term = "term",
        Triplicity = "triplicity",
        Exaltation = "exaltation",
        Domicile = "domicile",
    }
}

/// A row for each planet and a column for each sign: the strength, `X` for exile, or a dot for neither.
const STRENGTHS: [&[u8; 12]; 10] = [
    b"5.2.621242X.", // Sun
    b".5.6.4212X24", // Moon
    b"3262.643X.4X", // Mercury
    b"X6.4.16X.425", // Venus
    b"6X3124X6.5.4", // Mars
    b"43X54X4.6146", // Jupiter
    b"124XX.5.4662", // Saturn
    b".14XX.45.66.", // Uranus
    b"..X41X.46.56", // Neptune
    b"6X..5.X64.1.", // Pluto
];

const DIGNITIES: [[Dignity; 12]; 10] = table!([Dignity::Exile; 12]; 10, |planet| {
    table!(Dignity::Exile; 12, |sign| match STRENGTHS[planet][sign] {
        b'X' => Dignity::Exile,
        b'.' => Dignity::Peregrine,
        digit => Dignity::ALL[Dignity::Peregrine.index() + (digit - b'0') as usize],
    })
});

impl Dignity {
    /// From 0, in exile or peregrine, to 6 in domicile.
    pub const fn strength(self) -> u8 {
        (self as u8).saturating_sub(Self::Peregrine as u8)
    }
}

impl Planet {
    #[inline]
    pub const fn dignity(self, sign: Sign) -> Dignity {
        DIGNITIES[self.index()][sign.index()]
    }
}

impl Sign {
    /// The planets that have this dignity here.
    pub fn planets(self, dignity: Dignity) -> PlanetSet {
        PlanetSet::from_fn(|planet| planet.dignity(self) == dignity)
    }
}

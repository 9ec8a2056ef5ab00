use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Character;
use crate::{
    UnknownId, serde_as_text,
    zodiac::{Planet, PlanetSet},
};

/// One of the 90 aspect cards. Its id, by `Display` and `FromStr`, is like `mars-jupiter-harmonious`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

/// The 45 pairs, in planet order.
const PAIRS: [(Planet, Planet); Card::COUNT / 2] = {
    let mut pairs = [(Planet::Sun, Planet::Sun); Card::COUNT / 2];
    let (mut first, mut second, mut pair) = (0, 1, 0);
    while pair < pairs.len() {
        pairs[pair] = (Planet::ALL[first], Planet::ALL[second]);
        (first, second) = if second < 9 { (first, second + 1) } else { (first + 1, first + 2) };
        pair += 1;
    }
    pairs
};

/// The place in [`PAIRS`] of two planets, taken in either order.
const PAIR_OF: [[u8; 10]; 10] = {
    let (mut places, mut pair) = ([[0; 10]; 10], 0);
    while pair < PAIRS.len() {
        let (first, second) = PAIRS[pair];
        places[first.index()][second.index()] = pair as u8;
        places[second.index()][first.index()] = pair as u8;
        pair += 1;
    }
    places
};

impl Card {
    pub const COUNT: usize = 90;

    /// The card of two different planets, given in either order.
    #[inline]
    pub fn new(a: Planet, b: Planet, character: Character) -> Option<Self> {
        (a != b).then(|| Self::of_pair(a, b, character))
    }

    #[inline]
    pub(super) const fn of_pair(a: Planet, b: Planet, character: Character) -> Self {
        Self(PAIR_OF[a.index()][b.index()] * 2 + character as u8)
    }

    /// Every card: pairs in planet order, the harmonious card before the tense.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The place in [`Card::all`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// In planet order.
    pub const fn planets(self) -> (Planet, Planet) {
        PAIRS[self.index() / 2]
    }

    #[inline]
    pub const fn character(self) -> Character {
        Character::ALL[self.index() % 2]
    }

    /// The other card of the same pair.
    #[inline]
    pub const fn twin(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn id(self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.planets();
        write!(f, "{first}-{second}-{}", self.character())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        let parse = || {
            let (first, rest) = id.split_once('-')?;
            let (second, character) = rest.split_once('-')?;
            Self::new(first.parse().ok()?, second.parse().ok()?, character.parse().ok()?)
        };
        parse().ok_or(UnknownId("card"))
    }
}

serde_as_text!(Card);

/// A set of cards, which iterates in the order of [`Card::all`].
// Two words rather than a `u128`, whose alignment would pad every seat of a position.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet([u64; 2]);

impl CardSet {
    pub const EMPTY: Self = Self([0; 2]);

    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0[card.index() % 2] >> (card.index() / 2) & 1 == 1
    }

    #[inline]
    pub const fn with(mut self, card: Card) -> Self {
        self.0[card.index() % 2] |= 1 << (card.index() / 2);
        self
    }

    /// The planets that share both cards of a pair with `planet`, as buying requires.
    #[inline]
    pub fn pairs_with(self, planet: Planet) -> PlanetSet {
        let pairs = self.0[0] & self.0[1];
        if pairs == 0 {
            return PlanetSet::EMPTY;
        }
        PlanetSet::from_fn(|other| pairs >> PAIR_OF[planet.index()][other.index()] & 1 == 1).without(planet)
    }

    #[inline]
    pub const fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        Card::all().filter(move |&card| self.contains(card))
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for CardSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for CardSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Card>::deserialize(deserializer).map(Self::from_iter)
    }
}

//! The 78 cards of the tarot, in the Marseille order.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const TRUMPS: [&str; 22] = [
    "fool",
    "magician",
    "high-priestess",
    "empress",
    "emperor",
    "hierophant",
    "lovers",
    "chariot",
    "justice",
    "hermit",
    "wheel-of-fortune",
    "strength",
    "hanged-man",
    "death",
    "temperance",
    "devil",
    "tower",
    "star",
    "moon",
    "sun",
    "judgement",
    "world",
];
const RANKS: [&str; 14] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "page", "knight", "queen",
    "king",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suit {
    Wands,
    Cups,
    Swords,
    Coins,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Wands, Self::Cups, Self::Swords, Self::Coins];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Wands => "wands",
            Self::Cups => "cups",
            Self::Swords => "swords",
            Self::Coins => "coins",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    /// From the ace, 1, to 10.
    Pip(u8),
    Page,
    Knight,
    Queen,
    King,
}

/// What a card shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Face {
    /// From the Fool, 0, to the World, 21.
    Trump(u8),
    Minor(Rank, Suit),
}

/// A card, written `hermit` or `three-of-cups`.
///
/// ```
/// use rules::sympathia::{Card, Face, Rank, Suit};
///
/// let card: Card = "three-of-cups".parse().unwrap();
/// assert_eq!(card.face(), Face::Minor(Rank::Pip(3), Suit::Cups));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    pub const COUNT: usize = TRUMPS.len() + Suit::ALL.len() * RANKS.len();

    /// The trumps, then each suit from its ace to its king.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn id(self) -> String {
        self.to_string()
    }

    pub fn face(self) -> Face {
        match self.minor() {
            None => Face::Trump(self.0),
            Some((10, suit)) => Face::Minor(Rank::Page, suit),
            Some((11, suit)) => Face::Minor(Rank::Knight, suit),
            Some((12, suit)) => Face::Minor(Rank::Queen, suit),
            Some((13, suit)) => Face::Minor(Rank::King, suit),
            Some((pip, suit)) => Face::Minor(Rank::Pip(pip as u8 + 1), suit),
        }
    }

    fn minor(self) -> Option<(usize, Suit)> {
        let place = usize::from(self.0).checked_sub(TRUMPS.len())?;
        Some((place % RANKS.len(), Suit::ALL[place / RANKS.len()]))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.minor() {
            None => out.write_str(TRUMPS[usize::from(self.0)]),
            Some((rank, suit)) => write!(out, "{}-of-{}", RANKS[rank], suit.id()),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown tarot card {0:?}")]
pub struct UnknownCard(String);

impl FromStr for Card {
    type Err = UnknownCard;

    fn from_str(id: &str) -> Result<Self, UnknownCard> {
        let place_in = |names: &[&str], name: &str| names.iter().position(|known| *known == name);
        let lower = id.to_ascii_lowercase();
        let minor = || {
            let (rank, suit) = lower.split_once("-of-")?;
            let suit = place_in(&Suit::ALL.map(Suit::id), suit)?;
            Some(TRUMPS.len() + suit * RANKS.len() + place_in(&RANKS, rank)?)
        };
        let place = place_in(&TRUMPS, &lower).or_else(minor).ok_or_else(|| UnknownCard(id.to_owned()))?;
        Ok(Self(place as u8))
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_78_cards_reads_back_from_its_own_id() {
        assert_eq!(Card::all().count(), 78);
        for card in Card::all() {
            assert_eq!(card.id().parse(), Ok(card));
            assert_eq!(card.id().to_uppercase().parse(), Ok(card));
        }
        assert!("eleven-of-cups".parse::<Card>().is_err());
    }
}

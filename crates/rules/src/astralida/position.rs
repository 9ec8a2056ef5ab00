use serde::{Deserialize, Serialize};

use super::{
    Astralirs, Card, CardSet, Invalid, MAX_SEATS, MIN_SEATS, Options, PLANET_PRICE, Seat, Setup, Sky,
    stored::Stored,
};
use crate::{
    id_enum,
    zodiac::{Planet, PlanetSet},
};

id_enum! {
    /// What the game waits for.
    pub enum Phase as "phase" {
        Houses = "houses",
        Turn = "turn",
        Over = "over",
    }
}

/// What one seat has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub purse: Astralirs,
    pub planets: PlanetSet,
    pub cards: CardSet,
    /// For a seat that resigned, how many had resigned before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resigned: Option<u8>,
}

impl Player {
    #[inline]
    pub const fn is_playing(&self) -> bool {
        self.resigned.is_none()
    }

    /// What breaks a tie in cards.
    #[inline]
    pub const fn wealth(&self) -> Astralirs {
        self.purse + PLANET_PRICE * self.planets.len() as Astralirs
    }
}

/// Everything about a game at one moment. It is checked when it is deserialised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Position {
    pub(super) options: Options,
    pub(super) sky: Sky,
    pub(super) round: u16,
    pub(super) phase: Phase,
    pub(super) to_move: u8,
    pub(super) seats: u8,
    pub(super) players: [Player; MAX_SEATS],
    /// The planets that no player has.
    pub(super) free: PlanetSet,
    /// The cards that some player has.
    pub(super) taken: CardSet,
}

impl Position {
    /// The start of a game, before the first house die.
    pub fn new(options: Options, setup: &Setup) -> Result<Self, Invalid> {
        let options = options.check()?;
        let seats = setup.planets.len();
        let owned: PlanetSet = setup.planets.iter().copied().collect();
        if !(MIN_SEATS..=MAX_SEATS).contains(&seats) {
            return Err(Invalid::Seats);
        }
        if owned.len() < seats {
            return Err(Invalid::SharedPlanet);
        }
        let mut players = [Player::default(); MAX_SEATS];
        for (player, &planet) in players.iter_mut().zip(&setup.planets) {
            player.purse = options.starting_purse(planet);
            player.planets = PlanetSet::EMPTY.with(planet);
        }
        Ok(Self {
            options,
            sky: Sky { ascendant: setup.ascendant, ..Sky::new(setup.cells) },
            round: 1,
            phase: Phase::Houses,
            to_move: 0,
            seats: seats as u8,
            players,
            free: !owned,
            taken: CardSet::EMPTY,
        })
    }

    #[inline]
    pub const fn options(&self) -> Options {
        self.options
    }

    #[inline]
    pub const fn sky(&self) -> &Sky {
        &self.sky
    }

    /// The round in play, counted from 1. It stays at the last one when the game is over.
    #[inline]
    pub const fn round(&self) -> u16 {
        self.round
    }

    #[inline]
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// The seat whose turn it is, or is about to be once the house die is thrown.
    #[inline]
    pub fn to_move(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.mover())
    }

    /// By seat, with those who resigned.
    #[inline]
    pub fn players(&self) -> &[Player] {
        &self.players[..self.seats.into()]
    }

    #[inline]
    pub const fn free_planets(&self) -> PlanetSet {
        self.free
    }

    #[inline]
    pub const fn taken_cards(&self) -> CardSet {
        self.taken
    }

    #[inline]
    pub fn owner(&self, planet: Planet) -> Option<Seat> {
        self.players().iter().position(|player| player.planets.contains(planet))
    }

    pub fn holder(&self, card: Card) -> Option<Seat> {
        self.players().iter().position(|player| player.cards.contains(card))
    }

    #[inline]
    pub(super) fn mover(&self) -> Seat {
        self.to_move.into()
    }
}

//! What is settled before a story begins.

use std::ops::{Range, RangeInclusive};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Character, Limit, Refusal, Seat, YEARS};
use crate::{id_enum, text};

pub const ASPECTS_TO_WIN: RangeInclusive<u8> = 1..=3;
pub const DAYS_PER_TURN: RangeInclusive<u16> = 1..=366;
/// The seat of somebody who plays alone. The others are rivals.
pub const LONE_PLAYER: Seat = 0;

id_enum! {
    pub enum Narrator as "kind of Narrator" {
        /// Has the last seat, and no character.
        Seated = "seated",
        /// The next player after the actor who is not the opposed player.
        Rotating = "rotating",
        /// For somebody alone: nobody strikes claims out, and omens tell the turns of the story.
        Oracle = "oracle",
    }
}

impl Narrator {
    pub const fn fewest_characters(self) -> u8 {
        match self {
            Self::Seated => 2,
            Self::Rotating | Self::Oracle => 3,
        }
    }

    /// How many seats a table may have, the Narrator's own included.
    pub const fn seats(self) -> RangeInclusive<u8> {
        let most_characters = if matches!(self, Self::Oracle) { 4 } else { 6 };
        self.fewest_characters() + self.own_seats()..=most_characters + self.own_seats()
    }

    pub const fn characters(self, seats: u8) -> u8 {
        seats.saturating_sub(self.own_seats())
    }

    /// One, but three between two characters, where one would end the game on its first turn. Against two rivals it is
    /// two, since turns come quickly and no claim is struck out.
    pub const fn usual_aspects_to_win(self, seats: u8) -> u8 {
        match (self, self.characters(seats)) {
            (Self::Oracle, 3) => 2,
            (_, 2) => 3,
            _ => 1,
        }
    }

    const fn own_seats(self) -> u8 {
        matches!(self, Self::Seated) as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub narrator: Narrator,
    /// On each other character.
    pub aspects_to_win: u8,
    pub first_day: Date,
    pub days_per_turn: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Premise {
    pub title: String,
    pub text: String,
    /// Ready characters, for those who choose one or miss the deadline to make their own.
    pub cast: Vec<Character>,
}

impl Premise {
    pub fn new(title: String, text: String, cast: Vec<Character>) -> Self {
        Self { title: text::line(&title), text: text::paragraphs(text.trim()), cast }
    }

    pub fn check(&self) -> Result<(), Refusal> {
        Limit::PHRASE.required(&self.title, Refusal::PremiseIncomplete)?;
        Limit::PROSE.required(&self.text, Refusal::PremiseIncomplete)?;
        self.cast.iter().try_for_each(Character::check)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seats: u8,
    pub options: Options,
    pub premise: Premise,
}

impl Setup {
    pub fn check(&self) -> Result<(), Refusal> {
        let Self { seats, options, premise } = self;
        if !options.narrator.seats().contains(seats) {
            return Err(Refusal::BadSeats);
        }
        if !ASPECTS_TO_WIN.contains(&options.aspects_to_win) {
            return Err(Refusal::BadAspectsToWin);
        }
        if !YEARS.contains(&options.first_day.year()) || !DAYS_PER_TURN.contains(&options.days_per_turn) {
            return Err(Refusal::BadCalendar);
        }
        if premise.cast.len() < self.characters() {
            return Err(Refusal::PremiseIncomplete);
        }
        premise.check()
    }

    /// Characters have the seats from 0 up to this.
    pub const fn characters(&self) -> Seat {
        self.options.narrator.characters(self.seats) as Seat
    }

    pub fn all_seats(&self) -> Range<Seat> {
        0..self.seats.into()
    }
}

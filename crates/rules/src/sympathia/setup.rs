//! What is settled before a story begins.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Limit, Refusal, YEARS};
use crate::{id::id_enum, text, zodiac::Sign};

pub const ASPECTS_TO_WIN: RangeInclusive<u8> = 1..=3;
pub const DAYS_PER_TURN: RangeInclusive<u16> = 1..=366;
const MOST_CHARACTERS: u8 = 6;

id_enum! {
    pub enum Narrator as "kind of Narrator" {
        /// Has the last seat, and no character.
        Seated = "seated",
        /// The next player after the actor who is not the opposed player.
        Rotating = "rotating",
    }
}

impl Narrator {
    pub const fn fewest_characters(self) -> u8 {
        match self {
            Self::Seated => 2,
            Self::Rotating => 3,
        }
    }

    /// How many seats a table may have, the Narrator's own included.
    pub const fn seats(self) -> RangeInclusive<u8> {
        self.fewest_characters() + self.own_seats()..=MOST_CHARACTERS + self.own_seats()
    }

    pub const fn characters(self, seats: u8) -> u8 {
        seats.saturating_sub(self.own_seats())
    }

    /// One, but three between two characters, where one would end the game on its first turn.
    pub const fn usual_aspects_to_win(self, seats: u8) -> u8 {
        if self.characters(seats) == 2 { 3 } else { 1 }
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
pub struct Character {
    pub name: String,
    pub traits: [String; 3],
    pub sign: Sign,
    pub objective: String,
}

impl Character {
    pub(super) fn check(&self) -> Result<(), Refusal> {
        for words in [&self.name].into_iter().chain(&self.traits) {
            Limit::WORDS.required(words, Refusal::CharacterIncomplete)?;
        }
        Limit::SENTENCE.required(&self.objective, Refusal::CharacterIncomplete)
    }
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
        if premise.cast.len() < self.characters().into() {
            return Err(Refusal::PremiseIncomplete);
        }
        Limit::PHRASE.required(&premise.title, Refusal::PremiseIncomplete)?;
        Limit::PROSE.required(&premise.text, Refusal::PremiseIncomplete)?;
        premise.cast.iter().try_for_each(Character::check)
    }

    /// Characters have the seats from 0 up to this.
    pub const fn characters(&self) -> u8 {
        self.options.narrator.characters(self.seats)
    }
}

//! Writing out of turn: saying something, beginning a chapter, and correcting a passage.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Command, Event, LONE_PLAYER, Limit, Refusal, Seat, Step, Story};

/// Where things are among a story's events, which are numbered from 0. It holds no words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Index {
    pub next_event: usize,
    previous_turn: usize,
    this_turn: usize,
    chapters: Vec<Chapter>,
    /// The latest version of each passage that has been corrected.
    corrections: BTreeMap<usize, usize>,
}

/// A passage that has a title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    pub event: usize,
    /// 0 is before the first turn.
    pub turn: u32,
}

impl Index {
    pub fn open_turn(&mut self) {
        (self.previous_turn, self.this_turn) = (self.this_turn, self.next_event);
    }
}

impl Story {
    pub fn chapters(&self) -> &[Chapter] {
        &self.index.chapters
    }

    /// The event that holds a passage's words now.
    pub fn latest_version(&self, passage: usize) -> usize {
        self.index.corrections.get(&passage).copied().unwrap_or(passage)
    }

    pub fn may_say(&self, seat: Seat) -> bool {
        let is_playing = self.players.get(seat).is_some_and(|player| !player.left);
        match self.step {
            Step::Cast => self.seated_narrator() == Some(seat),
            step => is_playing && step != Step::Over,
        }
    }

    /// The Narrator may, and so may somebody who plays alone.
    pub fn may_begin_chapter(&self, seat: Seat) -> bool {
        self.may_say(seat) && self.narrator().unwrap_or(LONE_PLAYER) == seat
    }

    pub(super) fn say(&mut self, seat: Seat, text: &str, title: &str) -> Result<(), Refusal> {
        if !self.may_say(seat) {
            return Err(Refusal::NotCast);
        }
        Limit::PROSE.required(text, Refusal::TellingRequired)?;
        Limit::PHRASE.optional(title)?;
        if !title.is_empty() {
            if !self.may_begin_chapter(seat) {
                return Err(Refusal::NotNarrator);
            }
            self.index.chapters.push(Chapter { event: self.index.next_event, turn: self.turn() });
        }
        Ok(())
    }

    /// Whether the time has come and not gone for this seat to correct its own passage.
    ///
    /// The rules have no clock, so they are told whether it `is_fresh`: written less than a day ago.
    pub fn correction_window(
        &self,
        seat: Seat,
        passage: usize,
        is_in_action: bool,
        is_fresh: bool,
    ) -> Result<(), Refusal> {
        if self.players.get(seat).is_none_or(|player| passage < player.since) {
            Err(Refusal::NotOwnPassage)
        } else if !is_fresh && (self.step == Step::Over || passage < self.index.previous_turn) {
            Err(Refusal::TooLateToCorrect)
        } else if is_in_action && self.step == Step::Rule && passage >= self.index.this_turn {
            Err(Refusal::BeingRuled)
        } else {
            Ok(())
        }
    }

    /// Holds a correction against the event that it names, which a position does not keep.
    pub fn check_correction(
        &self,
        seat: Seat,
        correction: &Command,
        original: &Event,
        is_fresh: bool,
    ) -> Result<(), Refusal> {
        let Command::Correct { passage, title, .. } = correction else { return Ok(()) };
        let original = match original {
            Event::Play { seat: author, command } if *author == seat && command.is_passage() => command,
            _ => return Err(Refusal::NotOwnPassage),
        };
        let is_in_action =
            matches!(original, Command::Tell { .. } | Command::Answer { .. } | Command::Reply { .. });
        self.correction_window(seat, *passage, is_in_action, is_fresh)?;
        let had_title = matches!(original, Command::Say { title, .. } if !title.is_empty());
        if had_title == title.is_empty() { Err(Refusal::TitleChanged) } else { Ok(()) }
    }

    pub(super) fn correct(&mut self, passage: usize, text: &str, title: &str) -> Result<(), Refusal> {
        if passage >= self.index.next_event {
            return Err(Refusal::NotOwnPassage);
        }
        Limit::PROSE.required(text, Refusal::TellingRequired)?;
        Limit::PHRASE.optional(title)?;
        self.index.corrections.insert(passage, self.index.next_event);
        Ok(())
    }
}

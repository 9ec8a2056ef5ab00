//! The position of a story, and what can be asked of it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Aspect, AspectId, Card, Command, Day, LONE_PLAYER, Narrator, Refusal, Seat, Setup, action::Action,
    deck::Deck, writing::Index,
};
use crate::id_enum;

id_enum! {
    /// What the story waits for.
    pub enum Step as "step" {
        /// Every player takes or makes a character.
        Cast = "cast",
        /// The [`Day`] of the next turn. No player is awaited.
        Dawn = "dawn",
        Tell = "tell",
        Answer = "answer",
        Reply = "reply",
        Rule = "rule",
        /// The Narrator plays instead of an actor who passed.
        Narrate = "narrate",
        Over = "over",
    }
}

/// What the whole table knows of a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub has_character: bool,
    /// The ready character taken, if it was one.
    pub ready: Option<usize>,
    pub left: bool,
    /// A newcomer has taken the seat, and comes in when the next turn opens.
    pub returning: bool,
    /// The number of the event since which the seat has had its present player.
    pub since: usize,
    /// Whether that player has put any words into the story.
    pub is_author: bool,
    /// Agrees to end the story with no winner.
    pub concludes: bool,
    /// Stands aside in advance.
    pub abstains: bool,
    /// The deadlines missed in a row, of those that cost the seat.
    pub misses: u8,
    /// Those since lost included.
    pub aspects_won: u32,
    pub won: bool,
    pub wrote_epilogue: bool,
}

/// A story in progress, with its secrets but without its tellings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    pub(super) setup: Setup,
    pub(super) players: Vec<Player>,
    pub(super) deck: Deck,
    /// Those in play, in order.
    #[serde(with = "super::aspect::by_bond")]
    pub(super) aspects: Vec<Aspect>,
    /// Those that are out of play while their holder or their subject is away.
    #[serde(with = "super::aspect::by_bond")]
    pub(super) dormant: Vec<Aspect>,
    pub(super) step: Step,
    pub(super) step_number: u32,
    pub(super) turn: Option<Turn>,
    pub(super) action: Option<Action>,
    pub(super) index: Index,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub number: u32,
    pub day: Day,
    pub actor: Seat,
    pub first_step: u32,
}

impl Story {
    pub fn new(setup: Setup) -> Result<Self, Refusal> {
        setup.check()?;
        Ok(Self {
            players: vec![Player::default(); setup.seats.into()],
            deck: Deck::new(setup.seats),
            aspects: Vec::new(),
            dormant: Vec::new(),
            step: Step::Cast,
            step_number: 0,
            turn: None,
            action: None,
            index: Index::default(),
            setup,
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// By seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn step(&self) -> Step {
        self.step
    }

    /// Goes up whenever a step begins.
    pub fn step_number(&self) -> u32 {
        self.step_number
    }

    /// Whether a command that was written during that step still applies.
    pub fn is_current(&self, command: &Command, step_number: u32) -> bool {
        match command {
            Command::Abstain { .. }
            | Command::Say { .. }
            | Command::Correct { .. }
            | Command::Conclude { .. }
            | Command::Leave
            | Command::Epilogue { .. } => true,
            Command::Restake { .. } => {
                self.turn.is_some_and(|turn| (turn.first_step..=self.step_number).contains(&step_number))
            }
            _ => step_number == self.step_number,
        }
    }

    /// From 1, or 0 while the characters are being made.
    pub fn turn(&self) -> u32 {
        self.turn.map_or(0, |turn| turn.number)
    }

    pub fn day(&self) -> Option<Day> {
        self.turn.map(|turn| turn.day)
    }

    /// The date whose [`Day`] must be the next event, if one must.
    pub fn next_date(&self) -> Option<Date> {
        let options = self.setup.options;
        let next = || self.day().map_or(options.first_day, |day| day.later(options.days_per_turn));
        (self.step == Step::Dawn).then(next)
    }

    pub fn actor(&self) -> Option<Seat> {
        self.turn.map(|turn| turn.actor)
    }

    pub fn opposed(&self) -> Option<Seat> {
        self.action.as_ref()?.opposed
    }

    /// The kind of Narrator now: the role rotates once a seated one has left.
    pub fn narration(&self) -> Narrator {
        match self.setup.options.narrator {
            Narrator::Seated if self.seated_narrator().is_none() => Narrator::Rotating,
            kind => kind,
        }
    }

    pub fn is_solo(&self) -> bool {
        self.setup.options.narrator == Narrator::Oracle
    }

    /// Whether the site plays this seat.
    pub fn is_rival(&self, seat: Seat) -> bool {
        self.is_solo() && seat != LONE_PLAYER
    }

    pub fn narrator(&self) -> Option<Seat> {
        let rotating = || self.characters_after(self.actor()?).find(|&seat| Some(seat) != self.opposed());
        self.seated_narrator().or_else(rotating).filter(|_| !self.is_solo())
    }

    pub fn awaiting(&self) -> Vec<Seat> {
        match self.step {
            // The rivals take what the player has left them.
            Step::Cast if self.is_solo() && !self.player(LONE_PLAYER).has_character => vec![LONE_PLAYER],
            Step::Cast => self.characters().filter(|&seat| !self.player(seat).has_character).collect(),
            Step::Tell | Step::Reply => self.actor().into_iter().collect(),
            Step::Answer => self.characters().filter(|&seat| self.owes_answer(seat)).collect(),
            Step::Rule | Step::Narrate => self.narrator().into_iter().collect(),
            Step::Dawn | Step::Over => Vec::new(),
        }
    }

    /// The seats of the characters who are still in the story.
    pub fn characters(&self) -> impl Iterator<Item = Seat> + Clone {
        (0..self.setup.characters()).filter(|&seat| !self.player(seat).left)
    }

    /// Those in play.
    pub fn aspects(&self) -> &[Aspect] {
        &self.aspects
    }

    pub fn winners(&self) -> Vec<Seat> {
        self.characters().filter(|&seat| self.player(seat).won).collect()
    }

    /// Whether all who are still playing have agreed to end the story.
    pub fn is_concluded(&self) -> bool {
        let mut people =
            self.setup.all_seats().filter(|&seat| !self.player(seat).left && !self.is_rival(seat)).peekable();
        people.peek().is_some() && people.all(|seat| self.player(seat).concludes)
    }

    pub fn may_add_epilogue(&self, seat: Seat) -> bool {
        // Somebody alone has the last word, whoever has won.
        let is_alone_at_the_end = self.is_solo() && seat == LONE_PLAYER && self.step == Step::Over;
        let is_entitled = |player: &Player| {
            player.won || (player.concludes && self.is_concluded()) || (is_alone_at_the_end && !player.left)
        };
        self.players.get(seat).is_some_and(|player| is_entitled(player) && !player.wrote_epilogue)
    }

    /// A secret of that seat's.
    pub fn hand(&self, seat: Seat) -> Vec<Card> {
        self.deck.hand(seat).iter().flatten().copied().collect()
    }

    /// Staked cards count until the action is resolved, so this tells nothing of a sealed stake.
    pub fn hand_size(&self, seat: Seat) -> usize {
        self.deck.hand(seat).len()
    }

    /// The deck and the discards, which are everybody's secret. None lies face down.
    pub fn stock(&self) -> impl Iterator<Item = Option<Card>> {
        self.deck.stock()
    }

    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat]
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat]
    }

    pub(super) fn aspect(&self, id: AspectId) -> Option<&Aspect> {
        self.aspects.get(self.aspects.binary_search_by_key(&id, |aspect| aspect.id).ok()?)
    }

    pub(super) fn seated_narrator(&self) -> Option<Seat> {
        let seat = self.setup.characters();
        (seat < self.setup.seats.into() && !self.player(seat).left).then_some(seat)
    }

    /// The other characters, in their order of play after this seat.
    pub(super) fn characters_after(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let later = self.characters().filter(move |&other| other > seat);
        later.chain(self.characters().filter(move |&other| other < seat))
    }

    pub(super) fn begin(&mut self, step: Step) {
        self.step = step;
        self.step_number += 1;
        if matches!(step, Step::Dawn | Step::Over) {
            self.action = None;
        }
    }
}

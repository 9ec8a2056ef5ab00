//! How events move a story.

use super::{
    Aspect, Command, Day, Draw, Event, Limit, Refusal, Seat, Side, Step, Story, Tally, action::Action,
    story::Turn,
};
use crate::dice::Seed;

pub(super) const FIRST_HAND: usize = 3;

/// What an event brought about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub draws: Vec<Draw>,
    pub resolved: Option<Tally>,
    pub gained: Option<Aspect>,
    pub left: Option<Seat>,
    pub returned: Vec<Seat>,
}

impl Story {
    /// Applies an event, or changes nothing. Without the seed, cards are drawn face down.
    pub fn apply(&mut self, event: &Event, seed: Option<&Seed>) -> Result<Effects, Refusal> {
        let mut effects = Effects::default();
        match *event {
            Event::Play { seat, command: Command::Epilogue { ref text } } => self.add_epilogue(seat, text)?,
            Event::Play { command: Command::Correct { passage, ref text, ref title }, .. } => {
                self.correct(passage, text, title)?;
            }
            _ if self.step == Step::Over => return Err(Refusal::GameOver),
            Event::Day(day) => self.open_turn(day, seed, &mut effects)?,
            Event::Play { seat, ref command } => self.play(seat, command, seed, &mut effects)?,
            Event::Miss { seat } => {
                self.check_awaited(seat)?;
                self.miss(seat, seed, &mut effects);
            }
            Event::Return { seat } => self.take_over(seat)?,
            Event::Omen { .. } | Event::Oracle { .. } if !self.is_solo() => return Err(Refusal::WrongStep),
            Event::Omen { .. } => {}
            Event::Oracle { ref text } => self.consult_oracle(text, seed, &mut effects)?,
        }
        if let Event::Play { seat, command } = event
            && (command.is_passage() || matches!(command, Command::Create { .. }))
        {
            self.player_mut(*seat).is_author = true;
        }
        self.index.next_event += 1;
        self.skip_finished_step();
        Ok(effects)
    }

    fn open_turn(&mut self, day: Day, seed: Option<&Seed>, effects: &mut Effects) -> Result<(), Refusal> {
        if day != Day::new(self.next_date().ok_or(Refusal::WrongStep)?, day.phase, day.sign) {
            return Err(Refusal::WrongDay);
        }
        self.index.open_turn();
        self.bring_back(seed, effects);
        let previous = self.actor().unwrap_or(self.setup.seats.into());
        let actor = self.characters_after(previous).next().ok_or(Refusal::GameOver)?;
        if self.turn.is_none() {
            for seat in Vec::from_iter(self.characters().filter(|seat| !effects.returned.contains(seat))) {
                self.draw(seat, FIRST_HAND, seed, effects);
            }
        }
        self.draw(actor, 1, seed, effects);
        self.begin(Step::Tell);
        self.turn = Some(Turn { number: self.turn() + 1, day, actor, first_step: self.step_number });
        Ok(())
    }

    fn play(
        &mut self,
        seat: Seat,
        command: &Command,
        seed: Option<&Seed>,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        match self.players.get(seat) {
            Some(player) if player.returning && *command == Command::Leave => {
                self.withdraw(seat);
                return Ok(());
            }
            Some(player) if !player.left => {}
            _ => return Err(Refusal::NotPlaying),
        }
        match command {
            Command::Leave => self.leave(seat, effects),
            Command::Abstain { on } => self.abstain(seat, *on)?,
            Command::Say { text, title } => self.say(seat, text, title)?,
            Command::Conclude { on } => self.conclude(seat, *on)?,
            Command::Restake { stake } => self.restake(seat, stake)?,
            _ => {
                self.check_awaited(seat)?;
                let clears_misses = self.counts_misses(seat);
                self.take_step(seat, command, seed, effects)?;
                if clears_misses {
                    self.player_mut(seat).misses = 0;
                }
            }
        }
        Ok(())
    }

    /// The command of a seat that is awaited.
    fn take_step(
        &mut self,
        seat: Seat,
        command: &Command,
        seed: Option<&Seed>,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        match (self.step, command) {
            (Step::Cast, &Command::Choose { ready }) => {
                if ready >= self.setup.premise.cast.len() || self.is_taken(ready) {
                    return Err(Refusal::CharacterTaken);
                }
                self.cast(seat, Some(ready));
            }
            (Step::Cast, Command::Create { character }) => {
                character.check()?;
                self.cast(seat, None);
            }
            (Step::Tell, Command::Pass) => {
                self.draw(seat, 2, seed, effects);
                self.begin(Step::Narrate);
            }
            (Step::Tell, &Command::Tell { ref text, against, ref aim, ref stake, reply }) => {
                Limit::PROSE.required(text, Refusal::TellingRequired)?;
                Limit::PHRASE.required(aim, Refusal::AimRequired)?;
                if against.is_some_and(|opposed| !self.characters_after(seat).any(|other| other == opposed)) {
                    return Err(Refusal::BadOpponent);
                }
                self.check_stake(seat, true, stake)?;
                self.action = Some(Action::new(seat, against, reply));
                self.seal(seat, Side::For, stake);
                self.begin(Step::Answer);
            }
            (Step::Answer, Command::StandAside) => self.stand_aside(seat),
            (Step::Answer, Command::Answer { text, side, aim, stake }) => {
                let opposed = self.opposed() == Some(seat);
                Limit::PROSE.required(text, Refusal::TellingRequired)?;
                Limit::PHRASE.optional(aim)?;
                if opposed {
                    Limit::PHRASE.required(aim, Refusal::AimRequired)?;
                }
                let side = if opposed { Side::Against } else { side.ok_or(Refusal::SideRequired)? };
                self.check_stake(seat, opposed, stake)?;
                self.seal(seat, side, stake);
                self.hear(seat, true);
            }
            (Step::Reply, Command::Reply { text, aim, stake }) => {
                Limit::PROSE.optional(text)?;
                Limit::PHRASE.optional(aim)?;
                stake.as_ref().map_or(Ok(()), |stake| self.restake(seat, stake))?;
                self.begin(Step::Rule);
            }
            (Step::Rule, Command::Rule { strikes, aspect, text }) => {
                Limit::PROSE.optional(text)?;
                Limit::PHRASE.optional(aspect)?;
                let tally = self.tally().ok_or(Refusal::WrongStep)?.ruled(strikes, self.narration())?;
                self.resolve(tally, seed, effects);
            }
            (Step::Narrate, Command::Narrate { text }) => {
                Limit::PROSE.optional(text)?;
                self.begin(Step::Dawn);
            }
            _ => return Err(Refusal::WrongStep),
        }
        Ok(())
    }

    fn consult_oracle(
        &mut self,
        text: &str,
        seed: Option<&Seed>,
        effects: &mut Effects,
    ) -> Result<(), Refusal> {
        Limit::PROSE.optional(text)?;
        match self.tally() {
            Some(tally) => self.resolve(tally.unruled(), seed, effects),
            None if self.step == Step::Narrate => self.begin(Step::Dawn),
            None => return Err(Refusal::WrongStep),
        }
        Ok(())
    }

    fn abstain(&mut self, seat: Seat, on: bool) -> Result<(), Refusal> {
        if seat >= self.setup.characters() || self.player(seat).abstains == on {
            return Err(Refusal::WrongStep);
        }
        // This settles an answer that is due, or switching off and on would restart its clock for ever.
        if on && self.step == Step::Answer && self.owes_answer(seat) && self.opposed() != Some(seat) {
            self.stand_aside(seat);
        }
        self.player_mut(seat).abstains = on;
        Ok(())
    }

    fn add_epilogue(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        self.players.get(seat).ok_or(Refusal::NotPlaying)?;
        if !self.may_add_epilogue(seat) {
            return Err(Refusal::NoEpilogue);
        }
        Limit::PROSE.required(text, Refusal::TellingRequired)?;
        self.player_mut(seat).wrote_epilogue = true;
        Ok(())
    }

    /// Moves on from a step of several players once none of them has anything to decide.
    fn skip_finished_step(&mut self) {
        if !matches!(self.step, Step::Cast | Step::Answer) || !self.awaiting().is_empty() {
            return;
        }
        self.begin(match &self.action {
            None => Step::Dawn,
            Some(action) if action.wants_reply && action.answered => Step::Reply,
            Some(_) => Step::Rule,
        });
    }

    fn check_awaited(&self, seat: Seat) -> Result<(), Refusal> {
        if self.awaiting().contains(&seat) { Ok(()) } else { Err(Refusal::NotAwaited) }
    }

    pub(super) fn is_taken(&self, ready: usize) -> bool {
        self.players.iter().any(|player| player.ready == Some(ready))
    }

    pub(super) fn cast_by_default(&mut self, seat: Seat) {
        self.cast(seat, (0..).find(|&ready| !self.is_taken(ready)));
    }

    fn cast(&mut self, seat: Seat, ready: Option<usize>) {
        let player = self.player_mut(seat);
        (player.has_character, player.ready) = (true, ready);
    }

    pub(super) fn draw(&mut self, seat: Seat, count: usize, seed: Option<&Seed>, effects: &mut Effects) {
        effects.draws.extend(Some(self.deck.draw(seat, count, seed)).filter(|draw| draw.count > 0));
    }
}

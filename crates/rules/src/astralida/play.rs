//! The steps of a round, in the rulebook's order.

use super::{
    AspectKind, Astralirs, Card, Event, FIRST_WORKING_ROUND, PLANET_PRICE, Phase, Player, Position, Refusal,
    Seat, Turn,
};
use crate::{
    dice::Die,
    zodiac::{ByPlanet, Dignity, Planet, PlanetSet},
};

fn require(rule_kept: bool, refusal: Refusal) -> Result<(), Refusal> {
    if rule_kept { Ok(()) } else { Err(refusal) }
}

impl Position {
    /// Plays an event. A refused one changes nothing.
    #[inline]
    pub fn play(&mut self, event: Event) -> Result<(), Refusal> {
        require(!self.is_over(), Refusal::GameOver)?;
        match event {
            Event::Houses { die } => self.turn_houses(die),
            Event::Turn { seat, die, turn } => self.take_turn(seat, die, turn),
            Event::Resign { seat } => self.resign(seat),
        }
    }

    #[inline]
    fn turn_houses(&mut self, die: Die) -> Result<(), Refusal> {
        require(self.phase == Phase::Houses, Refusal::OutOfOrder)?;
        self.sky.ascendant = self.sky.ascendant.advanced(die.pips());
        self.phase = Phase::Turn;
        Ok(())
    }

    #[inline]
    fn take_turn(&mut self, seat: Seat, die: Die, turn: Turn) -> Result<(), Refusal> {
        self.check_turn_of(seat)?;
        self.check_planets(turn.planet, turn.free)?;
        require(turn.free.is_some() || self.free.is_empty(), Refusal::FreePlanetRequired)?;

        // Only spending can still be refused, so most turns need no copy to fall back on.
        if turn.work.is_none() && turn.buy.is_none() {
            self.move_and_settle(die, turn.planet, turn.free);
        } else {
            let before = *self;
            self.move_and_settle(die, turn.planet, turn.free);
            self.spend(turn).inspect_err(|_| *self = before)?;
        }
        self.pass_turn();
        Ok(())
    }

    #[inline]
    pub(super) fn check_turn_of(&self, seat: Seat) -> Result<(), Refusal> {
        require(!self.is_over(), Refusal::GameOver)?;
        require(self.phase == Phase::Turn, Refusal::OutOfOrder)?;
        require(seat == self.mover(), Refusal::NotYourTurn)
    }

    #[inline]
    pub(super) fn check_planets(&self, planet: Planet, free: Option<Planet>) -> Result<(), Refusal> {
        require(self.players[self.mover()].planets.contains(planet), Refusal::NotYourPlanet)?;
        require(free.is_none_or(|free| self.free.contains(free)), Refusal::PlanetNotFree)
    }

    #[inline]
    pub(super) fn move_and_settle(&mut self, die: Die, planet: Planet, free: Option<Planet>) {
        self.sky.flipped = self.sky.flipped.without(planet).with_if(planet, self.lands_flipped(planet, die));
        self.sky.cells[planet] = self.sky.cells[planet].advanced(die.pips());
        if let Some(free) = free {
            self.sky.cells[free] = self.sky.cells[free].advanced(die.pips());
        }
        self.settle(planet);
    }

    /// Whether an owned planet would lie white side up after moving by `die`.
    #[inline]
    pub fn lands_flipped(&self, planet: Planet, die: Die) -> bool {
        let dignity_after = |steps| planet.dignity(self.sky.cells[planet].advanced(steps).sign());
        let passes_home = || (1..die.pips()).any(|steps| dignity_after(steps) == Dignity::Domicile);
        let restored_on_the_way = self.options.short_exile && passes_home();
        let landing = dignity_after(die.pips());
        let stays_flipped =
            self.sky.flipped.contains(planet) & (landing != Dignity::Domicile) & !restored_on_the_way;
        (landing == Dignity::Exile) | stays_flipped
    }

    #[inline]
    fn settle(&mut self, planet: Planet) {
        let (seat, mover) = (self.mover(), self.sky.token(planet));
        let (mut gains, mut owed) = (ByPlanet::<i32>::default(), PlanetSet::EMPTY);
        for other in self.sky.aspecting(mover.cell()).without(planet) {
            gains[other] = mover.score(self.sky.token(other)).gain;
            self.players[seat].purse += gains[other].max(0).unsigned_abs();
            owed = owed.with_if(other, gains[other] < 0);
        }
        for other in owed {
            let amount = gains[other].unsigned_abs().min(self.players[seat].purse);
            self.players[seat].purse -= amount;
            if !self.free.contains(other)
                && let Some(owner) = self.owner(other)
            {
                self.players[owner].purse += amount;
            }
        }
    }

    /// Works through and buys. A refusal may leave the first of them done.
    pub(super) fn spend(&mut self, turn: Turn) -> Result<(), Refusal> {
        turn.work.map_or(Ok(()), |other| self.work_through(turn.planet, other))?;
        turn.buy.map_or(Ok(()), |other| self.buy(turn.planet, other))
    }

    fn work_through(&mut self, planet: Planet, other: Planet) -> Result<(), Refusal> {
        require(self.round >= FIRST_WORKING_ROUND, Refusal::TooEarly)?;
        let (mover, partner) = (self.sky.token(planet), self.sky.token(other));
        let in_aspect = planet != other && AspectKind::between(mover.cell(), partner.cell()).is_some();
        require(in_aspect, Refusal::NoAspect)?;
        let aspect = mover.score(partner);
        require(!aspect.in_exile, Refusal::InExile)?;
        require(!self.taken.contains(aspect.card), Refusal::CardTaken)?;
        let player = self.pay_bank(aspect.price())?;
        player.cards = player.cards.with(aspect.card);
        self.taken = self.taken.with(aspect.card);
        Ok(())
    }

    fn buy(&mut self, planet: Planet, other: Planet) -> Result<(), Refusal> {
        require(self.free.contains(other), Refusal::PlanetNotFree)?;
        require(self.players[self.mover()].cards.pairs_with(planet).contains(other), Refusal::CardsMissing)?;
        require([planet, other].iter().all(|&it| !self.sky.token(it).in_exile()), Refusal::InExile)?;
        let player = self.pay_bank(PLANET_PRICE)?;
        player.planets = player.planets.with(other);
        self.free = self.free.without(other);
        Ok(())
    }

    fn pay_bank(&mut self, price: Astralirs) -> Result<&mut Player, Refusal> {
        let player = &mut self.players[usize::from(self.to_move)];
        player.purse = player.purse.checked_sub(price).ok_or(Refusal::CannotAfford)?;
        Ok(player)
    }

    #[inline]
    fn pass_turn(&mut self) {
        if let Some(next) = self.first_playing_from(self.to_move + 1) {
            self.to_move = next;
        } else if self.round == self.options.rounds || self.taken.len() == Card::COUNT {
            self.phase = Phase::Over;
        } else {
            self.round += 1;
            self.phase = Phase::Houses;
            self.to_move = self.first_playing_from(0).unwrap_or_default();
        }
    }

    #[inline]
    fn first_playing_from(&self, first: u8) -> Option<u8> {
        (first..self.seats).find(|&seat| self.players[usize::from(seat)].is_playing())
    }

    fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        require(self.players().get(seat).is_some_and(Player::is_playing), Refusal::NotPlaying)?;
        let gone_before = self.players().iter().filter(|player| !player.is_playing()).count() as u8;
        let planets = std::mem::replace(&mut self.players[seat].planets, PlanetSet::EMPTY);
        self.players[seat].resigned = Some(gone_before);
        self.free = self.free | planets;
        self.sky.flipped = self.sky.flipped & !planets;

        if gone_before + 2 == self.seats {
            self.phase = Phase::Over;
        } else if seat == self.mover() {
            self.pass_turn();
        }
        Ok(())
    }
}

//! An action, from its telling to its result.

use serde::{Deserialize, Serialize};

use super::{
    Aspect, AspectId, Claim, Effects, Item, Outcome, Refusal, Seat, Side, Step, Story, Tally, Verdict,
    winners,
};
use crate::dice::Seed;

const DIFFICULTY: usize = 5;
/// The score of an opposed player who stands aside.
const UNDEFENDED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Action {
    pub actor: Seat,
    pub opposed: Option<Seat>,
    pub wants_reply: bool,
    pub answered: bool,
    /// Those who have answered or stood aside.
    pub heard: Vec<Seat>,
    /// The actor's, then those of the players who answered.
    pub stakes: Vec<Stake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stake {
    pub seat: Seat,
    pub side: Side,
    pub claims: Vec<Claim>,
}

impl Action {
    pub fn new(actor: Seat, opposed: Option<Seat>, wants_reply: bool) -> Self {
        Self { actor, opposed, wants_reply, answered: false, heard: Vec::new(), stakes: Vec::new() }
    }

    fn stake(&self, seat: Seat) -> Option<&Stake> {
        self.stakes.iter().find(|stake| stake.seat == seat)
    }

    fn claims(&self, seat: Seat, aspect: AspectId) -> bool {
        let names_it = |claim: &Claim| claim.ground.aspect() == Some(aspect);
        self.stake(seat).is_some_and(|stake| stake.claims.iter().any(names_it))
    }

    /// The opposed player, if they answered.
    fn defender(&self) -> Option<Seat> {
        self.opposed.filter(|&seat| self.stake(seat).is_some())
    }
}

impl Story {
    /// That seat's secret, until Rule begins.
    pub fn stake(&self, seat: Seat) -> Option<&[Claim]> {
        Some(&self.action.as_ref()?.stake(seat)?.claims)
    }

    /// Every stake, during Rule, when they are public.
    pub fn tally(&self) -> Option<Tally> {
        let action = self.action.as_ref().filter(|_| self.step == Step::Rule)?;
        let base = match (action.opposed, action.defender()) {
            (None, _) => DIFFICULTY,
            (Some(_), None) => UNDEFENDED,
            (Some(_), Some(_)) => 0,
        };
        let items = action.stakes.iter().flat_map(|&Stake { seat, side, ref claims }| {
            claims.iter().enumerate().map(move |(place, claim)| {
                let verdict =
                    claim.ground.aspect().map_or(Verdict::Stands, |id| self.serves(action, id, seat));
                Item { seat, side, place, claim: claim.clone(), verdict, objection: String::new() }
            })
        });
        Some(Tally { base, items: items.collect() })
    }

    /// An aspect serves once: its holder if they claim it, else the actor.
    fn serves(&self, action: &Action, id: AspectId, claimant: Seat) -> Verdict {
        let Some(aspect) = self.aspect(id) else { return Verdict::Lapsed };
        let first = aspect.holder.into_iter().chain([action.actor]).find(|&seat| action.claims(seat, id));
        if first.is_none_or(|seat| seat == claimant) { Verdict::Stands } else { Verdict::Outranked }
    }

    pub(super) fn owes_answer(&self, seat: Seat) -> bool {
        let Some(action) = &self.action else { return false };
        let excused = self.player(seat).abstains && action.opposed != Some(seat);
        seat != action.actor && Some(seat) != self.narrator() && !excused && !action.heard.contains(&seat)
    }

    pub(super) fn stand_aside(&mut self, seat: Seat) {
        self.hear(seat, false);
    }

    pub(super) fn hear(&mut self, seat: Seat, answers: bool) {
        if let Some(action) = &mut self.action {
            action.heard.push(seat);
            action.answered |= answers;
        }
    }

    /// Seals a stake that has been checked, in place of any earlier one of that seat's.
    pub(super) fn seal(&mut self, seat: Seat, side: Side, claims: &[Claim]) {
        claims.iter().filter_map(|claim| claim.ground.card()).for_each(|card| self.deck.turn_up(seat, card));
        let Some(Action { stakes, .. }) = &mut self.action else { return };
        let stake = Stake { seat, side, claims: claims.to_vec() };
        match stakes.iter_mut().find(|earlier| earlier.seat == seat) {
            Some(earlier) => *earlier = stake,
            None => stakes.push(stake),
        }
    }

    pub(super) fn restake(&mut self, seat: Seat, claims: &[Claim]) -> Result<(), Refusal> {
        let action = self.action.as_ref().filter(|_| self.step != Step::Rule).ok_or(Refusal::NoStake)?;
        let side = action.stake(seat).ok_or(Refusal::NoStake)?.side;
        self.check_stake(seat, seat == action.actor || Some(seat) == action.opposed, claims)?;
        self.seal(seat, side, claims);
        Ok(())
    }

    /// Pays for the stakes, gives the result its effects, and ends the turn or the story.
    pub(super) fn resolve(&mut self, tally: Tally, seed: Option<&Seed>, effects: &mut Effects) {
        let Some(action) = self.action.take() else { return };
        for Item { seat, claim: Claim { ground, .. }, .. } in tally.items.iter().filter(|item| item.is_paid())
        {
            if let Some(card) = ground.card() {
                self.deck.discard(*seat, card);
            } else {
                self.aspects.retain(|aspect| Some(aspect.id) != ground.aspect());
            }
        }

        let (id, actor) = (self.turn(), Some(action.actor));
        effects.gained = match tally.outcome() {
            Outcome::Triumph => Some(Aspect { id, holder: actor, subject: action.opposed }),
            Outcome::Progress => None,
            Outcome::Failure if action.opposed != action.defender() => None,
            Outcome::Failure => Some(Aspect { id, holder: action.opposed, subject: actor }),
        };
        if tally.outcome() != Outcome::Failure {
            self.draw(action.actor, 1, seed, effects);
        }
        self.aspects.extend(effects.gained);
        if let Some(holder) = effects.gained.and_then(|aspect| aspect.holder) {
            self.player_mut(holder).aspects_won += 1;
        }
        effects.resolved = Some(tally);

        let characters = Vec::from_iter(self.characters());
        let winners = winners(&characters, &self.aspects, self.setup.options.aspects_to_win);
        winners.iter().for_each(|&seat| self.player_mut(seat).won = true);
        self.begin(if winners.is_empty() { Step::Dawn } else { Step::Over });
    }
}

//! Where the 78 cards are.

use serde::{Deserialize, Serialize};

use super::{Card, Seat};
use crate::dice::Seed;

/// Drawing stops here, so that passing hoards nothing.
pub const FULL_HAND: usize = 9;

/// A card, or None for one that lies face down: without the seed, a card is known once it is staked.
type Slot = Option<Card>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Deck {
    /// Drawn from the end.
    pile: Vec<Slot>,
    hands: Vec<Vec<Slot>>,
    discards: Vec<Slot>,
    shuffles: u32,
}

/// Cards that one seat drew.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    pub seat: Seat,
    pub count: usize,
    /// Empty without the seed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<Card>,
}

impl Deck {
    /// The cards start among the discards, so that the first draw shuffles them.
    pub fn new(seats: u8) -> Self {
        let discards = Card::all().map(Some).collect();
        Self { pile: Vec::new(), hands: vec![Vec::new(); seats.into()], discards, shuffles: 0 }
    }

    pub fn hand(&self, seat: Seat) -> &[Slot] {
        self.hands.get(seat).map_or(&[], Vec::as_slice)
    }

    /// The cards that are in nobody's hand.
    pub fn stock(&self) -> impl Iterator<Item = Slot> {
        self.pile.iter().chain(&self.discards).copied()
    }

    pub fn draw(&mut self, seat: Seat, wanted: usize, seed: Option<&Seed>) -> Draw {
        let count = wanted.min(FULL_HAND - self.hand(seat).len());
        let drawn: Vec<Slot> = (0..count).map(|_| self.top_card(seed)).collect();
        self.hands[seat].extend(&drawn);
        Draw { seat, count, cards: drawn.into_iter().flatten().collect() }
    }

    fn top_card(&mut self, seed: Option<&Seed>) -> Slot {
        if self.pile.is_empty() {
            self.pile = std::mem::take(&mut self.discards);
            self.pile.sort_unstable();
            match seed {
                Some(seed) => seed.draws("deck", self.shuffles, 0).shuffle(&mut self.pile),
                None => self.pile.fill(None),
            }
            self.shuffles += 1;
        }
        self.pile.pop().expect("six full hands leave 24 cards")
    }

    /// Whether the seat may hold all of these distinct cards, given what lies face down.
    pub fn may_hold(&self, seat: Seat, cards: &[Card]) -> bool {
        let hand = self.hand(seat);
        let unseen: Vec<Slot> = cards.iter().copied().map(Some).filter(|card| !hand.contains(card)).collect();
        let mut all_places = self.stock().chain(self.hands.iter().flatten().copied());
        unseen.len() <= hand.iter().filter(|slot| slot.is_none()).count()
            && !all_places.any(|slot| unseen.contains(&slot))
    }

    /// Turns up a card that the seat [may hold](Self::may_hold).
    pub fn turn_up(&mut self, seat: Seat, card: Card) {
        let hand = &mut self.hands[seat];
        if !hand.contains(&Some(card))
            && let Some(face_down) = hand.iter_mut().find(|slot| slot.is_none())
        {
            *face_down = Some(card);
        }
    }

    pub fn discard(&mut self, seat: Seat, card: Card) {
        self.discards.extend(self.hands[seat].extract_if(.., |slot| *slot == Some(card)));
    }

    pub fn discard_hand(&mut self, seat: Seat) {
        self.discards.append(&mut self.hands[seat]);
    }
}

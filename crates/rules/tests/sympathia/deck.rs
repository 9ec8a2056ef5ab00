use std::collections::BTreeSet;

use rules::sympathia::{Card, Ground, Narrator};

use crate::table::{A, B, C, Table, setup, tell};

#[test]
fn the_discards_are_shuffled_once_the_deck_is_empty() {
    let mut table = Table::new(setup(Narrator::Seated, 4));
    let held = |table: &Table| Vec::from_iter([A, B, C].into_iter().flat_map(|seat| table.story.hand(seat)));
    let (mut spent, mut redrawn) = (Vec::new(), Vec::new());
    while redrawn.len() < 10 {
        let actor = table.story.actor().unwrap();
        let hand = table.story.hand(actor);
        for &card in &hand {
            if spent.contains(&card) {
                let seen = BTreeSet::from_iter(spent.iter().copied().chain(held(&table)));
                assert_eq!(seen.len(), 78, "a discard came back before the deck was empty");
                redrawn.push(card);
            }
        }
        spent.extend(&hand);
        let faces = Vec::from_iter(hand.into_iter().map(|card| Ground::Face { card }));
        table.play(actor, tell(None, &faces, false));
        table.rule(&[]);
    }

    let is_a_run_of = |order: &[Card]| {
        order.windows(redrawn.len()).any(|run| run == redrawn || run.iter().rev().eq(&redrawn))
    };
    assert!(!is_a_run_of(&spent[..78]) && !is_a_run_of(&Vec::from_iter(Card::all())));
    let mut everywhere = Vec::from_iter(table.story.stock().flatten().chain(held(&table)));
    everywhere.sort_unstable();
    assert_eq!(everywhere, Vec::from_iter(Card::all()));
}

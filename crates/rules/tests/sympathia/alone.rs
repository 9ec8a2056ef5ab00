//! A story with no Narrator.

use rules::{
    dice::Seed,
    sympathia::{Card, Command, Entry, Event, Ground, Narrator, Refusal, Side, Step, Story},
};

use crate::table::{A, B, C, TRAITS, Table, answer, setup, tell};

fn alone() -> Table {
    let mut table = Table::uncast(setup(Narrator::Oracle, 3), Seed::new([2; 32]));
    assert_eq!(table.story.awaiting(), [A], "the player chooses before the rivals");
    for seat in [A, B, C] {
        table.play(seat, Command::Choose { ready: seat });
    }
    table
}

#[test]
fn every_claim_stands_but_sky_and_traits_count_for_three() {
    let mut table = alone();
    let grounds = [[Ground::Planet, Ground::Moon, table.face(A, 0)], TRAITS].concat();
    table.play(A, tell(Some(B), &grounds, false));
    assert_eq!(table.story.awaiting(), [B, C], "nobody is kept out to narrate");
    table.play(B, answer(Side::Against, &TRAITS));
    table.others_stand_aside();
    assert_eq!((table.story.step(), table.story.awaiting()), (Step::Rule, vec![]));
    let tally = table.apply(Event::Oracle { text: String::new() }).unwrap().resolved.unwrap();
    assert_eq!((tally.score(), tally.difficulty()), (4, 3));
}

#[test]
fn after_a_pass_an_omen_tells_the_turn_and_leaves_the_deck_alone() {
    let mut table = alone();
    table.play(A, Command::Pass);
    let (card, stock) = (Card::all().next().unwrap(), table.story.stock().count());
    table.apply(Event::Omen { card }).unwrap();
    assert_eq!(table.story.stock().count(), stock);
    table.apply(Event::Oracle { text: "A bell rings.".into() }).unwrap();
    let told = table.chronicle().scenes[0].passages[1].clone();
    assert_eq!((told.entry, told.omen, table.story.actor()), (Entry::Oracle, Some(card), Some(B)));
}

#[test]
fn it_takes_three_or_four_seats_and_ends_when_its_player_goes() {
    assert_eq!(Story::new(setup(Narrator::Oracle, 5)), Err(Refusal::BadSeats));
    for command in [Command::Leave, Command::Conclude { on: true }] {
        let mut table = alone();
        table.play(A, command);
        assert_eq!(table.story.step(), Step::Over);
    }
    assert_eq!(Table::seated().apply(Event::Oracle { text: String::new() }), Err(Refusal::WrongStep));
}

//! What holds of the story that any bytes spell. The property tests and the fuzzer share this.

use std::slice;

use rules::{
    dice::Seed,
    record::{self, AnyRecord},
    sympathia::{
        Card, Chronicle, Command, Event, FULL_HAND, Ground, Narrator, Replay, Seat, Side, Step, Story,
    },
};

use super::table::{TRAITS, Table, answer, character, correct, ruling, say, setup, stake, tell};

/// Reads bytes as events that are mostly legal, so that stories get far.
struct Choices<'a>(slice::Iter<'a, u8>);

impl Choices<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next().map_or(0, |&byte| usize::from(byte) % bound)
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> Option<T> {
        from.get(self.below(from.len().max(1))).copied()
    }

    fn grounds(&mut self, story: &Story, seat: Seat) -> Vec<Ground> {
        let ground = |choices: &mut Self| {
            let card = choices.pick(&story.hand(seat));
            let aspect = choices.pick(story.aspects()).map(|aspect| aspect.id);
            match choices.below(8) {
                0 => choices.pick(&[Ground::Planet, Ground::Moon, Ground::Sign]),
                1 => choices.pick(&TRAITS),
                2 => Some(Ground::Sacrifice { aspect: aspect? }),
                3 | 4 => Some(Ground::Invocation { card: card?, aspect: aspect? }),
                _ => Some(Ground::Face { card: card? }),
            }
        };
        (0..self.below(5)).filter_map(|_| ground(self)).collect()
    }

    fn event(&mut self, story: &Story, events: usize) -> Event {
        let anybody = self.below(story.players().len() + 1);
        let awaited = self.pick(&story.awaiting()).filter(|_| self.below(6) > 0);
        let seat = awaited.unwrap_or(anybody);
        let grounds = self.grounds(story, seat);
        let step = if self.below(12) == 0 { Step::ALL[self.below(Step::ALL.len())] } else { story.step() };
        let coin = self.below(2) == 0;
        let command = match (self.below(256), step) {
            (0..2, _) => Command::Leave,
            (2..12, _) => return Event::Miss { seat },
            (12..20, _) => Command::Abstain { on: coin },
            (20..40, _) => Command::Restake { stake: stake(&grounds) },
            (250.., _) => return Event::Return { seat: anybody },
            (244.., _) => say("Meanwhile.", if coin { "A chapter" } else { "" }),
            (236.., _) => correct(events.saturating_sub(self.below(12)), "Or rather."),
            (234.., _) => Command::Conclude { on: coin },
            (_, Step::Cast) if coin => Command::Choose { ready: self.below(7) },
            (_, Step::Cast) => Command::Create { character: character("Z") },
            (..70, Step::Tell) => Command::Pass,
            (_, Step::Tell) => tell((self.below(4) > 0).then_some(anybody), &grounds, coin),
            (..80, Step::Answer) => Command::StandAside,
            (_, Step::Answer) => answer(if coin { Side::For } else { Side::Against }, &grounds),
            (_, Step::Reply) => Command::Reply {
                text: String::new(),
                aim: "another aim".repeat(self.below(2)),
                stake: coin.then(|| stake(&grounds)),
            },
            (_, Step::Rule) if coin => ruling(&[(anybody, self.below(2))]),
            (_, Step::Rule) => ruling(&[]),
            (_, Step::Narrate) => Command::Narrate { text: String::new() },
            (_, Step::Dawn | Step::Over) => Command::Epilogue { text: "The end.".into() },
        };
        Event::Play { seat, command }
    }
}

/// Shows `check` the table after each event that is accepted.
fn play(bytes: &[u8], mut check: impl FnMut(&Table)) -> Table {
    let mut choices = Choices(bytes.iter());
    let narrator = Narrator::ALL[choices.below(2)];
    let mut setup = setup(narrator, narrator.seats().end() - choices.below(4) as u8);
    setup.options.aspects_to_win += choices.below(3) as u8;
    let mut table = Table::uncast(setup, Seed::new([choices.below(256) as u8; 32]));
    while choices.0.len() > 0 {
        let before = table.story.clone();
        match table.apply(choices.event(&before, table.events.len())) {
            Ok(_) => check(&table),
            Err(_) => assert_eq!(table.story, before, "a refused event changes nothing"),
        }
    }
    table
}

fn the_78_cards_are_always_accounted_for(bytes: &[u8]) {
    play(bytes, |Table { story, .. }| {
        let hands: Vec<_> = story.setup().all_seats().map(|seat| story.hand(seat)).collect();
        assert!(hands.iter().all(|hand| hand.len() <= FULL_HAND));
        let mut cards: Vec<Card> = story.stock().flatten().chain(hands.concat()).collect();
        cards.sort();
        assert!(cards.into_iter().eq(Card::all()));
    });
}

fn somebody_who_is_still_playing_is_awaited_until_the_story_ends(bytes: &[u8]) {
    play(bytes, |Table { story, .. }| {
        assert_eq!(story.awaiting().is_empty(), story.step() == Step::Over);
        assert!(story.awaiting().iter().all(|&seat| !story.players()[seat].left));
    });
}

fn missed_deadlines_alone_end_the_story(bytes: &[u8]) {
    let mut table = play(bytes, |_| ());
    for _ in 0..120 {
        if let Some(&seat) = table.story.awaiting().first() {
            table.miss(seat);
        }
    }
    assert_eq!(table.story.step(), Step::Over);
}

fn a_record_replays_to_the_same_position_with_or_without_its_secrets(bytes: &[u8]) {
    let table = play(bytes, |_| ());
    let read = record::read(&serde_json::to_vec(&table.record()).unwrap());
    let Ok(AnyRecord::Sympathia(record)) = read else { panic!("{read:?}") };
    assert_eq!(record.story().summary(), table.story.summary());
    assert_eq!(record.story().tally(), table.story.tally());
    assert_eq!(table.chronicle().scenes.len() as u32, table.story.turn());
}

fn until_the_end_only_cards_that_rule_has_shown_are_public(bytes: &[u8]) {
    let mut shown = Vec::new();
    let table = play(bytes, |table| {
        let items = table.story.tally().map(|tally| tally.items).unwrap_or_default();
        shown.extend(items.iter().filter_map(|item| item.claim.ground.card()));
    });
    if table.story.step() != Step::Over {
        let public = serde_json::to_string(&(table.record(), table.chronicle())).unwrap();
        assert!(["cards", "seed", "hands"].iter().all(|key| !public.contains(&format!("\"{key}\""))));
        for card in Card::all().filter(|card| !shown.contains(card)) {
            assert!(!public.contains(&format!("\"card\":\"{card}\"")), "{card}");
        }
    }
}

fn a_position_is_stored_whole(bytes: &[u8]) {
    let story = play(bytes, |_| ()).story;
    assert_eq!(serde_json::from_str::<Story>(&serde_json::to_string(&story).unwrap()).unwrap(), story);
}

fn turns_read_from_a_bookmark_are_those_of_the_whole_chronicle(bytes: &[u8]) {
    let Table { story, events, .. } = play(bytes, |_| ());
    let (mut replay, mut rest, mut bookmarks) =
        (Replay::new(story.setup()).unwrap(), &events[..], Vec::new());
    for turn in 1..story.turn() {
        rest = replay.read_through(turn, rest).unwrap();
        bookmarks.push(replay.bookmark().unwrap());
    }
    let outline = serde_json::from_str(&serde_json::to_string(&replay.outline()).unwrap()).unwrap();
    for bookmark in bookmarks {
        let (first, mut replay) =
            (bookmark.turn() + 1, Replay::resume(story.setup(), &bookmark, &outline).unwrap());
        replay.read_through(first + 1, &events[bookmark.next_event()..]).unwrap();
        let mut whole = Chronicle::read(story.setup(), &events[..replay.next_event()]).unwrap();
        let mut excerpt = replay.excerpt(first, usize::MAX, &[]);
        excerpt.quote(excerpt.unquoted.clone().into_iter().map(|number| &events[number]));

        whole.opening.clear();
        whole.scenes.drain(..first as usize - 1);
        let items = whole.scenes.iter().flat_map(|scene| &scene.tally).flat_map(|tally| &tally.items);
        let claimed = Vec::from_iter(items.filter_map(|item| item.claim.ground.aspect()));
        whole.holds.retain(|hold| {
            hold.lost.is_none() || hold.aspect.id >= first || claimed.contains(&hold.aspect.id)
        });
        assert_eq!(excerpt.chronicle, whole);
        assert!(
            whole.holds.iter().filter(|hold| hold.lost.is_none()).map(|hold| hold.aspect).eq(excerpt.aspects)
        );
    }
}

pub fn any_story(bytes: &[u8]) {
    the_78_cards_are_always_accounted_for(bytes);
    somebody_who_is_still_playing_is_awaited_until_the_story_ends(bytes);
    missed_deadlines_alone_end_the_story(bytes);
    a_record_replays_to_the_same_position_with_or_without_its_secrets(bytes);
    until_the_end_only_cards_that_rule_has_shown_are_public(bytes);
    a_position_is_stored_whole(bytes);
    turns_read_from_a_bookmark_are_those_of_the_whole_chronicle(bytes);
}

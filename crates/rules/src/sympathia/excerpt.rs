//! A few scenes of a story, with as much of the rest as it takes to tell them.

use std::collections::BTreeSet;

use super::{Aspect, AspectId, Chronicle, Command, Event, Persona, Replay, Story};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// As it stood after the last of its scenes, with only the holds that were asked for.
    pub chronicle: Chronicle,
    /// All that were in play then.
    pub aspects: Vec<Aspect>,
    /// The earlier events whose words it lacks, in order. [`Excerpt::quote`] takes them.
    pub unquoted: Vec<usize>,
}

impl Replay {
    /// The scenes from `first_turn` on. Its holds are those that these scenes gain or claim, those `staked`, and up
    /// to `per_holder` of each holder's in play: the latest, and those on characters first.
    pub fn excerpt(self, first_turn: u32, per_holder: usize, staked: &[AspectId]) -> Excerpt {
        let Self { story, mut chronicle, skipped_characters: mut unquoted, .. } = self;
        chronicle.scenes.retain(|scene| scene.turn >= first_turn);
        chronicle.opening.retain(|_| first_turn <= 1);

        let items = chronicle.scenes.iter().flat_map(|scene| &scene.tally).flat_map(|tally| &tally.items);
        let mut wanted = BTreeSet::from_iter(items.filter_map(|item| item.claim.ground.aspect()));
        wanted.extend(staked);
        for holder in story.characters().map(Some).chain([None]) {
            let own = story.aspects.iter().rev().filter(|aspect| aspect.holder == holder);
            let on_characters = own.clone().filter(|aspect| aspect.subject.is_some());
            let on_the_world = own.filter(|aspect| aspect.subject.is_none());
            wanted.extend(on_characters.chain(on_the_world).take(per_holder).map(|aspect| aspect.id));
        }
        chronicle.holds.retain(|hold| hold.aspect.id >= first_turn || wanted.contains(&hold.aspect.id));

        unquoted.extend(
            chronicle.holds.iter().filter(|hold| hold.phrase.is_none()).filter_map(|hold| hold.event),
        );
        unquoted.sort_unstable();
        Excerpt { chronicle, aspects: story.aspects, unquoted }
    }
}

impl Excerpt {
    /// Asks too for the corrections that its passages have had since, given the story as it is `now`.
    pub fn catch_up(&mut self, now: &Story) {
        let versions = self
            .chronicle
            .passages()
            .map(|passage| (passage.corrected.unwrap_or(passage.event), now.latest_version(passage.event)));
        self.unquoted.extend(versions.filter(|(shown, latest)| shown != latest).map(|(_, latest)| latest));
        self.unquoted.sort_unstable();
    }

    /// Fills in the missing words, from the events that `unquoted` lists.
    pub fn quote<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        for (number, event) in std::mem::take(&mut self.unquoted).into_iter().zip(events) {
            self.quote_one(number, event);
        }
    }

    fn quote_one(&mut self, number: usize, event: &Event) {
        let Event::Play { seat, command } = event else { return };
        if let Command::Correct { passage, text, title } = command {
            return self.chronicle.correct(*passage, number, text, title);
        }
        let Chronicle { characters, holds, .. } = &mut self.chronicle;
        let phrase = match command {
            Command::Create { character } => {
                characters[*seat] = Some(Persona { character: character.clone(), event: Some(number) });
                return;
            }
            Command::Tell { aim, .. } | Command::Answer { aim, .. } | Command::Reply { aim, .. } => {
                aim.as_str()
            }
            Command::Rule { aspect, .. } => aspect.trim(),
            _ => return,
        };
        if let Some(hold) = holds.iter_mut().find(|hold| hold.event == Some(number)) {
            hold.phrase = Some(phrase.to_owned());
        }
    }
}

//! A story as everybody may read it. It has no place for a hand, the deck or a sealed stake.

use serde::{Deserialize, Serialize};

use super::{
    Aspect, AspectId, Card, Character, Command, Day, Effects, Event, Ground, Refusal, Replay, Seat, Setup,
    Side, Step, Story, Tally,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chronicle {
    /// By seat. A seated Narrator has none.
    pub characters: Vec<Option<Persona>>,
    /// What the Narrator said while the characters were being cast.
    pub opening: Vec<Passage>,
    /// One for each turn, the turn in play included.
    pub scenes: Vec<Scene>,
    /// Every aspect ever gained, in order.
    pub holds: Vec<Hold>,
    /// Who left, and during which turn.
    pub departures: Vec<(Seat, u32)>,
    /// Who came back with a new player, and at the start of which turn.
    pub returns: Vec<(Seat, u32)>,
    pub epilogues: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Persona {
    pub character: Character,
    /// The event that made it, unless it is a ready one.
    pub event: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub turn: u32,
    /// The event that opened it.
    pub event: usize,
    pub day: Day,
    pub actor: Seat,
    pub opposed: Option<Seat>,
    pub passages: Vec<Passage>,
    /// Present once Rule has begun.
    pub tally: Option<Tally>,
    /// False while the action is in play, and for good if it was cancelled.
    pub resolved: bool,
}

/// One player's part in a scene.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    /// The number of its event, from 0.
    pub event: usize,
    pub seat: Seat,
    pub entry: Entry,
    /// Its latest version.
    pub text: String,
    /// That of the chapter which it begins.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// The event that last corrected it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub corrected: Option<usize>,
    /// The card that gave a rival or the oracle these words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub omen: Option<Card>,
}

impl Passage {
    /// Whether it is among the tellings that the Narrator rules on.
    pub fn is_in_action(&self) -> bool {
        matches!(self.entry, Entry::Tell { .. } | Entry::Answer { .. } | Entry::Reply | Entry::Reword { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Tell {
        aim: String,
    },
    Pass,
    /// Only the opposed player has an aim.
    Answer {
        side: Side,
        aim: Option<String>,
    },
    StandAside,
    Reply,
    /// A reply that rewords the aim.
    Reword {
        aim: String,
    },
    /// A ruling, or the Narrator's turn after a pass.
    Narration,
    /// The turn of a story that has no Narrator. Its seat is the actor's.
    Oracle,
    /// A character's passage out of turn.
    Say,
    /// The Narrator's.
    NarratorSay,
    Missed(Step),
    Epilogue,
}

/// An aspect with its wording and its fate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    pub aspect: Aspect,
    /// None is "a setback", in the reader's language.
    pub phrase: Option<String>,
    /// The event that worded it.
    pub event: Option<usize>,
    /// How it left play, and during which turn.
    pub lost: Option<(Loss, u32)>,
    /// Earlier spells out of play: the turn during which it lapsed, and the one with which it came back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lapses: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    Sacrificed,
    /// Its holder or its subject left.
    Lapsed,
}

impl Hold {
    pub fn in_play_after(&self, turn: u32) -> bool {
        let has_lapsed = self.lapses.iter().any(|&(lapsed, back)| (lapsed..back).contains(&turn));
        self.aspect.id <= turn && !has_lapsed && self.lost.is_none_or(|(_, lost)| lost > turn)
    }
}

impl Scene {
    /// The aspect that this player last declared that they would gain.
    pub fn aim(&self, seat: Seat) -> Option<&str> {
        self.declaration(seat).map(|(_, aim)| aim)
    }

    /// What a command of the action adds to the telling, if anything.
    fn hear<'a>(&mut self, seat: Seat, command: &'a Command) -> Option<(Entry, &'a str)> {
        Some(match command {
            Command::Pass => (Entry::Pass, ""),
            Command::StandAside => (Entry::StandAside, ""),
            Command::Tell { text, against, aim, .. } => {
                self.opposed = *against;
                (Entry::Tell { aim: aim.clone() }, text)
            }
            Command::Answer { text, side, aim, .. } => {
                let aim = (self.opposed == Some(seat)).then(|| aim.clone());
                let side = side.filter(|_| aim.is_none()).unwrap_or(Side::Against);
                (Entry::Answer { side, aim }, text)
            }
            Command::Reply { text, aim, .. } if aim.trim().is_empty() => (Entry::Reply, text),
            Command::Reply { text, aim, .. } => (Entry::Reword { aim: aim.clone() }, text),
            Command::Rule { text, .. } | Command::Narrate { text } => (Entry::Narration, text),
            _ => return None,
        })
    }

    /// A player's [aim](Self::aim), with the event that declared it.
    fn declaration(&self, seat: Seat) -> Option<(usize, &str)> {
        self.passages.iter().rev().filter(|passage| passage.seat == seat).find_map(|passage| {
            match &passage.entry {
                Entry::Tell { aim } | Entry::Reword { aim } | Entry::Answer { aim: Some(aim), .. } => {
                    Some((passage.event, aim.as_str()))
                }
                _ => None,
            }
        })
    }
}

impl Chronicle {
    pub fn read<'a>(setup: &Setup, events: impl IntoIterator<Item = &'a Event>) -> Result<Self, Refusal> {
        let mut replay = Replay::new(setup)?;
        events.into_iter().try_for_each(|event| replay.read(event))?;
        Ok(replay.chronicle)
    }

    pub fn character(&self, seat: Seat) -> Option<&Character> {
        Some(&self.characters.get(seat)?.as_ref()?.character)
    }

    pub fn hold(&self, id: AspectId) -> Option<&Hold> {
        self.holds.get(self.holds.binary_search_by_key(&id, |hold| hold.aspect.id).ok()?)
    }

    /// In the order in which they were written.
    pub fn passages(&self) -> impl DoubleEndedIterator<Item = &Passage> + Clone {
        self.opening.iter().chain(self.scenes.iter().flat_map(|scene| &scene.passages)).chain(&self.epilogues)
    }

    /// Whether the seat is without a player once this turn has ended, or now if it has not.
    pub fn is_away(&self, seat: Seat, turn: u32) -> bool {
        let count =
            |list: &[(Seat, u32)]| list.iter().filter(|&&(who, then)| who == seat && then <= turn).count();
        count(&self.departures) > count(&self.returns)
    }

    /// Takes down the words of an event, which came during `step` and led to `story`.
    pub(super) fn write(
        &mut self,
        number: usize,
        event: &Event,
        step: Step,
        omen: Option<Card>,
        story: &Story,
    ) {
        let passage = |seat, entry, text: &str| Passage {
            event: number,
            seat,
            entry,
            text: text.to_owned(),
            title: String::new(),
            corrected: None,
            omen,
        };
        let passage = match *event {
            Event::Day(day) => return self.scenes.extend(Self::open_scene(number, day, story)),
            Event::Play { command: Command::Correct { passage, ref text, ref title }, .. } => {
                return self.correct(passage, number, text, title);
            }
            Event::Play { seat, command: Command::Say { ref text, ref title } } => {
                let narrates =
                    story.seated_narrator() == Some(seat) || !(title.is_empty() || story.is_solo());
                let entry = if narrates { Entry::NarratorSay } else { Entry::Say };
                Passage { title: title.clone(), ..passage(seat, entry, text) }
            }
            Event::Play { seat, command: Command::Epilogue { ref text } } => {
                return self.epilogues.push(passage(seat, Entry::Epilogue, text));
            }
            Event::Play { seat, command: Command::Create { ref character } } => {
                self.characters[seat] = Some(Persona { character: character.clone(), event: Some(number) });
                return;
            }
            Event::Play { seat, .. } | Event::Miss { seat } if step == Step::Cast => {
                return self.introduce_ready(seat, story);
            }
            Event::Play { seat, command: Command::StandAside } if story.is_rival(seat) => return,
            Event::Play { seat, ref command } => {
                let Some((entry, text)) = self.scenes.last_mut().and_then(|scene| scene.hear(seat, command))
                else {
                    return;
                };
                passage(seat, entry, text)
            }
            Event::Miss { seat } => passage(seat, Entry::Missed(step), ""),
            Event::Oracle { ref text } if !text.is_empty() => {
                passage(story.actor().unwrap_or_default(), Entry::Oracle, text)
            }
            Event::Oracle { .. } | Event::Omen { .. } | Event::Return { .. } => return,
        };
        self.scenes.last_mut().map_or(&mut self.opening, |scene| &mut scene.passages).push(passage);
    }

    fn open_scene(event: usize, day: Day, story: &Story) -> Option<Scene> {
        let (turn, actor) = (story.turn(), story.actor()?);
        Some(Scene {
            turn,
            event,
            day,
            actor,
            opposed: None,
            passages: Vec::new(),
            tally: None,
            resolved: false,
        })
    }

    fn introduce_ready(&mut self, seat: Seat, story: &Story) {
        if let Some(ready) = story.player(seat).ready {
            let character = story.setup().premise.cast[ready].clone();
            self.characters[seat] = Some(Persona { character, event: None });
        }
    }

    /// Does nothing to a passage that this chronicle does not reach back to.
    pub(super) fn correct(&mut self, number: usize, correction: usize, text: &str, title: &str) {
        let scene = self.scenes.partition_point(|scene| scene.event < number).checked_sub(1);
        let told = scene.map_or(&mut self.opening, |scene| &mut self.scenes[scene].passages);
        for passages in [told, &mut self.epilogues] {
            if let Ok(place) = passages.binary_search_by_key(&number, |passage| passage.event) {
                let passage = &mut passages[place];
                (passage.text, passage.title, passage.corrected) =
                    (text.into(), title.into(), Some(correction));
            }
        }
    }

    fn bring_back(&mut self, seats: &[Seat], story: &Story) {
        for &seat in seats {
            self.returns.push((seat, story.turn()));
            self.introduce_ready(seat, story);
        }
        for hold in self.holds.iter_mut().filter(|hold| story.aspect(hold.aspect.id).is_some()) {
            hold.lapses.extend(hold.lost.take().map(|(_, lapsed)| (lapsed, story.turn())));
        }
    }

    /// Takes down what an event did to the score, the aspects and the seats.
    pub(super) fn settle(&mut self, number: usize, event: &Event, effects: Effects, story: &Story) {
        let turn = story.turn();
        self.departures.extend(effects.left.map(|seat| (seat, turn)));
        if !effects.returned.is_empty() {
            self.bring_back(&effects.returned, story);
        }
        let Some(scene) = self.scenes.last_mut() else { return };
        if let Some(aspect) = effects.gained {
            let reworded = match event {
                Event::Play { command: Command::Rule { aspect, .. }, .. } => aspect.trim(),
                _ => "",
            };
            let declared = || scene.declaration(aspect.holder?);
            let wording = (!reworded.is_empty()).then_some((number, reworded)).or_else(declared);
            let (event, phrase) = wording.map(|(event, words)| (event, words.to_owned())).unzip();
            self.holds.push(Hold { aspect, phrase, event, lost: None, lapses: Vec::new() });
        }
        let grounds = effects.resolved.iter().flat_map(|tally| &tally.items).map(|item| item.claim.ground);
        if effects.left.is_some() || grounds.clone().any(Ground::is_sacrifice) {
            for hold in self.holds.iter_mut().filter(|hold| hold.lost.is_none()) {
                let sacrifice = Ground::Sacrifice { aspect: hold.aspect.id };
                let sacrificed = grounds.clone().any(|ground| ground == sacrifice);
                let loss = if sacrificed { Loss::Sacrificed } else { Loss::Lapsed };
                hold.lost = story.aspect(hold.aspect.id).is_none().then_some((loss, turn));
            }
        }
        scene.resolved |= effects.resolved.is_some();
        if let Some(tally) = effects.resolved.or_else(|| story.tally()) {
            scene.tally = Some(tally);
        }
    }
}

//! A story as everybody may read it. It has no place for a hand, the deck or a sealed stake.

use serde::{Deserialize, Serialize};

use super::{
    Aspect, AspectId, Character, Command, Day, Effects, Event, Ground, Refusal, Replay, Seat, Setup, Side,
    Step, Story, Tally,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chronicle {
    /// By seat. A seated Narrator has none.
    pub characters: Vec<Option<Persona>>,
    /// One for each turn, the turn in play included.
    pub scenes: Vec<Scene>,
    /// Every aspect ever gained, in order.
    pub holds: Vec<Hold>,
    /// Who left, and during which turn.
    pub departures: Vec<(Seat, u32)>,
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
    pub text: String,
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
    /// A ruling, or the Narrator's turn after a pass.
    Narration,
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
        self.aspect.id <= turn && self.lost.is_none_or(|(_, lost)| lost > turn)
    }
}

impl Scene {
    /// The aspect that this player declared that they would gain.
    pub fn aim(&self, seat: Seat) -> Option<&str> {
        self.declaration(seat).map(|(_, aim)| aim)
    }

    /// The same, with the event that declared it.
    fn declaration(&self, seat: Seat) -> Option<(usize, &str)> {
        self.passages.iter().filter(|passage| passage.seat == seat).find_map(|passage| match &passage.entry {
            Entry::Tell { aim } | Entry::Answer { aim: Some(aim), .. } => Some((passage.event, aim.as_str())),
            _ => None,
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
        Some(&self.characters.get(usize::from(seat))?.as_ref()?.character)
    }

    pub fn hold(&self, id: AspectId) -> Option<&Hold> {
        self.holds.get(self.holds.binary_search_by_key(&id, |hold| hold.aspect.id).ok()?)
    }

    /// Takes down the words of an event, which came during `step` and led to `story`.
    pub(super) fn write(&mut self, number: usize, event: &Event, step: Step, story: &Story) {
        let (seat, command) = match *event {
            Event::Day(day) => return self.scenes.extend(Self::open_scene(day, story)),
            Event::Play { seat, ref command } => (seat, Some(command)),
            Event::Miss { seat } => (seat, None),
        };
        if step == Step::Cast {
            return self.introduce(number, seat, command, story);
        }
        let Some(scene) = self.scenes.last_mut() else { return };
        let (entry, text) = match command {
            None => (Entry::Missed(step), ""),
            Some(Command::Pass) => (Entry::Pass, ""),
            Some(Command::StandAside) => (Entry::StandAside, ""),
            Some(Command::Tell { text, against, aim, .. }) => {
                scene.opposed = *against;
                (Entry::Tell { aim: aim.clone() }, text.as_str())
            }
            Some(Command::Answer { text, side, aim, .. }) => {
                let aim = (scene.opposed == Some(seat)).then(|| aim.clone());
                let side = side.filter(|_| aim.is_none()).unwrap_or(Side::Against);
                (Entry::Answer { side, aim }, text.as_str())
            }
            Some(Command::Reply { text, .. }) => (Entry::Reply, text.as_str()),
            Some(Command::Rule { text, .. } | Command::Narrate { text }) => (Entry::Narration, text.as_str()),
            Some(Command::Epilogue { text }) => (Entry::Epilogue, text.as_str()),
            Some(_) => return,
        };
        let passages = if entry == Entry::Epilogue { &mut self.epilogues } else { &mut scene.passages };
        passages.push(Passage { event: number, seat, entry, text: text.to_owned() });
    }

    fn open_scene(day: Day, story: &Story) -> Option<Scene> {
        let (turn, actor) = (story.turn(), story.actor()?);
        Some(Scene { turn, day, actor, opposed: None, passages: Vec::new(), tally: None, resolved: false })
    }

    fn introduce(&mut self, number: usize, seat: Seat, command: Option<&Command>, story: &Story) {
        let persona = match (command, story.player(seat).ready) {
            (Some(Command::Create { character }), _) => {
                Persona { character: character.clone(), event: Some(number) }
            }
            (_, Some(ready)) => Persona { character: story.setup().premise.cast[ready].clone(), event: None },
            _ => return,
        };
        self.characters[usize::from(seat)] = Some(persona);
    }

    /// Takes down what an event did to the score, the aspects and the seats.
    pub(super) fn settle(&mut self, number: usize, event: &Event, effects: Effects, story: &Story) {
        let turn = story.turn();
        self.departures.extend(effects.left.map(|seat| (seat, turn)));
        let Some(scene) = self.scenes.last_mut() else { return };
        if let Some(aspect) = effects.gained {
            let reworded = match event {
                Event::Play { command: Command::Rule { aspect, .. }, .. } => aspect.trim(),
                _ => "",
            };
            let declared = || scene.declaration(aspect.holder?);
            let wording = (!reworded.is_empty()).then_some((number, reworded)).or_else(declared);
            let (event, phrase) = wording.map(|(event, words)| (event, words.to_owned())).unzip();
            self.holds.push(Hold { aspect, phrase, event, lost: None });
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

//! What a replay needs in order to start in the middle of a story.
//!
//! None of it holds a player's words, only the numbers of the events that do. So it stays true when a text is hidden.

use serde::{Deserialize, Serialize};

use super::{
    Aspect, AspectId, Hold, Loss, Persona, Player, Refusal, Replay, Seat, Setup, Step, deck::Deck,
    story::Turn,
};

/// The position between two turns, but for its aspects, which only the [`Outline`] keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    next_event: usize,
    step_number: u32,
    turn: Turn,
    players: Vec<Player>,
    deck: Deck,
}

impl Bookmark {
    /// The turn that has just ended.
    pub fn turn(&self) -> u32 {
        self.turn.number
    }

    /// The number of the event that opens the next turn.
    pub fn next_event(&self) -> usize {
        self.next_event
    }
}

/// What outlasts a scene. One outline serves every bookmark up to its own turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    turn: u32,
    /// The events that made characters.
    characters: Vec<usize>,
    departures: Vec<(Seat, u32)>,
    returns: Vec<(Seat, u32)>,
    gains: Vec<Gain>,
}

impl Outline {
    /// The last turn that it covers.
    pub fn turn(&self) -> u32 {
        self.turn
    }
}

/// A [`Hold`] without its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Gain {
    id: AspectId,
    #[serde(skip_serializing_if = "Option::is_none")]
    holder: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    subject: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lost: Option<(Loss, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lapses: Vec<(u32, u32)>,
}

impl Replay {
    /// None unless a turn has ended and another is to come.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let story = &self.story;
        Some(Bookmark {
            next_event: self.next_event(),
            step_number: story.step_number,
            turn: story.turn.filter(|_| story.step == Step::Dawn)?,
            players: story.players.clone(),
            deck: story.deck.clone(),
        })
    }

    pub fn outline(&self) -> Outline {
        let chronicle = &self.chronicle;
        let made = chronicle.characters.iter().flatten().filter_map(|persona| persona.event);
        let gain = |&Hold { aspect: Aspect { id, holder, subject }, event, lost, ref lapses, .. }: &Hold| {
            Gain { id, holder, subject, event, lost, lapses: lapses.clone() }
        };
        Outline {
            turn: self.story.turn(),
            characters: self.skipped_characters.iter().copied().chain(made).collect(),
            departures: chronicle.departures.clone(),
            returns: chronicle.returns.clone(),
            gains: chronicle.holds.iter().map(gain).collect(),
        }
    }

    /// Goes on from a bookmark, knowing nothing that the outline says of later turns.
    pub fn resume(setup: &Setup, bookmark: &Bookmark, outline: &Outline) -> Result<Self, Refusal> {
        let Self { mut story, mut chronicle, .. } = Self::new(setup)?;
        let Bookmark { next_event, step_number, turn, players, deck } = bookmark.clone();
        let is_past = |then: u32| then <= turn.number;

        let hold = |&Gain { id, holder, subject, event, lost, ref lapses }: &Gain| {
            let (over, to_end): (Vec<_>, Vec<_>) = lapses.iter().partition(|&&(_, back)| is_past(back));
            let lost = to_end.first().map(|&(lapsed, _)| (Loss::Lapsed, lapsed)).or(lost);
            let lost = lost.filter(|&(_, then)| is_past(then));
            Hold { aspect: Aspect { id, holder, subject }, phrase: None, event, lost, lapses: over }
        };
        chronicle.holds = outline.gains.iter().take_while(|gain| is_past(gain.id)).map(hold).collect();
        let so_far = |list: &[(Seat, u32)]| list.iter().copied().filter(|&(_, then)| is_past(then)).collect();
        (chronicle.departures, chronicle.returns) = (so_far(&outline.departures), so_far(&outline.returns));
        let ready = |player: &Player| {
            Some(Persona { character: setup.premise.cast.get(player.ready?)?.clone(), event: None })
        };
        chronicle.characters = players.iter().map(ready).collect();

        let those = |loss: Option<Loss>| {
            let holds = chronicle.holds.iter().filter(|hold| hold.lost.map(|(loss, _)| loss) == loss);
            holds.map(|hold| hold.aspect).collect()
        };
        (story.aspects, story.dormant) = (those(None), those(Some(Loss::Lapsed)));
        (story.step, story.step_number, story.turn) = (Step::Dawn, step_number, Some(turn));
        (story.players, story.deck, story.index.next_event) = (players, deck, next_event);
        Ok(Self { story, chronicle, omen: None, skipped_characters: outline.characters.clone() })
    }
}

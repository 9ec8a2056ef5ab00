//! The words in which pages and exports tell a story.

use rules::sympathia::{
    AspectId, Card, Day, Entry, Ground, Hold, Item, Narrator, Outcome, Passage, Phase, Scene, Seat, Side,
    Verdict,
};
use ui::{language::locale, words};

use super::Book;
use crate::seating::player_name;

impl Book {
    /// “owes me his life”
    pub fn phrase(&self, id: AspectId) -> String {
        let phrase = self.story.chronicle.hold(id).and_then(|hold| hold.phrase.as_deref());
        quoted(&phrase.map_or_else(|| t!("story-setback"), str::to_owned))
    }

    /// Who holds an aspect on whom.
    pub fn bond(&self, holder: Option<Seat>, subject: Option<Seat>) -> String {
        t!(
            "story-bond",
            holder = holder.map_or_else(|| t!("story-the-story"), |seat| self.name(seat)),
            subject = subject.map_or_else(|| t!("story-the-world"), |seat| self.name(seat))
        )
    }

    /// Who speaks in a passage, and in what part. None for a passage that is only a [note](Self::note).
    pub fn byline(&self, opposed: Option<Seat>, passage: &Passage) -> Option<(String, String)> {
        let author = || isolated(&player_name(self.author(passage.seat, passage.event)));
        let (speaker, part) = match (&passage.entry, opposed) {
            _ if passage.text.is_empty() => return None,
            (Entry::Tell { .. }, Some(seat)) => {
                (None, Some(t!("story-acts-against", name = self.name(seat))))
            }
            (Entry::Tell { .. }, None) => (None, Some(t!("story-acts"))),
            (Entry::Answer { aim: Some(_), .. }, _) => (None, Some(t!("story-resists"))),
            (Entry::Answer { side, .. }, _) => (None, Some(t!("story-takes-side", side = side.id()))),
            (Entry::Reply | Entry::Reword { .. }, _) => (None, Some(t!("story-replies"))),
            (Entry::Narration | Entry::NarratorSay, _) => (Some(t!("story-narrator")), None),
            (Entry::Epilogue, _) => (None, Some(t!("story-epilogue"))),
            (Entry::Oracle, _) => (Some(t!("story-oracle")), None),
            _ => (None, None),
        };
        // A character's name says who wrote, unless the seat has changed hands or its player is narrating.
        let narrates_in_turn = speaker.is_some()
            && self.cast().contains(&passage.seat)
            && self.story.narration != Narrator::Oracle;
        let author = (narrates_in_turn || self.predecessors_of(passage.seat).next().is_some()).then(author);
        let omen = passage.omen.map(|card| t!("story-omen", card = card_name(card)));
        let corrected = passage.corrected.map(|_| t!("story-corrected"));
        let about = Vec::from_iter([part, author, omen, corrected].into_iter().flatten()).join(" · ");
        Some((speaker.unwrap_or_else(|| self.name(passage.seat)), about))
    }

    /// What a passage does in the game, beside what it tells.
    pub fn note(&self, passage: &Passage) -> Option<String> {
        let name = self.name(passage.seat);
        Some(match &passage.entry {
            Entry::Tell { aim } | Entry::Answer { aim: Some(aim), .. } => t!("story-aim", aim = quoted(aim)),
            Entry::Reword { aim } => t!("story-new-aim", aim = quoted(aim)),
            Entry::Pass => t!("story-passes", name = name),
            Entry::StandAside => t!("story-stands-aside", name = name),
            Entry::Missed(step) => t!("story-missed", name = name, step = step.id()),
            _ => return None,
        })
    }

    /// The last thing that happened, in a sentence or two, for a screen reader to announce.
    pub fn latest(&self) -> Option<String> {
        let scene =
            self.story.chronicle.scenes.iter().rfind(|scene| !scene.passages.is_empty() || scene.resolved)?;
        if let Some(tally) = scene.tally.as_ref().filter(|_| scene.resolved) {
            let (actor, result) = (self.name(scene.actor), tally.outcome());
            return Some(format!("{actor} · {}. {}", outcome(result), self.consequence(scene, result)));
        }
        let passage = scene.passages.last()?;
        let byline = self.byline(scene.opposed, passage).map(|(speaker, part)| format!("{speaker} {part}."));
        Some(Vec::from_iter(byline.into_iter().chain(self.note(passage))).join(" "))
    }

    /// Who came back as this turn opened.
    pub fn arrivals(&self, turn: u32) -> Vec<String> {
        let returns = self.story.chronicle.returns.iter().filter(|(_, with)| *with == turn);
        returns.map(|&(seat, _)| t!("story-returns", name = self.name(seat))).collect()
    }

    /// Who left during a turn, and whether that cancelled its action.
    pub fn interruptions(&self, turn: u32) -> Vec<String> {
        let chronicle = &self.story.chronicle;
        let leavers = chronicle.departures.iter().filter(|(_, during)| *during == turn);
        let mut notes = Vec::from_iter(leavers.map(|&(seat, _)| t!("story-leaves", name = self.name(seat))));
        let scene = chronicle.scenes.iter().find(|scene| scene.turn == turn && Some(*scene) != self.scene());
        if scene.is_some_and(|scene| scene.aim(scene.actor).is_some() && !scene.resolved) {
            notes.push(t!("story-cancelled"));
        }
        notes
    }

    /// What came of a resolved action.
    pub fn consequence(&self, scene: &Scene, outcome: Outcome) -> String {
        match self.story.chronicle.hold(scene.turn) {
            Some(Hold { aspect, .. }) => self.gain(self.phrase(aspect.id), aspect.holder, aspect.subject),
            None => self.no_gain(scene, outcome),
        }
    }

    pub fn gain(&self, phrase: String, holder: Option<Seat>, subject: Option<Seat>) -> String {
        t!("story-gain", phrase = phrase, bond = self.bond(holder, subject))
    }

    pub fn no_gain(&self, scene: &Scene, outcome: Outcome) -> String {
        t!("story-no-gain", outcome = outcome.id(), name = self.name(scene.actor))
    }

    pub fn ground(&self, day: Day, seat: Seat, ground: Ground) -> String {
        match ground {
            Ground::Planet => t!("story-claim-planet", planet = words::planet(day.planet)),
            Ground::Moon => t!("story-claim-moon", phase = phase(day.phase)),
            Ground::Sign => t!("story-claim-sign", sign = words::sign(day.sign)),
            Ground::Trait { index } => {
                let words =
                    self.story.chronicle.character(seat).and_then(|character| character.traits.get(index));
                t!("story-claim-trait", words = isolated(words.map_or("", String::as_str)))
            }
            Ground::Face { card } => t!("story-claim-face", card = card_name(card)),
            Ground::Invocation { card, aspect } => {
                t!("story-claim-invocation", card = card_name(card), aspect = self.phrase(aspect))
            }
            Ground::Sacrifice { aspect } => t!("story-claim-sacrifice", aspect = self.phrase(aspect)),
        }
    }

    /// Whose side it is.
    pub fn side(&self, scene: &Scene, side: Side) -> String {
        match (side, scene.opposed) {
            (Side::For, _) => self.name(scene.actor),
            (Side::Against, Some(seat)) => self.name(seat),
            (Side::Against, None) => t!("story-difficulty"),
        }
    }

    /// How the story ended.
    pub fn ending(&self) -> String {
        let winners = &self.story.position.winners;
        match winners.len() {
            _ if self.table.cancellation.is_some() => t!("table-withdrawn", why = "other"),
            0 if self.story.concluded => t!("story-concluded"),
            count => t!("story-ending", count = count, names = self.names(winners)),
        }
    }
}

/// Why a claim does not count, if it does not.
pub fn objection(item: &Item) -> Option<String> {
    let verdict =
        (item.verdict != Verdict::Stands).then(|| t!("story-verdict", verdict = item.verdict.id()))?;
    Some(match item.objection.as_str() {
        "" => verdict,
        reason => t!("story-verdict-because", verdict = verdict, reason = isolated(reason)),
    })
}

/// What the difficulty starts from.
pub fn base(scene: &Scene) -> String {
    if scene.opposed.is_some() { t!("story-base-undefended") } else { t!("story-base-nobody") }
}

pub fn outcome(outcome: Outcome) -> String {
    t!("story-outcome", outcome = outcome.id())
}

pub fn date(day: Day) -> String {
    let date = day.date;
    t!(
        "story-date",
        ruler = day.planet.id(),
        day = date.day(),
        month = date.month(),
        year = date.year().to_string()
    )
}

pub fn phase(phase: Phase) -> String {
    t!("story-phase", phase = phase.id())
}

pub fn card_name(card: Card) -> String {
    content::sympathia::tarot(locale(), card).name.clone()
}

pub fn quoted(text: &str) -> String {
    t!("story-quoted", text = isolated(text))
}

/// Keeps right-to-left letters and direction marks from turning the sentence around them.
pub fn isolated(text: &str) -> String {
    let turns = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fb1d}'..);
    if text.contains(turns) {
        format!("\u{2068}{}\u{2069}", text.replace(|c| matches!(c, '\u{2066}'..='\u{2069}'), ""))
    } else {
        text.to_owned()
    }
}

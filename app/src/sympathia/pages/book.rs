//! A story as one reader has it, and the words in which pages and exports tell it.

use protocol::{
    AppError, refusal, routes,
    sympathia::{Secrets, StoryOptions, StoryView},
    tables::{Seat, TableView},
};
use rules::sympathia::{
    Aspect, AspectId, Card, Day, Entry, Ground, Hold, Item, Narrator, Outcome, Passage, Phase, Scene, Side,
    Step, Verdict,
};
use service::{
    SeenTable,
    stories::{Selection, StoryExcerpt, Turns},
};

use super::names;
use crate::{
    seating::player_name,
    ui::{
        language::locale,
        request::{query, service},
        words,
    },
};

/// Earlier turns are on the reading page, so that a long story's table stays light.
const TURNS_AT_TABLE: u32 = 8;
/// Aspects pile up in a long story, so a page lists this many for each holder, unless it is asked for `?aspects=all`.
const ASPECTS_PER_HOLDER: usize = 8;

pub struct Book {
    pub table: TableView,
    /// Its chronicle may have only some of the scenes and holds.
    pub story: StoryView,
    /// All those in play after the last of its scenes.
    pub aspects: Vec<Aspect>,
    /// By seat, and all different.
    names: Vec<String>,
}

impl Book {
    /// The latest turns, with the secrets of at most this seat, if it is the reader's.
    pub async fn open(seen: &SeenTable, seat: Option<Seat>) -> Result<Self, AppError> {
        Self::open_at(seen, seat, Turns::Latest(TURNS_AT_TABLE)).await
    }

    pub async fn open_at(seen: &SeenTable, seat: Option<Seat>, turns: Turns) -> Result<Self, AppError> {
        let wants_all = query("aspects").is_some_and(|aspects| aspects == "all");
        let aspects_per_holder = if wants_all { usize::MAX } else { ASPECTS_PER_HOLDER };
        let selection = Selection { seat, turns, aspects_per_holder };
        let StoryExcerpt { view, aspects } = service().stories().excerpt(seen, selection).await?;
        Ok(Self { aspects, ..Self::new(view)? })
    }

    pub fn new(view: TableView<StoryView>) -> Result<Self, AppError> {
        let (table, story) = view.split();
        let story = story.ok_or_else(|| refusal!(Conflict, "not-started"))?;
        let mut book = Self { table, aspects: story.position.aspects.clone(), story, names: Vec::new() };
        book.translate(&book.table.options.read()?);
        book.names = names::of_characters(&book.story, &book.table.players);
        Ok(book)
    }

    /// Puts a ready premise and ready characters into the reader's language.
    fn translate(&mut self, options: &StoryOptions) {
        let Some(ready) = ready_premise(options) else { return };
        let StoryView { setup, chronicle, players, .. } = &mut self.story;
        setup.premise.cast = ready.characters.to_vec();
        if options.title.is_none() {
            (setup.premise.title, setup.premise.text) = (ready.title.clone(), ready.text.clone());
        }
        for (persona, player) in chronicle.characters.iter_mut().zip(players) {
            if let (Some(persona), Some(character)) =
                (persona, player.ready.and_then(|at| ready.characters.get(at)))
            {
                persona.character = character.clone();
            }
        }
    }

    pub fn title(&self) -> String {
        self.story.setup.premise.title.clone()
    }

    pub fn address(&self) -> String {
        routes::story(self.table.id)
    }

    pub fn stage(&self) -> Step {
        self.story.position.stage
    }

    /// The scene in play.
    pub fn scene(&self) -> Option<&Scene> {
        let is_in_play =
            |scene: &&Scene| scene.turn == self.story.position.turn && self.stage() != Step::Over;
        self.story.chronicle.scenes.last().filter(is_in_play)
    }

    /// The seats of the characters, those who have left included.
    pub fn cast(&self) -> std::ops::Range<Seat> {
        0..self.story.setup.characters()
    }

    /// The characters who have not left by this turn.
    pub fn remaining(&self, turn: u32) -> Vec<Seat> {
        self.cast().filter(|&seat| !self.has_left(seat, turn)).collect()
    }

    /// The seat of a Narrator who has no character, even if they have left.
    pub fn seated_narrator(&self) -> Option<Seat> {
        Some(self.cast().end).filter(|&seat| seat < self.story.setup.seats)
    }

    /// The player to whom the role has fallen in this turn. Until Tell ends, it depends on who will be opposed.
    pub fn rotating_narrator(&self) -> Option<Seat> {
        let is_settled = self.story.narration == Narrator::Rotating && self.stage() != Step::Tell;
        self.story.position.narrator.filter(|_| is_settled)
    }

    pub fn has_left(&self, seat: Seat, by_turn: u32) -> bool {
        self.story.chronicle.departures.iter().any(|&(leaver, turn)| leaver == seat && turn <= by_turn)
    }

    /// The aspects in play once this turn has ended, or now if it has not, of those that the page lists.
    pub fn holds(&self, turn: u32) -> impl Iterator<Item = &Hold> + Clone {
        self.story.chronicle.holds.iter().filter(move |hold| hold.in_play_after(turn))
    }

    pub fn secrets(&self, seat: Seat) -> Option<&Secrets> {
        self.story.secrets.iter().find(|secrets| secrets.seat == seat)
    }

    pub fn player(&self, seat: Seat) -> String {
        isolated(&self.table.players.get(usize::from(seat)).map(player_name).unwrap_or_default())
    }

    /// The character's name, or the player's until they have one.
    pub fn name(&self, seat: Seat) -> String {
        self.names.get(usize::from(seat)).cloned().unwrap_or_else(|| t!("story-narrator"))
    }

    pub fn names(&self, seats: &[Seat]) -> String {
        Vec::from_iter(seats.iter().map(|&seat| self.name(seat))).join(", ")
    }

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
        let part = match (&passage.entry, opposed) {
            _ if passage.text.is_empty() => return None,
            (Entry::Tell { .. }, Some(seat)) => t!("story-acts-against", name = self.name(seat)),
            (Entry::Tell { .. }, None) => t!("story-acts"),
            (Entry::Answer { aim: Some(_), .. }, _) => t!("story-resists"),
            (Entry::Answer { side, .. }, _) => t!("story-takes-side", side = side.id()),
            (Entry::Reply, _) => t!("story-replies"),
            (Entry::Narration, _) if self.cast().contains(&passage.seat) => {
                return Some((t!("story-narrator"), self.player(passage.seat)));
            }
            _ => String::new(),
        };
        Some((self.name(passage.seat), part))
    }

    /// What a passage does in the game, beside what it tells.
    pub fn note(&self, passage: &Passage) -> Option<String> {
        let name = self.name(passage.seat);
        Some(match &passage.entry {
            Entry::Tell { aim } | Entry::Answer { aim: Some(aim), .. } => t!("story-aim", aim = quoted(aim)),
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
        t!("story-ending", count = winners.len(), names = self.names(winners))
    }
}

pub fn ready_premise(options: &StoryOptions) -> Option<&'static content::sympathia::Premise> {
    content::sympathia::premise(locale(), options.premise.as_deref()?)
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

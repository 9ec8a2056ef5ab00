//! A story as one reader has it.

mod wording;

use protocol::{
    AppError, refusal, routes,
    sympathia::{Secrets, StoryOptions, StoryView},
    tables::{Player, Predecessor, ReadingMark, Seat, TableView},
};
use rules::sympathia::{Aspect, Entry, Hold, Narrator, Passage, Scene, Step};
use service::{
    SeenTable,
    stories::{Selection, StoryExcerpt, Turns},
};
use ui::{
    language::locale,
    request::{query, service},
};

pub use wording::{base, card_name, date, isolated, objection, outcome, phase, quoted};

use super::{
    looks::{self, Look},
    names,
};
use crate::seating::player_name;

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
    /// The passages that the reader may correct now.
    pub correctable: Vec<usize>,
    /// The first passage that the reader has yet to read.
    pub first_unread: Option<usize>,
    predecessors: Vec<Predecessor>,
    /// By seat, and all different.
    names: Vec<String>,
    looks: Vec<Look>,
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
        let StoryExcerpt { view, aspects, correctable } =
            service().stories().excerpt(seen, selection).await?;
        let correctable = if view.cancellation.is_some() { Vec::new() } else { correctable };
        Ok(Self { aspects, correctable, ..Self::new(view, seen.predecessors())? })
    }

    pub fn new(view: TableView<StoryView>, predecessors: Vec<Predecessor>) -> Result<Self, AppError> {
        let (table, story) = view.split();
        let story = story.ok_or_else(|| refusal!(Conflict, "not-started"))?;
        let mut book = Self {
            table,
            aspects: story.position.aspects.clone(),
            story,
            correctable: Vec::new(),
            first_unread: None,
            predecessors,
            names: Vec::new(),
            looks: Vec::new(),
        };
        book.translate(&book.table.options.read()?);
        book.names = names::of_characters(&book.story, &book.table.players);
        book.looks = looks::of_characters(&book.story.chronicle);
        Ok(book)
    }

    /// Whoever has written has read what came before.
    pub fn mark_unread(&mut self, mark: Option<ReadingMark>) {
        let passages = self.story.chronicle.passages();
        let after_own =
            passages.clone().rfind(|passage| self.is_own(passage)).map(|passage| passage.event + 1);
        let from = after_own.max(mark.map(|mark| mark.event as usize));
        let unread = passages
            .filter(|passage| !passage.text.is_empty() && from.is_some_and(|from| passage.event >= from));
        self.first_unread = unread.map(|passage| passage.event).next();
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

    /// The address of the book.
    pub fn address(&self) -> String {
        self.address_with(None)
    }

    pub fn address_with(&self, parameter: Option<(&str, &str)>) -> String {
        with_invitation(routes::story(self.table.id), parameter)
    }

    pub fn table_address(&self) -> String {
        with_invitation(self.table.id.path(), None)
    }

    pub fn options(&self) -> StoryOptions {
        self.table.options.read().unwrap_or_default()
    }

    pub fn look(&self, seat: Seat) -> Look {
        self.looks[seat]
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
        Some(self.cast().end).filter(|&seat| seat < self.story.setup.seats.into())
    }

    /// The player to whom the role has fallen in this turn. Until Tell ends, it depends on who will be opposed.
    pub fn rotating_narrator(&self) -> Option<Seat> {
        let is_settled = self.story.narration == Narrator::Rotating && self.stage() != Step::Tell;
        self.story.position.narrator.filter(|_| is_settled)
    }

    pub fn has_left(&self, seat: Seat, by_turn: u32) -> bool {
        self.story.chronicle.is_away(seat, by_turn)
    }

    /// The aspects in play once this turn has ended, or now if it has not, of those that the page lists.
    pub fn holds(&self, turn: u32) -> impl Iterator<Item = &Hold> + Clone {
        self.story.chronicle.holds.iter().filter(move |hold| hold.in_play_after(turn))
    }

    pub fn secrets(&self, seat: Seat) -> Option<&Secrets> {
        self.story.secrets.iter().find(|secrets| secrets.seat == seat)
    }

    pub fn player(&self, seat: Seat) -> String {
        isolated(&self.table.players.get(seat).map(player_name).unwrap_or_default())
    }

    /// Who had the seat when this event happened.
    pub fn author(&self, seat: Seat, event: usize) -> &Player {
        let earlier = self.predecessors_of(seat).find(|earlier| event < earlier.until as usize);
        earlier.map_or(&self.table.players[seat], |earlier| &earlier.player)
    }

    fn predecessors_of(&self, seat: Seat) -> impl Iterator<Item = &Predecessor> {
        self.predecessors.iter().filter(move |earlier| earlier.player.seat == Some(seat))
    }

    /// All who have had the seat, in order.
    pub fn players(&self, seat: Seat) -> String {
        let earlier = self.predecessors_of(seat).map(|earlier| isolated(&player_name(&earlier.player)));
        let mut names = Vec::from_iter(earlier.chain([self.player(seat)]));
        names.dedup();
        names.join(", ")
    }

    /// Whether the reader did it themselves.
    pub fn is_own(&self, passage: &Passage) -> bool {
        passage.omen.is_none()
            && !matches!(passage.entry, Entry::Missed(_))
            && self.author(passage.seat, passage.event).yours
    }

    /// The character's name, or the player's until they have one.
    pub fn name(&self, seat: Seat) -> String {
        self.names.get(seat).cloned().unwrap_or_else(|| t!("story-narrator"))
    }

    pub fn names(&self, seats: &[Seat]) -> String {
        Vec::from_iter(seats.iter().map(|&seat| self.name(seat))).join(", ")
    }
}

/// A newcomer who came by a link needs its key on every page of the story.
fn with_invitation(path: String, parameter: Option<(&str, &str)>) -> String {
    let invite = query("invite");
    let pairs = parameter.into_iter().chain(invite.as_deref().map(|key| ("invite", key)));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
    if query.is_empty() { path } else { format!("{path}?{query}") }
}

pub fn ready_premise(options: &StoryOptions) -> Option<&'static content::sympathia::Premise> {
    content::sympathia::premise(locale(), options.premise.as_deref()?)
}

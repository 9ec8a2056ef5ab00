//! What the island is told of a desk.

use protocol::{AppError, sympathia::Secrets, tables::TableId};
use rules::sympathia::{Entry, Player, Scene, Seat};
use serde::Serialize;
use service::SeenTable;
use ui::drafts::Draft;

use super::{DeskOwner, entry::Task, form::draft_name, ruling::ruling};
use crate::sympathia::{DeskState, Writer, pages::book::Book};

/// All that a desk's form depends on. While it stays the same, a live update leaves the desk alone.
#[derive(Serialize)]
struct DeskKey<'a> {
    step: u32,
    task: Option<Task>,
    seat: Option<Seat>,
    player: Option<Player>,
    secrets: Option<&'a Secrets>,
    characters_taken: Vec<usize>,
    departures: usize,
    returns: usize,
}

/// The folder of the viewer's drafts for a story.
pub fn drafts(table: TableId) -> Draft {
    Draft::named(&format!("story/{table}"))
}

pub async fn read_desk_state(seen: &SeenTable, asked: Option<Seat>) -> Result<DeskState, AppError> {
    let owner = DeskOwner::asking(&seen.table(), asked);
    let book = Book::open(seen, owner.seat).await?;
    Ok(owner.joining(&book).state(&book))
}

impl DeskOwner {
    pub fn state(self, book: &Book) -> DeskState {
        let tally = book.scene().and_then(|scene| scene.tally.as_ref());
        // At one device, the whole room sees a desk that nobody asked for.
        let writer = self.seat.filter(|&seat| !self.shares_device || book.secrets(seat).is_some());
        DeskState {
            key: self.desk_key(book),
            writer: writer.map(|seat| Writer { seat, received: received(book, seat) }),
            ruling: tally.filter(|_| self.task(book) == Some(Task::Rule)).map(ruling),
        }
    }

    pub(super) fn desk_key(self, book: &Book) -> String {
        let key = DeskKey {
            step: if self.shares_device { book.table.version } else { book.story.step },
            task: self.task(book),
            seat: self.seat,
            player: self.seat.map(|seat| Player {
                is_author: true,
                concludes: false,
                ..book.story.players[seat]
            }),
            secrets: self.seat.and_then(|seat| book.secrets(seat)),
            characters_taken: book.story.players.iter().filter_map(|player| player.ready).collect(),
            departures: book.story.chronicle.departures.len(),
            returns: book.story.chronicle.returns.len(),
        };
        serde_json::to_string(&key).unwrap_or_default()
    }
}

/// The forms that a seat has sent in the scenes at hand. A draft of an earlier one is offered again, and so not lost.
fn received(book: &Book, seat: Seat) -> Vec<String> {
    let chronicle = &book.story.chronicle;
    let persona = chronicle.characters.get(seat).and_then(Option::as_ref);
    let made = persona.and_then(|persona| persona.event).map(|_| (0, Task::Cast));
    let played = chronicle.scenes.iter().flat_map(|scene| tasks(scene, seat).map(|task| (scene.turn, task)));
    let epilogue = book.story.players[seat].wrote_epilogue;
    let epilogue = epilogue.then_some((book.story.position.turn, Task::Epilogue));
    let received = made.into_iter().chain(played).chain(epilogue);
    received.map(|(turn, task)| draft_name(turn, seat, task)).collect()
}

/// The forms that this seat sent in a scene. A changed stake leaves no passage, so it goes with the first.
fn tasks(scene: &Scene, seat: Seat) -> impl Iterator<Item = Task> {
    let own = scene.passages.iter().filter(move |passage| passage.seat == seat);
    own.flat_map(|passage| match passage.entry {
        Entry::Tell { .. } => vec![Task::Tell, Task::Restake],
        Entry::Answer { .. } => vec![Task::Answer, Task::Restake],
        Entry::Reply | Entry::Reword { .. } => vec![Task::Reply],
        Entry::Narration if scene.resolved => vec![Task::Rule],
        Entry::Narration => vec![Task::Narrate],
        _ => Vec::new(),
    })
}

//! Where the reader makes their move, under the last line of the story.

mod character;
mod entry;
mod forecast;
mod form;
mod lesson;
mod notices;
mod out_of_turn;
mod ruling;
mod stake;
mod state;
mod telling;

pub use entry::Entry;
use protocol::{
    routes,
    sympathia::NotebookEntry,
    tables::{Seat, TableKind, TableView},
};
use rules::sympathia::Step;
pub use state::read_desk_state;
use ui::{drafts::unsent, prelude::*, request::query};

use self::{
    character::CharacterForm,
    entry::Task,
    form::{Form, Submit},
    lesson::Lesson,
    notices::WhoRules,
    out_of_turn::{OutOfTurn, Proposal},
    ruling::RulingForm,
    telling::{AnswerForm, EpilogueForm, NarrationForm, ReplyForm, RestakeForm, TellForm},
};
use super::{
    book::{Book, card_name},
    reading::Downloads,
    tarot::{Fan, keywords},
};
use crate::sympathia::Desk;

/// Whose desk it is.
#[derive(Clone, Copy)]
pub struct DeskOwner {
    pub seat: Option<Seat>,
    shares_device: bool,
    /// At one device, a player has asked for this seat.
    has_asked: bool,
}

impl DeskOwner {
    pub fn at(table: &TableView) -> Self {
        Self::asking(table, query("seat").and_then(|seat| seat.parse().ok()))
    }

    /// At one device it is nobody's, until a player asks for their seat.
    fn asking(table: &TableView, asked: Option<Seat>) -> Self {
        let shares_device = table.kind == TableKind::OneDevice && table.is_yours();
        let seat = if shares_device { asked.filter(|&seat| seat < table.seats.into()) } else { table.you };
        Self { seat, shares_device, has_asked: shares_device && seat.is_some() }
    }

    /// A step that needs no hand is offered at one device without asking.
    pub fn joining(self, book: &Book) -> Self {
        let is_public = matches!(book.stage(), Step::Cast | Step::Rule | Step::Narrate);
        Self { seat: self.seat.or(book.table.you.filter(|_| is_public)), ..self }
    }

    fn task(self, book: &Book) -> Option<Task> {
        let seat = self.seat?;
        let has_stake = book.secrets(seat).is_some_and(|secrets| secrets.stake.is_some());
        match (book.stage(), book.table.awaiting.contains(&seat)) {
            (Step::Cast, true) => Some(Task::Cast),
            (Step::Tell, true) => Some(Task::Tell),
            (Step::Answer, true) => Some(Task::Answer),
            (Step::Reply, true) => Some(Task::Reply),
            (Step::Rule, true) => Some(Task::Rule),
            (Step::Narrate, true) => Some(Task::Narrate),
            (Step::Answer | Step::Reply, false) if has_stake => Some(Task::Restake),
            (Step::Over, _) if book.story.may[seat].epilogue => Some(Task::Epilogue),
            _ => None,
        }
    }
}

/// Whose move it is and what is asked, in one line that stays in sight.
#[component]
pub fn Call<'a>(book: &'a Book, owner: DeskOwner) -> AnyView {
    let (step, awaited) = (book.stage(), &book.story.position.awaiting);
    let is_mine = !owner.shares_device && owner.seat.is_some_and(|seat| awaited.contains(&seat));
    let text = match step {
        Step::Over => book.ending(),
        _ if is_mine => t!("story-your-move", step = step.id()),
        _ => t!("story-waiting", step = step.id(), names = book.names(awaited)),
    };
    view! { <a href="#now" class:yours=is_mine>{text}</a> }
}

/// The forms are rendered here, and the island around them only sends them.
#[component]
pub fn StoryDesk<'a>(book: &'a Book, owner: DeskOwner, kept: &'a [NotebookEntry]) -> AnyView {
    let (table, top) = (book.table.id, view! { <DeskTop book owner kept/> });
    view! { <Desk table state=owner.state(book) drafts=state::drafts(table)>{top}</Desk> }
}

#[component]
fn DeskTop<'a>(book: &'a Book, owner: DeskOwner, kept: &'a [NotebookEntry]) -> AnyView {
    let task = owner.task(book);
    let form = owner.seat.zip(task).map(|(seat, task)| Form::new(book, seat, task));
    let saying =
        owner.seat.filter(|&seat| book.story.may[seat].say).map(|seat| Form::new(book, seat, Task::Say));
    let refused = unsent().filter(|_| !form.iter().chain(&saying).any(Form::is_shown_again));
    let form = form.as_ref().zip(task).map(|(form, task)| match task {
        Task::Cast => view! { <CharacterForm form kept/> },
        Task::Tell => view! { <TellForm form/> },
        Task::Answer => view! { <AnswerForm form/> },
        Task::Reply => view! { <ReplyForm form/> },
        Task::Restake => view! { <RestakeForm form/> },
        Task::Rule => view! { <RulingForm form/> },
        Task::Narrate => view! { <NarrationForm form/> },
        _ => view! { <EpilogueForm form/> },
    });
    let is_staking = matches!(task, Some(Task::Tell | Task::Answer | Task::Reply));
    let in_play = owner.seat.filter(|_| book.scene().is_some());
    // Without JavaScript, sending another form would lose what is typed in this one.
    let is_writing = task.is_some_and(|task| task != Task::Restake);
    view! {
        <Proposal book owner/>
        <div id="story-desk" class="stack" data-live=owner.desk_key(book)>
            {refused}
            <WhoRules book owner/>
            <Lesson book task/>
            {form}
            {owner.shares_device.then(|| view! { <HandOver book owner/> })}
        </div>
        <OutOfTurn book owner saying is_idle=!is_writing/>
        <div id="story-hand" class="stack" data-live=owner.desk_key(book)>
            {in_play.filter(|_| !is_staking).map(|seat| view! { <Hand book seat/> })}
            {in_play.map(|seat| view! { <Abstention book seat scripted=is_writing/> })}
            <p class="row story-tools">
                <a class="button small" href=book.address()>{t!("story-read-whole")}</a>
                {(book.stage() == Step::Over).then(|| view! { <Downloads book/> })}
                <a class="button small" href=routes::TAROT>{t!("story-deck")}</a>
            </p>
        </div>
    }
}

/// At one device, a hand shows only when its player asks.
#[component]
fn HandOver<'a>(book: &'a Book, owner: DeskOwner) -> AnyView {
    let path = book.table.id.path();
    if owner.has_asked && book.stage() != Step::Over {
        return view! { <p><a class="button" href=format!("{path}#now")>{t!("story-hide-hand")}</a></p> };
    }
    let link = |seat: Seat| {
        let player = book.story.players[seat];
        let (moves, label) = match book.stage() {
            Step::Over if book.story.may[seat].epilogue => {
                (true, t!("story-epilogue-of", name = book.name(seat)))
            }
            Step::Over => return None,
            Step::Cast if book.cast().contains(&seat) => return None,
            _ if player.left || owner.seat == Some(seat) && !book.cast().contains(&seat) => return None,
            step => {
                let moves =
                    !matches!(step, Step::Rule | Step::Narrate) && book.table.awaiting.contains(&seat);
                (moves, t!("story-show-hand", name = book.name(seat), player = book.player(seat)))
            }
        };
        Some(
            view! { <a class="button" class:primary=moves href=format!("{path}?seat={seat}#now")>{label}</a> },
        )
    };
    let links = Vec::from_iter(book.story.setup.all_seats().filter_map(link));
    (!links.is_empty())
        .then(|| view! { <div class="panel stack"><p>{t!("story-hand-over")}</p><p class="row">{links}</p></div> })
        .into_any()
}

#[component]
fn Hand<'a>(book: &'a Book, seat: Seat) -> AnyView {
    let Some(secrets) = book.secrets(seat).filter(|secrets| !secrets.hand.is_empty()) else {
        return ().into_any();
    };
    let meaning = |&card| view! { <div><dt>{card_name(card)}</dt><dd>{keywords(card)}</dd></div> };
    view! {
        <section class="own-hand">
            <h2>{t!("story-your-hand")}</h2>
            <Fan cards=secrets.hand.clone()/>
            <details id="hand-keywords">
                <summary>{t!("story-hand-keywords")}</summary>
                <dl class="sky-keywords">{secrets.hand.iter().map(meaning).collect_view()}</dl>
            </details>
            <small>{t!("story-hand-secret")}</small>
        </section>
    }
}

#[component]
fn Abstention<'a>(book: &'a Book, seat: Seat, scripted: bool) -> AnyView {
    let player = book.story.players[seat];
    if player.left || book.secrets(seat).is_none() {
        return ().into_any();
    }
    let (task, state, label) = match player.abstains {
        true => (Task::TakePart, t!("story-abstaining"), t!("story-take-part")),
        false => (Task::Abstain, t!("story-abstain-about"), t!("story-abstain")),
    };
    let fields = view! { <small>{state}</small> " " <Submit task label class="link"/> };
    let form = Form::new(book, seat, task).bare(fields);
    view! { <div class="abstention" class:scripted=scripted>{form}</div> }
}

//! The island on a table's page.

mod history;
mod news;
mod playback;
mod practice;
mod sheet;
mod sound;
mod state;
mod turn;

use history::{Announcer, Fold, Recent, Replay};
use playback::Playback;
pub use practice::AskHint;
use sheet::Sheet;
use sound::SoundSwitch;
pub use state::TakeTurn;
use state::{Table, View};
use turn::{Throw, TurnPanel};
use ui::prelude::*;

use super::{
    Board, Choice, Draft,
    coach::Coach,
    log::Log,
    reading::{Reader, ReadingDialog},
    seats::Seats,
    setup::Setup,
};
use crate::astralida::wheel::SkyTable;

#[island]
pub fn AstralidaTable(
    view: View,
    /// What a browser with no JavaScript has picked so far.
    choice: Choice,
    /// The part that such a browser has asked to see unfolded.
    unfolded: Option<String>,
    /// The words of the hint that such a browser has asked for.
    hint: Option<String>,
    is_coached: bool,
    /// What every table has, such as its chat.
    children: Children,
) -> impl IntoView {
    let table = Table::follow(view)?;
    let names = table.names;
    let own_die = Signal::derive(move || table.die.get().filter(|_| table.is_your_turn()));
    let draft = Draft::new(table.position.into(), own_die, choice);
    let reader = Reader::provide();
    let playback = Playback::new(table, draft, reader);
    let coach = is_coached.then(|| Coach::new(draft));
    let sky = Memo::new(move |_| *table.position.read().sky());
    let story = table.setup();
    let is_opening = table.is_opening();
    let is_unfolded = |part: &str| unfolded.as_deref() == Some(part);

    let ceremony = story.clone().filter(|_| is_opening && choice == Choice::default()).map(|story| {
        view! { <div class="ceremony" aria-hidden="true" hidden=move || playback.is_interrupted()><Setup story names/></div> }
    });
    let setup = story.map(|story| {
        view! {
            <Fold part="setup" title=t!("play-setup") open=is_opening || is_unfolded("setup")>
                <Setup story=story.clone() names/>
            </Fold>
        }
    });
    let (log_is_open, sky_is_open) = (is_unfolded("log"), is_unfolded("sky"));
    Some(view! {
        <div
            class="play"
            class:coached=is_coached
            class:practising=table.is_practice()
            class:over=move || table.position.read().is_over()
            data-version=move || table.version()
        >
            <div class="play-board">
                <Board position=playback.position draft played=playback.played/>
                {ceremony}
                <Throw table/>
                <Replay table playback/>
                <SoundSwitch table playback/>
            </div>
            <TurnPanel table draft reader coach hint/>
            <div class="play-seats">
                <div class="play-players">
                    <Sheet class="seats-sheet" label=t!("play-seats-sheet")>
                        <Seats position=playback.position names you=table.you_alone/>
                    </Sheet>
                </div>
                <Recent table/>
            </div>
            <div class="play-more">
                <Fold part="log" title=t!("play-log") open=log_is_open>
                    {dynamic(move || view! { <Log steps=table.steps.get() names/> })}
                </Fold>
                {setup}
                <Fold part="sky" title=t!("play-sky-table") open=sky_is_open><SkyTable sky/></Fold>
                {children()}
            </div>
            <Announcer table/>
            <ReadingDialog reader/>
        </div>
    })
}

use protocol::astralida::SetupStory;
use rules::{astralida::Seat, dice::Die, zodiac::Planet};
use ui::prelude::*;

use super::{Names, die::DieFace, names::SeatName};
use crate::astralida::cards::CardFace;

/// The planet cards that were drawn and the dice thrown for first seat. `--beat` says when each appears.
#[component]
pub fn Setup(story: SetupStory, names: Names) -> impl IntoView {
    let drawn = |(seat, &planet): (Seat, &Planet)| {
        let throw = |(beat, throws): (usize, &Vec<(Seat, u8)>)| {
            let die = Die::new(throws.iter().find(|(thrower, _)| *thrower == seat)?.1)?;
            Some(view! { <span style=format!("--beat:{}", beat + 1)><DieFace die/></span> })
        };
        view! {
            <li style=format!("--index:{seat}")>
                <CardFace card=planet/>
                <SeatName seat names/>
                <span class="setup-dice">{story.throws.iter().enumerate().filter_map(throw).collect_view()}</span>
            </li>
        }
    };
    view! {
        <div class="setup" style=format!("--beat:{}", story.throws.len() + 1)>
            <p>{t!("play-setup-draw")}</p>
            <ul>{story.planets.iter().enumerate().map(drawn).collect_view()}</ul>
            <p class="setup-verdict">{t!("play-setup-first", name = names.isolated(0))}</p>
        </div>
    }
}

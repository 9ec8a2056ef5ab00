//! What a player must know beside whose move it is.

use leptos::prelude::*;
use protocol::tables::{Cancellation, RematchOffer, Status, TableView};

use super::Company;
use crate::seating::names_of;
use crate::ui::time::Countdown;

#[component]
pub(super) fn Notices(company: RwSignal<Company>) -> impl IntoView {
    let sentences = Memo::new(move |_| {
        let Company { table, rematch, is_paused, .. } = &*company.read();
        let called_off = table.why_called_off().map(|why| t!("called-off-why", why = why));
        let paused = is_paused.then(|| t!("table-paused"));
        let all = [paused, missed_deadline(table), called_off, rematch.as_ref().and_then(rematch_news)];
        Vec::from_iter(all.into_iter().flatten())
    });
    view! {
        <div class="table-notices" role="status">
            {move || gathering(&company.read().table)}
            {move || sentences.get().into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
        </div>
    }
}

fn gathering(table: &TableView) -> Option<AnyView> {
    let deadline = table.expires_at.filter(|_| table.status == Status::Playing)?;
    let absent = Vec::from_iter(table.players.iter().filter(|player| player.yet_to_come));
    let (text, now) = (t!("table-gathering", names = names_of(absent)), table.now);
    Some(view! { <p>{text} " " <Countdown deadline now/></p> }.into_any())
}

fn missed_deadline(table: &TableView) -> Option<String> {
    let player = table.your_player()?;
    let left =
        player.misses_left.filter(|&left| left == 0 || table.status == Status::Playing && !player.left)?;
    let played = table.played_for_you.iter().cloned();
    Some(Vec::from_iter(played.chain([t!("missed-left", count = left)])).join(" "))
}

/// Who has offered the rematch, who is still to answer, and who has declined.
pub fn rematch_news(offer: &RematchOffer) -> Option<String> {
    let (offerer, names) = (offer.offered_by.as_ref(), names_of(&offer.offered_by));
    let is_yours = u8::from(offerer.is_some_and(|player| player.yours));
    let state = match (offer.status, offer.cancellation) {
        (Status::Open, _) => Some(t!("rematch-offered", name = names, yours = is_yours)),
        (Status::Playing, _) => Some(t!("rematch-begun")),
        (Status::Over, None | Some(Cancellation::Declined)) => None,
        (Status::Over, Some(why)) => Some(t!("rematch-ended", why = why.id())),
    };
    let others = Vec::from_iter(offer.yet_to_answer.iter().filter(|player| !player.yours));
    let waiting = (!others.is_empty()).then(|| t!("rematch-waiting", names = names_of(others)));
    let declined =
        (!offer.declined.is_empty()).then(|| t!("rematch-declined", names = names_of(&offer.declined)));
    let sentences = Vec::from_iter([state, waiting, declined].into_iter().flatten());
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

use leptos::{
    ev::SubmitEvent,
    html::{Details, Section},
    server_fn::ServerFn,
};
use protocol::ErrorKind;
use rules::astralida::Turn;
use ui::{
    forms::{PostForm, pressed_button, refusal_of},
    language::locale,
    prelude::*,
};

use super::{
    news::News,
    practice::Practice,
    sheet::{self, Sheet},
    state::{Table, TakeTurn},
};
use crate::astralida::{
    Draft, TurnChooser,
    coach::{Coach, CoachNote},
    die::DieFace,
    reading::Reader,
    score::Score,
};

/// Whose turn it is and what they threw; the choices, if it is the viewer's; the score, once it is nobody's.
#[component]
pub fn TurnPanel(
    table: Table,
    draft: Draft,
    reader: Reader,
    coach: Option<Coach>,
    hint: Option<String>,
) -> impl IntoView {
    let (names, panel, switch) = (table.names, NodeRef::<Section>::new(), NodeRef::<Details>::new());
    let play = Action::new(move |&turn: &Turn| {
        let won = draft.outcome.get_untracked().and_then(|outcome| Some(outcome.worked?.card()));
        let is_new = won.zip(table.collection.get_untracked()).is_some_and(|(card, had)| !had.contains(card));
        async move {
            if let Err(error) = table.play(turn).await {
                if error.kind == ErrorKind::Conflict {
                    _ = table.refresh().await;
                }
                return Err(error);
            }
            return_to(panel);
            if let Some(card) = won {
                reader.open(card, Some(if is_new { t!("play-won-new") } else { t!("play-won") }));
            }
            Ok(())
        }
    });
    let (busy, refusal) = (play.pending(), refusal_of(play));
    let confirm = move |event: SubmitEvent| {
        event.prevent_default();
        let is_confirmed = pressed_button(&event).is_some() && !busy.get_untracked();
        if let Some(turn) = untrack(|| draft.turn().filter(|_| is_confirmed)) {
            sheet::close(switch);
            if !coach.is_some_and(Coach::objects) {
                play.clear();
                play.dispatch(turn);
            }
        }
    };

    let why = Signal::derive(move || refusal.get().map(|error| error.message(locale())));
    let is_yours = Memo::new(move |_| draft.outcome.read().is_some());
    let form = move || {
        is_yours.get().then(|| {
            view! {
                <PostForm action=TakeTurn::PATH attr:action=table.id.path() on:submit=confirm>
                    <input type="hidden" name="table" value=table.id.to_string()/>
                    <input type="hidden" name="version" value=move || table.version()/>
                    <TurnChooser draft names collection=table.collection busy refusal=why/>
                </PostForm>
            }
        })
    };
    let score = move || {
        let position = table.position.get();
        position.is_over().then(|| view! { <Score position names you=table.you_alone.get() is_called_off=table.is_called_off()/> })
    };
    // The turn may have passed meanwhile, and taken the chooser with it.
    let refused = move || {
        why.get().filter(|_| !is_yours.get()).map(|why| view! { <p class="notice refusal">{why}</p> })
    };
    view! {
        <section
            class="play-turn panel"
            class:yours=is_yours
            class:chosen=draft.is_whole
            data-seat=move || table.you.get()
            node_ref=panel
            tabindex="-1"
            aria-label=t!("play-turn")
        >
            <Sheet class="turn-sheet" label=t!("play-details") switch>
                <Heading table/>
                <News table/>
                {coach.map(|coach| view! { <CoachNote coach on_dismiss=move |()| return_to(panel)/> })}
                {table.is_practice().then(|| view! { <Practice table draft hint/> })}
                {dynamic(form)}
            </Sheet>
            {table.is_cut_short().then(|| view! { <p>{t!("review-cut-short")}</p> })}
            <div class="play-refusal" role="alert">{dynamic(refused)}</div>
            {dynamic(score)}
        </section>
    }
}

#[component]
fn Heading(table: Table) -> impl IntoView {
    let mover = Memo::new(move |_| table.die.get().and(table.position.read().to_move()));
    dynamic(move || {
        let seat = mover.get()?;
        let title = move || match table.you_alone.get() == Some(seat) {
            true => t!("play-your-turn"),
            false => t!("play-turn-of", name = table.names.isolated(seat)),
        };
        Some(view! { <header class="turn-heading"><Throw table/><h2>{dynamic(title)}</h2></header> })
    })
}

/// The die of the seat to move.
#[component]
pub fn Throw(table: Table) -> impl IntoView {
    let moment = move || {
        let position = table.position.read();
        Some((position.round(), position.to_move()?, table.die.get()?))
    };
    // Keyed, so that the die is seen to be thrown for each turn.
    keyed(moment, |&(round, seat, _)| (round, seat), |(.., die)| view! { <DieFace die/> })
}

/// The controls that had the focus are gone or reset. On a phone, the wheel also comes back into view.
fn return_to(panel: NodeRef<Section>) {
    if let Some(panel) = panel.get_untracked() {
        _ = panel.focus();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

//! A card turned over to be read, without leaving the table.

use leptos::{ev::MouseEvent, html::Dialog};
use protocol::AppError;
use rules::astralida::Card;
use ui::prelude::*;

use crate::astralida::cards::{self, CardReading};

/// A card's title and text, and whether it is an aspect of the viewer's own birth chart.
#[server(prefix = "/action", endpoint = "card-text")]
async fn card_text(card: Card) -> Result<(String, String, bool), AppError> {
    let printed = content::cards::aspect(ui::language::locale(), card);
    let own_sky = match ui::request::viewer() {
        Some(me) => ui::request::service().charts().own_cards(&me).await?.unwrap_or_default(),
        None => Vec::new(),
    };
    Ok((printed.title.clone(), printed.text.clone(), own_sky.contains(&card.into())))
}

#[derive(Clone)]
struct Shown {
    card: Card,
    heading: Option<String>,
    title: String,
    text: String,
    is_own: bool,
}

/// Opens cards in the nearest [`ReadingDialog`].
#[derive(Clone, Copy)]
pub struct Reader(Action<(Card, Option<String>), Shown>);

impl Reader {
    pub fn provide() -> Self {
        let reader =
            Self(Action::new(|(card, heading): &(Card, Option<String>)| read(*card, heading.clone())));
        provide_context(reader);
        reader
    }

    pub fn is_open(self) -> bool {
        self.0.pending().get() || self.0.value().read().is_some()
    }

    pub fn open(self, card: Card, heading: Option<String>) {
        self.0.dispatch((card, heading));
    }
}

async fn read(card: Card, heading: Option<String>) -> Shown {
    let failure = |error: AppError| (String::new(), error.message(ui::language::locale()), false);
    let (title, text, is_own) = card_text(card).await.unwrap_or_else(failure);
    Shown { card, heading, title, text, is_own }
}

#[component]
pub fn ReadingDialog(reader: Reader) -> impl IntoView {
    let (dialog, shown) = (NodeRef::<Dialog>::new(), reader.0.value());
    effect(move || {
        if let Some(dialog) = dialog.get().filter(|_| shown.read().is_some()) {
            _ = dialog.show_modal();
            // Focusing the button has scrolled a long card past its picture.
            dialog.set_scroll_top(0);
        }
    });
    let content = move || {
        let Shown { card, heading, title, text, is_own } = shown.get()?;
        Some(view! {
            {heading.map(|heading| view! { <p class="eyebrow">{heading}</p> })}
            {is_own.then(|| view! { <p class="notice">{t!("natal-own-card")}</p> })}
            <CardReading card title text/>
        })
    };
    view! {
        <dialog class="card-dialog" node_ref=dialog aria-label=t!("play-card") aria-describedby="card-read" on:close=move |_| reader.0.clear()>
            <div class="stack" id="card-read">{dynamic(content)}</div>
            <form method="dialog"><button class="primary" autofocus>{t!("play-close")}</button></form>
        </dialog>
    }
}

/// A link to a card's page, which opens the card in place where there is a [`Reader`].
#[component]
pub fn CardLink(card: Card, children: Children) -> impl IntoView {
    let reader = use_context::<Reader>();
    let read = move |event: MouseEvent| {
        if let Some(reader) = reader.filter(|_| !(event.ctrl_key() || event.meta_key() || event.shift_key()))
        {
            event.prevent_default();
            reader.open(card, None);
        }
    };
    view! { <a href=cards::address(card) on:click=read>{children()}</a> }
}

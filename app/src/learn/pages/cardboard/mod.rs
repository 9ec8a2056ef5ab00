//! Astralida to print and cut out, from the site's own artwork and texts. A sheet fits both A4 and Letter.

mod board;
mod cards;
mod leaflet;
mod money;

use leptos_meta::Title;
use protocol::{refusal, routes};
use ui::{load::load, prelude::*, request::path_parameter};

use crate::sympathia::PrintButton;

const PAPERS: [(&str, &str); 2] = [("a4", "A4"), ("letter", "Letter")];

pub fn cardboard_page() -> AnyView {
    let paper = |(id, name): (&str, &str)| {
        view! { <a class="button primary" href=routes::cardboard_sheets(id)>{t!("cardboard-open", paper = name)}</a> }
    };
    view! {
        <Title text=t!("cardboard-title")/>
        <div class="page reading">
            <h1>{t!("cardboard-title")}</h1>
            <p class="prose">{t!("cardboard-lead")}</p>
            <p class="row">{PAPERS.map(paper)}</p>
            <h2>{t!("cardboard-making")}</h2>
            <ol class="prose">
                <li>{how_to_print()}</li>
                <li>{t!("cardboard-rings-how")}</li>
                <li>{t!("cardboard-gauge-how")}</li>
                <li>{t!("cardboard-tokens-how")}</li>
                <li>{t!("cardboard-also")}</li>
            </ol>
        </div>
    }
}

fn how_to_print() -> String {
    t!("cardboard-print-how", last = leaflet::PAGES + cards::PAGES)
}

/// The two-sided pages come first, and each side falls on the right one.
pub fn sheets_page() -> AnyView {
    let paper = path_parameter::<String>("paper");
    load(async move {
        let paper = Some(paper?).filter(|paper| PAPERS.iter().any(|(id, _)| id == paper));
        let paper = paper.ok_or_else(|| refusal!(NotFound, "not-found"))?;
        let sheets =
            [leaflet::sheets(), cards::sheets(), board::sheets(), money::sheets()].into_iter().flatten();
        let sheets = sheets.map(|sheet| view! { <section class="leaf">{sheet}</section> }).collect_view();
        Ok(view! {
            <Title text=t!("cardboard-title")/>
            <header class="page reading cardboard-head">
                <div class="row spread"><h1>{t!("cardboard-title")}</h1><PrintButton label=t!("cardboard-print")/></div>
                <p>{how_to_print()}</p>
            </header>
            <div class="cardboard" data-paper=paper tabindex="0" role="region" aria-label=t!("cardboard-title")>{sheets}</div>
        })
    })
}

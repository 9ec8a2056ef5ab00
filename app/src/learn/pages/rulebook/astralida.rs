use content::rulebook::{self, Chapter};
use protocol::routes;
use rules::{
    astralida::AspectKind,
    zodiac::{
        Dignity,
        Planet::{self, Jupiter, Mars, Mercury, Moon, Neptune, Saturn, Sun},
        Sign,
    },
};
use ui::{
    glyphs::Glyph,
    language::locale,
    prelude::*,
    words::{self, Explained, Term},
};

use super::Book;
use crate::learn::pages::diagram::{Diagram, Sketch};

#[component]
pub fn AstralidaRulesPage() -> impl IntoView {
    view! {
        <Book book=rulebook::astralida(locale()) illustrate>
            <p class="row">
                <a class="button primary" href=routes::LEARN>{t!("learn-title")}</a>
                <a class="button" href=routes::BOARD>{t!("free-board-title")}</a>
                <a class="button" href=routes::CARDBOARD>{t!("cardboard-title")}</a>
            </p>
        </Book>
    }
}

fn illustrate(chapter: &Chapter) -> Option<AnyView> {
    let caption = chapter.caption.clone();
    let diagram = |sketch, apex| view! { <Diagram sketch caption=caption.clone() apex/> };
    Some(match chapter.id.as_str() {
        "wheel" => {
            diagram(Sketch::of(Planet::ALL.into_iter().zip([4, 17, 30, 9, 33, 24, 2, 11, 20, 28])), None)
        }
        "strength" => view! { <Strengths caption=caption.clone()/> },
        "aspects" => {
            let sketch =
                Sketch::of([(Sun, 25), (Moon, 19), (Mars, 34), (Jupiter, 1), (Saturn, 7), (Neptune, 25)]);
            view! { <Aspects/>{diagram(sketch.turned_to(18), Some(Sun))} }
        }
        "doubling" => diagram(Sketch::of([(Mars, 0), (Jupiter, 24)]).turned_to(15), Some(Mars)),
        "exile" => {
            let mut sketch = Sketch::of([(Mars, 19), (Saturn, 28), (Mercury, 7)]);
            sketch.sky.flipped = sketch.sky.flipped.with(Mars);
            diagram(sketch, Some(Mars))
        }
        _ => return None,
    })
}

#[component]
fn Strengths(caption: String) -> impl IntoView {
    let heading = |term: Term| {
        view! { <a href=term.key() data-term=term.key() aria-label=term.name()>{term.symbol().map(|of| view! { <Glyph of/> })}</a> }
    };
    let cell = |dignity: Dignity| {
        let mark = match dignity {
            Dignity::Exile => "×".to_owned(),
            Dignity::Peregrine => "·".to_owned(),
            _ => dignity.strength().to_string(),
        };
        view! {
            <td data-dignity=dignity.id() data-term=Term::Dignity(dignity).key()>
                <span aria-hidden="true">{mark}</span>
                <span class="visually-hidden">{format!("{}, {}", dignity.strength(), words::dignity(dignity))}</span>
            </td>
        }
    };
    let row = |sign: Sign| {
        view! { <tr><th scope="row">{heading(Term::Sign(sign))}</th>{Planet::ALL.map(|planet| cell(planet.dignity(sign)))}</tr> }
    };
    view! {
        <table class="strengths">
            <caption>{caption}</caption>
            <thead><tr><td></td>{Planet::ALL.map(|planet| view! { <th scope="col">{heading(Term::Planet(planet))}</th> })}</tr></thead>
            <tbody>{Sign::ALL.map(row)}</tbody>
        </table>
    }
}

#[component]
pub fn Aspects() -> impl IntoView {
    let row = |kind: AspectKind| {
        let character = match kind {
            AspectKind::Conjunction => t!("rules-by-nature"),
            _ => t!("rules-character", character = kind.character(Sun, Moon).id()),
        };
        view! {
            <tr>
                <th scope="row"><Explained term=Term::Aspect(kind)/><small>{character}</small></th>
                <td>{kind.cells_apart()}</td>
                <td>{if kind.squares_the_sum() { "(a + b)²" } else { "2 × (a + b)" }}</td>
            </tr>
        }
    };
    view! {
        <table class="aspect-kinds">
            <thead>
                <tr>
                    <th scope="col">{t!("rules-aspect")}</th>
                    <th scope="col">{t!("rules-apart")}</th>
                    <th scope="col">{t!("rules-base")}</th>
                </tr>
            </thead>
            <tbody>{AspectKind::ALL.map(row)}</tbody>
        </table>
    }
}

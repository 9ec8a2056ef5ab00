use leptos_meta::{Meta, Title};
use protocol::{refusal, routes};
use rules::zodiac::{Dignity, Planet, Sign};
use ui::{
    load::load,
    prelude::*,
    request::path_parameter,
    words::{self, Explained, Term},
};

use super::shelf::{Item, Shelf};
use crate::{
    astralida::wheel::Explainer,
    learn::pages::diagram::{Diagram, Sketch},
};

#[component]
pub fn EntryPage() -> impl IntoView {
    let (folder, id) = (path_parameter::<String>("shelf"), path_parameter::<String>("id"));
    load(async move {
        let path = routes::glossary_entry(&folder?, &id?);
        let on = |shelf: Shelf| {
            shelf.items().into_iter().find(|(term, _)| term.key() == path).map(|item| (shelf, item))
        };
        let (shelf, item) =
            Shelf::ALL.into_iter().find_map(on).ok_or_else(|| refusal!(NotFound, "not-found"))?;
        Ok(view! { <Article shelf item/> })
    })
}

#[component]
fn Article(shelf: Shelf, item: Item) -> impl IntoView {
    let (term, entry) = item;
    let neighbour = |(other, _): Item| {
        view! { <a class="button small" href=other.key() aria-current=(other == term).then_some("page")>{other.name()}</a> }
    };
    view! {
        <Title text=entry.title.clone()/>
        <Meta name="description" content=entry.gist.clone()/>
        <div class="page">
            <article class="entry">
                <div class="stack">
                    <a class="eyebrow" href=format!("{}#{}", routes::GLOSSARY, shelf.id())>{shelf.title()}</a>
                    <h1>{entry.title.clone()}</h1>
                    <div class="prose">
                        <p class="gist">{entry.gist.clone()}</p>
                        {entry.paragraphs.iter().map(|text| view! { <p>{text.clone()}</p> }).collect_view()}
                    </div>
                    <dl class="facts">{facts(term)}</dl>
                </div>
                {diagram(term)}
            </article>
            <nav class="row" aria-label=shelf.title()>{shelf.items().into_iter().map(neighbour).collect_view()}</nav>
        </div>
        <Explainer/>
    }
}

/// A line of a `<dl>`, which is left out if it has no terms.
#[component]
pub fn Fact(label: String, terms: Vec<Term>) -> impl IntoView {
    (!terms.is_empty()).then(|| {
        let links = terms.into_iter().map(|term| view! { <Explained term/> }).collect_view();
        view! { <div><dt>{label}</dt><dd>{links}</dd></div> }
    })
}

/// "6 · domicile".
pub fn dignity_label(dignity: Dignity) -> String {
    format!("{} · {}", dignity.strength(), words::dignity(dignity))
}

/// What the board prints about it.
fn facts(term: Term) -> Vec<AnyView> {
    let fact = |label, terms| view! { <Fact label terms/> };
    let planets = |sign: Sign, dignity| sign.planets(dignity).iter().map(Term::Planet).collect();
    match term {
        Term::Sign(sign) => {
            Dignity::ALL.into_iter().rev().map(|it| fact(dignity_label(it), planets(sign, it))).collect()
        }
        Term::House(house) => [Dignity::Domicile, Dignity::Exile]
            .map(|it| fact(words::dignity(it), planets(house.sign(), it)))
            .into(),
        Term::Dignity(dignity) => {
            Planet::ALL.map(|it| fact(words::planet(it), signs(it, dignity).map(Term::Sign).collect())).into()
        }
        Term::Aspect(_) | Term::Planet(_) => Vec::new(),
    }
}

fn signs(planet: Planet, dignity: Dignity) -> impl Iterator<Item = Sign> {
    Sign::ALL.into_iter().filter(move |&sign| planet.dignity(sign) == dignity)
}

fn diagram(term: Term) -> Option<AnyView> {
    let middle = |sign: Sign| sign.first_cell().index() + 1;
    let at_home = |sign: Sign| Sketch::of(sign.planets(Dignity::Domicile).iter().zip(middle(sign)..));
    let (sketch, caption, apex, lit) = match term {
        Term::Planet(_) => return None,
        Term::Sign(sign) => {
            (at_home(sign), t!("glossary-sign", element = sign.element().id()), None, Some(sign))
        }
        Term::House(house) => (at_home(house.sign()), t!("glossary-house"), None, Some(house.sign())),
        Term::Aspect(kind) => {
            let (sun, apart) = (middle(Sign::Leo), kind.cells_apart());
            let sketch = Sketch::of([(Planet::Sun, sun), (Planet::Jupiter, sun + usize::from(apart))]);
            (
                sketch,
                t!("glossary-aspect", cells = apart, degrees = 10 * u32::from(apart)),
                Some(Planet::Sun),
                None,
            )
        }
        Term::Dignity(dignity) => {
            let place = |planet| signs(planet, dignity).next().map(|sign| (planet, middle(sign)));
            (Sketch::of(Planet::ALL.into_iter().filter_map(place)), t!("glossary-dignity"), None, None)
        }
    };
    Some(view! { <Diagram sketch caption apex lit/> })
}

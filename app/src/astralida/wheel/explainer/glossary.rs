//! What the notes say: a line of the tradition, and the facts that the board prints.

use rules::{
    astralida::AspectKind,
    zodiac::{Dignity, House, Planet, PlanetSet, Sign},
};
use ui::{
    language::locale,
    words::{self, Notion, Term},
};

use super::Explanation;

pub fn all() -> Vec<Explanation> {
    let terms = (Planet::ALL.map(Term::Planet).into_iter())
        .chain(Sign::ALL.map(Term::Sign))
        .chain(House::ALL.map(Term::House))
        .chain(AspectKind::ALL.map(Term::Aspect))
        .chain(Dignity::ALL.map(Term::Dignity));
    terms.map(explain).chain(Notion::ALL.map(explain_notion)).collect()
}

fn explain_notion(notion: Notion) -> Explanation {
    let (title, gist) =
        (t!("wheel-notion", notion = notion.id()), t!("wheel-notion-gist", notion = notion.id()));
    Explanation { key: notion.key(), title, gist, facts: Vec::new() }
}

fn explain(term: Term) -> Explanation {
    let locale = locale();
    let (gist, facts) = match term {
        Term::Planet(planet) => (&content::cards::planet(locale, planet).title, planet_facts(planet)),
        Term::Sign(sign) => (&content::glossary::sign(locale, sign).gist, sign_facts(sign)),
        Term::House(house) => (&content::glossary::house(locale, house).gist, house_facts(house)),
        Term::Aspect(kind) => (&content::glossary::aspect(locale, kind).gist, aspect_facts(kind)),
        Term::Dignity(dignity) => (
            &content::glossary::dignity(locale, dignity).gist,
            vec![t!("wheel-fact-strength", strength = dignity.strength())],
        ),
    };
    Explanation { key: term.key(), title: term.name(), gist: gist.clone(), facts }
}

fn planet_facts(planet: Planet) -> Vec<String> {
    let places = |dignity| {
        let houses = House::ALL.into_iter().filter(|house| planet.dignity(house.sign()) == dignity);
        let places: Vec<String> =
            houses.flat_map(|house| [words::sign(house.sign()), words::house(house)]).collect();
        fact(dignity, places.join(", "))
    };
    vec![
        t!("wheel-fact-nature", nature = words::nature(planet.nature())),
        places(Dignity::Domicile),
        places(Dignity::Exile),
    ]
}

fn sign_facts(sign: Sign) -> Vec<String> {
    let dignities = Dignity::ALL.into_iter().rev().filter(|&dignity| !sign.planets(dignity).is_empty());
    let strengths = dignities
        .map(|dignity| format!("{} · {}", dignity.strength(), fact(dignity, names(sign.planets(dignity)))));
    [t!("wheel-fact-element", element = words::element(sign.element()))]
        .into_iter()
        .chain(strengths)
        .collect()
}

fn house_facts(house: House) -> Vec<String> {
    [Dignity::Domicile, Dignity::Exile]
        .map(|dignity| fact(dignity, names(house.sign().planets(dignity))))
        .to_vec()
}

fn aspect_facts(kind: AspectKind) -> Vec<String> {
    let base = if kind.squares_the_sum() { t!("wheel-fact-squared") } else { t!("wheel-fact-doubled") };
    vec![t!("wheel-fact-apart", cells = kind.cells_apart()), base]
}

fn fact(dignity: Dignity, list: String) -> String {
    t!("wheel-fact-dignity", dignity = words::dignity(dignity), list = list)
}

fn names(planets: PlanetSet) -> String {
    planets.iter().map(words::planet).collect::<Vec<_>>().join(", ")
}

//! The reading: the Sun, the Moon and the ascendant, the tightest aspects, and then the rest.

use protocol::{charts::HouseSystem, routes};
use rules::zodiac::{House, Planet, Sign};
use service::charts::{Chart, Houses};
use ui::{
    glyphs::Glyph,
    language::locale,
    prelude::*,
    words::{self, Explained, Term},
};

use super::{
    cards::cards,
    figures::{Longitude, figures},
    keeping::keeping,
    subject::{BIRTH_FORM, Subject},
    wheel,
    wording::sign_at,
};
use crate::{astralida::pages::PlayFromSky, learn::pages::real_sky::ingress_line};

pub fn reading(subject: &Subject) -> AnyView {
    let chart = &subject.chart;
    let (wheel, systems, keeping, figures) =
        (wheel::alone(chart), systems(subject), keeping(subject), figures(chart));
    let [sun, moon, others @ ..] = Planet::ALL.map(|planet| placement(chart, planet));
    let (ascendant, cards, cells) = (chart.houses.map(ascendant), cards(&chart.aspects, None), chart.cells());
    view! {
        <div class="natal-top">
            <div class="stack natal-wheel">{wheel}{systems}</div>
            <section class="stack">
                <h2 class="visually-hidden">{t!("natal-first")}</h2>
                <small>{t!("natal-tradition")}</small>
                {sun}{moon}{ascendant}
            </section>
        </div>
        <section class="stack natal-long"><h2>{t!("natal-tightest")}</h2>{cards}</section>
        <section class="stack natal-long"><h2>{t!("natal-others")}</h2><div class="grid natal-planets">{others}</div></section>
        {figures}
        <div class="grid natal-long natal-next">
            <section class="stack panel">
                <h2>{t!("natal-board")}</h2>
                <ul class="natal-differences">
                    <li>{t!("natal-board-cells")}</li>
                    <li>{t!("natal-board-orbs")}</li>
                    <li>{t!("natal-board-houses")}</li>
                    <li>{t!("natal-board-dignities")}</li>
                </ul>
                <PlayFromSky cells/>
            </section>
            <section class="stack panel">
                <h2>{t!("natal-keep")}</h2>
                {keeping}
                <p class="row">
                    <button form=BIRTH_FORM formaction=routes::CHART_FILE>{t!("natal-download")}</button>
                    <small>{t!("natal-prints")}</small>
                </p>
            </section>
        </div>
    }
}

/// The choice of houses, or why there is less of one.
fn systems(subject: &Subject) -> AnyView {
    let Some(houses) = subject.chart.houses else {
        return view! { <p class="notice">{t!("natal-without-time")}</p> };
    };
    let is_polar = houses.angles.placidus().is_none();
    let offered = HouseSystem::ALL.iter().filter(|&&system| system != HouseSystem::Placidus || !is_polar);
    let link = |&system: &HouseSystem| {
        let label = t!("natal-system", system = system.id());
        subject.link(&format!("houses={}", system.id()), label, system == subject.chart.birth.houses)
    };
    let links = offered.map(link).collect_view();
    view! {
        {is_polar.then(|| view! { <p class="notice">{t!("error-placidus-undefined")}</p> })}
        <nav class="row natal-switch natal-systems" aria-label=t!("natal-houses")><small>{t!("natal-houses")}</small>{links}</nav>
    }
}

/// A planet that changed sign on a day of unknown hour is read in both.
fn placement(chart: &Chart, planet: Planet) -> AnyView {
    let position = chart.planets[planet];
    let text = |sign| view! { <p class="natal-text">{content::readings::planet_in_sign(locale(), planet, sign)}</p> };
    let dignity = |sign: Sign| view! { <Explained term=Term::Dignity(planet.dignity(sign))/> };
    let (title, body) = match chart.ingress_of(planet) {
        Some(ingress) => {
            let time = chart.moment.local_time(ingress.at);
            let change = ingress_line(ingress, &format!("{:02}:{:02}", time.hour(), time.minute()));
            let readings = [ingress.from, ingress.to].map(|sign| {
                view! { <p class="natal-facts"><Explained term=Term::Sign(sign)/>{dignity(sign)}</p>{text(sign)} }
            });
            let title = t!(
                "natal-either",
                first = words::planet_in_sign(planet, ingress.from),
                sign = ingress.to.id()
            );
            (title, view! { <p class="natal-change">{change}</p>{readings} })
        }
        None => {
            let (sign, house) = (position.sign(), chart.house_of(planet).map(sphere));
            let body = view! {
                <p class="natal-facts">
                    <span><Longitude longitude=position.longitude/></span>
                    {dignity(sign)}
                    {position.is_retrograde().then(|| view! { <span>{t!("natal-retrograde")}</span> })}
                </p>
                {text(sign)}
                {house}
            };
            (words::planet_in_sign(planet, sign), body.into_any())
        }
    };
    view! { <article class="natal-placement"><h3><Glyph of=planet/>{title}</h3>{body}</article> }
}

fn sphere(house: House) -> AnyView {
    let gist = content::glossary::house(locale(), house).gist.as_str();
    view! { <p class="natal-facts"><span><Explained term=Term::House(house)/>" · "{gist}</span></p> }
}

fn ascendant(houses: Houses) -> AnyView {
    let longitude = houses.angles.ascendant;
    let sign = sign_at(longitude);
    view! {
        <article class="natal-placement">
            <h3><Glyph of=sign/>{t!("natal-ascendant-in", sign = sign.id())}</h3>
            <p class="natal-facts"><span><Longitude longitude/></span><span>{t!("natal-ascendant-gist")}</span></p>
            <p class="natal-text">{content::readings::ascendant_in_sign(locale(), sign)}</p>
        </article>
    }
}

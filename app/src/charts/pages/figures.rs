//! The wheel's twin in tables: planets, cusps and aspects.

use rules::{
    astralida::AspectKind,
    zodiac::{House, Planet},
};
use service::charts::{Chart, Houses};
use sky::aspects::{self, Aspect};
use ui::{
    prelude::*,
    words::{self, Explained, Term},
};

use super::wording::{arc_text, sign_at};

pub fn figures(chart: &Chart) -> AnyView {
    let (planets, houses, aspects) = (planets(chart), chart.houses.map(cusps), aspect_table(&chart.aspects));
    let orbs =
        AspectKind::ALL.map(|kind| format!("{} {}°", words::aspect(kind), aspects::orb(kind))).join(", ");
    view! {
        <section class="stack natal-figures">
            <h2>{t!("natal-figures")}</h2>
            <div class="natal-tables">{planets}{houses}{aspects}</div>
            <small>{t!("natal-orbs", orbs = orbs)}" "{t!("natal-retrograde-key")}</small>
        </section>
    }
}

#[component]
pub fn Longitude(longitude: f64) -> impl IntoView {
    view! { <Explained term=Term::Sign(sign_at(longitude))/>" "{arc_text(longitude % 30.0)} }
}

fn planets(chart: &Chart) -> AnyView {
    let row = |planet: Planet| {
        let position = chart.planets[planet];
        let retrograde =
            position.is_retrograde().then(|| view! { " "<abbr title=t!("natal-retrograde")>"R"</abbr> });
        let house = chart.house_of(planet).map(
            |house| view! { <td><Explained term=Term::House(house) text=house.numeral().to_owned()/></td> },
        );
        let signs =
            chart.ingress_of(planet).map_or(vec![position.sign()], |ingress| vec![ingress.from, ingress.to]);
        let place = match signs[..] {
            [from, to] => {
                view! { <Explained term=Term::Sign(from)/>" → "<Explained term=Term::Sign(to)/> }
            }
            _ => view! { <Longitude longitude=position.longitude/> },
        };
        let dignities = signs.into_iter().enumerate().map(|(index, sign)| {
            view! { {(index > 0).then_some(" → ")}<Explained term=Term::Dignity(planet.dignity(sign))/> }
        });
        let dignities = dignities.collect_view();
        view! { <tr><th scope="row"><Explained term=Term::Planet(planet)/></th><td>{place}{retrograde}</td>{house}<td>{dignities}</td></tr> }
    };
    let (rows, has_houses) = (Planet::ALL.map(row), chart.houses.is_some());
    view! {
        <table>
            <thead>
                <tr>
                    <th scope="col">{t!("wheel-planet")}</th>
                    <th scope="col">{t!("wheel-place")}</th>
                    {has_houses.then(|| view! { <th scope="col">{t!("natal-house")}</th> })}
                    <th scope="col">{t!("natal-dignity")}</th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

fn cusps(Houses { angles, cusps }: Houses) -> AnyView {
    let row = |name: AnyView, longitude: f64| view! { <tr><th scope="row">{name}</th><td><Longitude longitude/></td></tr> };
    let axes = [(t!("natal-ascendant"), angles.ascendant), (t!("natal-midheaven"), angles.midheaven)];
    let axes = axes.map(|(name, longitude)| row(name.into_any(), longitude));
    let houses =
        House::ALL.map(|house| row(view! { <Explained term=Term::House(house)/> }, cusps.0[house.index()]));
    view! {
        <table>
            <thead><tr><th scope="col">{t!("natal-houses")}</th><th scope="col">{t!("wheel-place")}</th></tr></thead>
            <tbody>{axes}{houses}</tbody>
        </table>
    }
}

fn aspect_table(aspects: &[Aspect]) -> AnyView {
    let row = |&Aspect { first, second, kind, orb }: &Aspect| {
        view! {
            <tr>
                <th scope="row">{format!("{} · {}", words::planet(first), words::planet(second))}</th>
                <td><Explained term=Term::Aspect(kind)/></td>
                <td>{arc_text(orb)}</td>
            </tr>
        }
    };
    let rows = aspects.iter().map(row).collect_view();
    view! {
        <table>
            <thead><tr><th scope="col" colspan="2">{t!("wheel-aspects")}</th><th scope="col">{t!("natal-orb")}</th></tr></thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

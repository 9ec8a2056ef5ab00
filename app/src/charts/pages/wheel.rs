//! A chart's drawing, on its page and as a file.

use art::wheel::{
    VIEW_BOX,
    chart::{Body, Drawing, Houses, Line, Part},
};
use i18n::Locale;
use rules::zodiac::{ByPlanet, Planet};
use service::charts::Chart;
use sky::{Positions, aspects::Aspect};
use ui::{
    prelude::*,
    words::{self, Term},
};

use super::wording::{birth_line, clock_line, longitude_text};

/// The chart with its own aspects.
pub fn alone(chart: &Chart) -> AnyView {
    on_page(&drawing(chart, None, &chart.aspects))
}

/// The chart inside another sky, with the aspects between them.
pub fn within(chart: &Chart, around: &Positions, aspects: &[Aspect]) -> AnyView {
    on_page(&drawing(chart, Some(around), aspects))
}

pub fn chart_svg(chart: &Chart, locale: Locale) -> String {
    Owner::new().with(|| {
        provide_context(locale);
        let planet = |planet: Planet| {
            let position = chart.planets[planet];
            let retrograde = if position.is_retrograde() { " R" } else { "" };
            let doubt = chart
                .ingress_of(planet)
                .map(|it| format!(" ({} → {})", words::sign(it.from), words::sign(it.to)));
            format!(
                "{} · {}{retrograde}{}",
                words::planet(planet),
                longitude_text(position.longitude),
                doubt.unwrap_or_default()
            )
        };
        let (mut lines, mut figures) =
            (vec![birth_line(chart), clock_line(chart)], Vec::from(Planet::ALL.map(planet)));
        if let Some(houses) = chart.houses {
            lines.push(format!(
                "{} · {}",
                t!("natal-houses"),
                t!("natal-system", system = chart.birth.houses.id())
            ));
            figures.push(format!("{} · {}", t!("natal-ascendant"), longitude_text(houses.angles.ascendant)));
            figures.push(format!("{} · {}", t!("natal-midheaven"), longitude_text(houses.angles.midheaven)));
        }
        drawing(chart, None, &chart.aspects).file(&t!("natal-title"), &lines, &figures)
    })
}

fn on_page(drawing: &Drawing) -> AnyView {
    let shapes = drawing.shapes(&|part| {
        let term = match part {
            Part::Planet(planet) => Term::Planet(planet),
            Part::Sign(sign) => Term::Sign(sign),
            Part::House(house) => Term::House(house),
            Part::Aspect(kind) => Term::Aspect(kind),
        };
        Some(term.key())
    });
    view! { <div class="wheel"><svg viewBox=VIEW_BOX role="img" aria-label=t!("natal-wheel") inner_html=shapes></svg></div> }
}

fn drawing(chart: &Chart, around: Option<&Positions>, aspects: &[Aspect]) -> Drawing {
    let bodies = |planets: &Positions| {
        ByPlanet(planets.0.map(|it| Body { longitude: it.longitude, is_retrograde: it.is_retrograde() }))
    };
    let line = |aspect: &Aspect| Line {
        ends: [
            chart.planets[aspect.first].longitude,
            around.unwrap_or(&chart.planets)[aspect.second].longitude,
        ],
        kind: aspect.kind,
        character: aspect.character(),
    };
    let houses = chart.houses.map(|houses| Houses {
        ascendant: houses.angles.ascendant,
        midheaven: houses.angles.midheaven,
        cusps: houses.cusps.0,
    });
    Drawing {
        planets: bodies(&chart.planets),
        around: around.map(bodies),
        houses,
        lines: aspects.iter().map(line).collect(),
    }
}

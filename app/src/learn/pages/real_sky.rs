//! The planets of any day on the wheel, with their aspects and those aspects' cards.

use axum::http::StatusCode;
use jiff::{SignedDuration, civil::Date, tz::TimeZone};
use leptos_axum::ResponseOptions;
use leptos_meta::Title;
use protocol::routes;
use rules::{
    astralida::{Aspect, Sky},
    zodiac::{ByPlanet, Planet},
};
use sky::{Ingress, PLANET_YEARS};
use ui::{
    calendar::today,
    language::locale,
    prelude::*,
    request::query,
    words::{self, Explained, Term},
};

use crate::{
    astralida::{
        cards::{self, CardFace},
        wheel::Explainer,
    },
    learn::free_board::{self, SkyWheel},
};

#[component]
pub fn RealSkyPage() -> impl IntoView {
    let asked = query("date").filter(|date| !date.is_empty()).unwrap_or_else(|| today().to_string());
    let (first, last) = (PLANET_YEARS.start().to_string(), PLANET_YEARS.end().to_string());
    let day = asked.trim().parse().ok().and_then(Day::of);
    let heading = day.map_or_else(|| t!("real-sky-title"), |day| day.title());
    let refusal = day.is_none().then(|| {
        expect_context::<ResponseOptions>().set_status(StatusCode::UNPROCESSABLE_ENTITY);
        view! { <p class="notice refusal" role="alert">{t!("real-sky-unknown", first = first.clone(), last = last.clone())}</p> }
    });
    view! {
        <Title text=heading.clone()/>
        <div class={if day.is_some() { "workbench" } else { "page narrow" }}>
            <header class="stack">
                <h1>{heading}</h1>
                {refusal}
                <form class="row sky-date">
                    <label class="field">
                        {t!("real-sky-date")}
                        <input type="date" name="date" value=asked min=format!("{first}-01-01") max=format!("{last}-12-31") required/>
                    </label>
                    <button>{t!("real-sky-show")}</button>
                    <a class="button" href=routes::SKY>{t!("real-sky-today")}</a>
                </form>
            </header>
            {day.map(|day| view! { <Planets day/> })}
        </div>
        {day.map(|day| view! { <Aspects sky=day.sky/> })}
        <Explainer/>
    }
}

#[derive(Clone, Copy)]
struct Day {
    date: Date,
    sky: Sky,
    longitudes: ByPlanet<f64>,
}

impl Day {
    fn of(date: Date) -> Option<Self> {
        Some(Self { date, sky: Sky::new(sky::cells(date).ok()?), longitudes: sky::longitudes(date).ok()? })
    }

    fn title(self) -> String {
        t!(
            "real-sky-of",
            day = self.date.day(),
            month = self.date.month(),
            year = self.date.year().to_string()
        )
    }
}

#[component]
fn Planets(day: Day) -> impl IntoView {
    let Day { date, sky, longitudes } = day;
    let midnight = TimeZone::UTC.to_timestamp(date.at(0, 0, 0, 0)).unwrap_or_default();
    let changes =
        sky::ingresses(midnight, midnight + SignedDuration::from_hours(24)).into_iter().map(|ingress| {
            let time = TimeZone::UTC.to_datetime(ingress.at);
            let line = ingress_line(ingress, &format!("{:02}:{:02} UTC", time.hour(), time.minute()));
            view! { <p class="notice">{line}</p> }
        });
    let changes = changes.collect_view();
    let row = |planet: Planet| {
        let (placement, degrees) = (sky.placement(planet), longitudes[planet] as u32 % 30);
        view! {
            <tr>
                <th scope="row"><Explained term=Term::Planet(planet)/></th>
                <td><Explained term=Term::Sign(placement.sign)/>" "{format!("{degrees}°")}</td>
                <td>{placement.strength()}" · "<Explained term=Term::Dignity(placement.dignity())/></td>
            </tr>
        }
    };
    view! {
        <div class="workbench-wheel"><SkyWheel sky/></div>
        <div class="workbench-side stack">
            <table class="longitudes">
                <thead>
                    <tr>
                        <th scope="col">{t!("wheel-planet")}</th>
                        <th scope="col">{t!("wheel-place")}</th>
                        <th scope="col">{t!("wheel-strength")}</th>
                    </tr>
                </thead>
                <tbody>{Planet::ALL.map(row)}</tbody>
            </table>
            {changes}
            <p class="row">
                <a class="button primary" href=format!("{}?with=bots&sky={date}", routes::NEW_ASTRALIDA)>{t!("real-sky-play")}</a>
                <a class="button" href=free_board::address(&sky)>{t!("real-sky-board")}</a>
            </p>
            <small>{t!("real-sky-rounding")}" "<a href=routes::CHART>{t!("natal-yours")}</a></small>
        </div>
    }
}

/// "Sun: in Pisces until about 07:35, then in Aries."
pub fn ingress_line(Ingress { planet, from, to, .. }: Ingress, time: &str) -> String {
    let [from, to] = [from, to].map(|sign| t!("sign-in", sign = sign.id()));
    t!("natal-ingress", planet = planet.id(), from = from, to = to, time = time)
}

#[component]
fn Aspects(sky: Sky) -> impl IntoView {
    let item = |aspect: Aspect| {
        let card = aspect.card();
        let title = content::cards::aspect(locale(), card).title.clone();
        let (first, second) = (words::planet(aspect.from.planet), words::planet(aspect.to.planet));
        view! {
            <li>
                <a class="album-slot" href=cards::address(card)><CardFace card title/></a>
                <p class="album-story"><Explained term=Term::Aspect(aspect.kind)/><br/>{format!("{first} · {second}")}</p>
            </li>
        }
    };
    let count = sky.all_aspects().count();
    view! {
        <section class="page">
            <h2>{t!("real-sky-aspects", count = count)}</h2>
            {(count > 0).then(|| view! { <ul class="grid gallery">{sky.all_aspects().map(item).collect_view()}</ul> })}
        </section>
    }
}

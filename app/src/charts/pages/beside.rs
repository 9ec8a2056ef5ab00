//! Another sky around a chart: today's, or that of a chart that the viewer keeps.

use jiff::tz::TimeZone;
use protocol::{AppError, charts::SavedChart, refusal, routes};
use rules::zodiac::Planet;
use service::charts::Chart;
use sky::{
    Positions,
    aspects::{Aspect, ORB_BETWEEN_CHARTS},
};
use ui::{
    prelude::*,
    request::{query, service, viewer},
    words::{Explained, Term},
};

use super::{
    cards::cards,
    figures::Longitude,
    keeping::sign_in_offer,
    subject::{Source, Subject},
    wheel,
    wording::date_text,
};

pub fn today(subject: &Subject) -> AnyView {
    let now = service().charts().now();
    let (sky, time) = (sky::positions(now), TimeZone::UTC.to_datetime(now));
    let clock = format!("{:02}:{:02}", time.hour(), time.minute());
    let lead = t!("natal-today-lead", date = date_text(time.date()), time = clock);
    let owners = [t!("natal-at-birth"), t!("natal-now")];
    two_skies(&subject.chart, &sky, &subject.chart.aspects_to_sky(&sky), owners, lead)
}

/// `?with=` names the other chart. Without it, that is the first of the viewer's.
pub async fn pair(subject: &Subject) -> Result<AnyView, AppError> {
    let Some(me) = viewer().filter(|me| !me.is_guest) else {
        return Ok(sign_in_offer(t!("natal-pair-sign-in")));
    };
    let mut others = service().charts().list(&me).await?;
    others.retain(|other| !matches!(&subject.source, Source::Saved(saved) if saved.id == other.id));
    let other = match query("with") {
        Some(id) => {
            let asked = others.iter().find(|other| other.id.to_string() == id);
            Some(asked.ok_or_else(|| refusal!(NotFound, "no-such-chart"))?)
        }
        None => others.first(),
    };
    let Some(other) = other else {
        return Ok(view! { <p>{t!("natal-pair-none")}" "<a href=routes::CHART>{t!("natal-new")}</a></p> });
    };
    let choice = |each: &SavedChart| {
        let query = format!("view=pair&with={}&houses={}", each.id, subject.chart.birth.houses.id());
        subject.link(&query, each.name.clone(), each.id == other.id)
    };
    let choices = others.iter().map(choice).collect_view();
    let around = Chart::cast_anywhere(&other.birth)?;
    let (aspects, owners) = (subject.chart.aspects_to(&around), [subject.name(), other.name.clone()]);
    let skies = two_skies(&subject.chart, &around.planets, &aspects, owners, t!("natal-pair-lead"));
    Ok(view! {
        <nav class="row natal-switch" aria-label=t!("natal-pair-with")><small>{t!("natal-pair-with")}</small>{choices}</nav>
        {skies}
    })
}

fn two_skies(
    chart: &Chart,
    around: &Positions,
    aspects: &[Aspect],
    owners: [String; 2],
    lead: String,
) -> AnyView {
    let row = |planet: Planet| {
        let cells = [&chart.planets, around]
            .map(|sky| sky[planet].longitude)
            .map(|longitude| view! { <td><Longitude longitude/></td> });
        view! { <tr><th scope="row"><Explained term=Term::Planet(planet)/></th>{cells}</tr> }
    };
    let (wheel, rows) = (wheel::within(chart, around, aspects), Planet::ALL.map(row));
    let (cards, [inner, outer]) = (cards(aspects, Some(owners.clone())), owners);
    view! {
        <div class="natal-top">
            <div class="natal-wheel">{wheel}</div>
            <div class="stack natal-figures">
                <p class="prose">{lead}</p>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{t!("wheel-planet")}</th>
                            <th scope="col" class="natal-inner"><bdi>{inner}</bdi></th>
                            <th scope="col" class="natal-outer"><bdi>{outer}</bdi></th>
                        </tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
                <small>{t!("natal-between-orb", orb = ORB_BETWEEN_CHARTS)}</small>
            </div>
        </div>
        <section class="stack natal-long"><h2>{t!("natal-between")}</h2>{cards}</section>
    }
}

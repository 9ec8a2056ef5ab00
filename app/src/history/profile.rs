use account::pages::report::report_name_link;
use leptos_meta::Title;
use protocol::{
    history::{Profile, RatingPoint, Tally},
    people::Acquaintance,
    routes,
    tables::{GameKind, Occupant},
};
use rules::zodiac::Planet;
use ui::{
    calendar::day,
    chart::{Chart, Line, Scale},
    glyphs::Glyph,
    load::load,
    prelude::*,
    request::{path_parameter, redirect, service, viewer},
    words,
};

use super::{
    games::games,
    leaderboard::points,
    people::{challenge_address, following},
};
use crate::{
    ladder::HighestRung,
    seating::{game_name, new_table::record_in_words},
};

#[component]
pub fn ProfilePage() -> impl IntoView {
    let name = path_parameter::<String>("name");
    load(async move {
        let asked = name?;
        let profile = service().history().profile(&asked).await?;
        let name = profile.name.clone();
        // A former name, or another spelling, leads to the one address.
        if asked != name {
            redirect(&routes::profile(&name));
        }
        let known = match viewer().filter(|me| !me.is_guest && me.name != name) {
            Some(me) => Some(service().people().acquaintance(&me, &name).await?),
            None => None,
        };
        let record = known.as_ref().filter(|known| known.record != Default::default()).map(|known| {
            view! { <p>{t!("people-your-record", record = record_in_words(known.record))}</p> }
        });
        let recent = service().history().recent_games(&name, viewer().as_ref()).await?;
        let recent = match &recent[..] {
            [] => view! { <p class="muted">{t!("profile-no-games")}</p> },
            recent => games(recent, |player| player.occupant == Occupant::Account && player.name == name),
        };
        Ok(view! {
            <Title text=name.clone()/>
            <div class="page profile">
                <header class="row spread"><h1><bdi>{name.clone()}</bdi></h1>{links(&name, known.as_ref())}</header>
                {record}
                {rating(&profile)}
                {profile.highest_bot.map(|bot| view! { <HighestRung bot/> })}
                <div class="profile-games">{astralida(&profile.results)}{sympathia(&profile.results)}</div>
                <section class="stack"><h2>{t!("profile-recent")}</h2>{recent}</section>
                {report_name_link(&name)}
            </div>
        })
    })
}

fn links(name: &str, known: Option<&Acquaintance>) -> AnyView {
    let encoded: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
    match viewer() {
        Some(me) if me.name == name => {
            view! { <a class="button" href=routes::HISTORY>{t!("history-title")}</a> }
        }
        me => view! {
            <div class="row">
                {me.map(|_| view! { <a href=format!("{}?opponent={encoded}", routes::HISTORY)>{t!("profile-together")}</a> })}
                {known.map(|known| following(known, ""))}
                <a class="button primary" href=challenge_address(name)>{t!("profile-challenge")}</a>
            </div>
        },
    }
}

fn rating(profile: &Profile) -> AnyView {
    let Some(rating) = profile.rating else {
        return view! { <p class="muted">{t!("profile-unrated")}</p> };
    };
    view! {
        <section class="panel stack">
            <div class="row spread">
                <h2>{t!("profile-rating")}" "<b class="profile-points">{points(rating)}</b></h2>
                <p class="row">
                    <span class="muted">{t!("profile-rated-games", count = rating.games)}</span>
                    <a href=routes::LEADERBOARD>{t!("leaderboard-title")}</a>
                </p>
            </div>
            {chart(&profile.ratings)}
        </section>
    }
}

fn chart(ratings: &[RatingPoint]) -> Option<AnyView> {
    let [first, .., last] = ratings else { return None };
    let values = Vec::from_iter(ratings.iter().map(|rating| rating.points));
    let (least, most) = (*values.iter().min()?, *values.iter().max()?);
    let [from, to, low, high] = [first.points, last.points, least, most].map(|points| points.to_string());
    let description = t!("profile-chart", from = from, to = to, least = low, most = high);
    let chart =
        Chart::new(Scale::new(least, most), vec![Line { seat: None, values }]).labelled(|it| it.to_string());
    let (chart, first, last) = (chart.draw(description), day(first.at), day(last.at));
    Some(
        view! { <div class="chart">{chart}<div class="chart-axis ends"><span>{first}</span><span>{last}</span></div></div> },
    )
}

fn astralida(results: &[Tally]) -> AnyView {
    let tallies = Vec::from_iter(results.iter().filter(|tally| tally.game == GameKind::Astralida));
    let row = |planet: Planet| {
        let &&Tally { played, won, score, .. } =
            tallies.iter().find(|tally| tally.role.as_deref() == Some(planet.id()))?;
        let cells = [played, won, score].map(|count| view! { <td>{words::number(count)}</td> });
        Some(view! { <tr><th scope="row"><Glyph of=planet/>" "{words::planet(planet)}</th>{cells}</tr> })
    };
    let by_planet = (!tallies.is_empty()).then(|| {
        let heads = [t!("profile-planet"), t!("profile-games"), t!("profile-wins"), t!("profile-cards")];
        view! {
            <table>
                <thead><tr>{heads.map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
                <tbody>{Planet::ALL.into_iter().filter_map(row).collect_view()}</tbody>
            </table>
        }
    });
    let [played, won, cards] = sums(&tallies);
    let figures =
        figures([(t!("profile-games"), played), (t!("profile-wins"), won), (t!("profile-cards"), cards)]);
    view! { <section class="panel stack"><h2>{game_name(GameKind::Astralida)}</h2>{figures}{by_planet}</section> }
}

fn sympathia(results: &[Tally]) -> AnyView {
    let tallies = results.iter().filter(|tally| tally.game == GameKind::Sympathia);
    let (narrated, played): (Vec<_>, Vec<_>) =
        tallies.partition(|tally| tally.role.as_deref() == Some("narrator"));
    let ([narrated, ..], [played, won, aspects]) = (sums(&narrated), sums(&played));
    let figures = figures([
        (t!("profile-stories"), played + narrated),
        (t!("profile-narrated"), narrated),
        (t!("profile-wins"), won),
        (t!("profile-aspects"), aspects),
    ]);
    view! { <section class="panel stack"><h2>{game_name(GameKind::Sympathia)}</h2>{figures}</section> }
}

/// Games played, games won, and the score.
fn sums(tallies: &[&Tally]) -> [u32; 3] {
    tallies
        .iter()
        .fold([0; 3], |[played, won, score], it| [played + it.played, won + it.won, score + it.score])
}

fn figures<const N: usize>(figures: [(String, u32); N]) -> AnyView {
    let figure = |(name, count)| view! { <div><dt>{name}</dt><dd>{words::number(count)}</dd></div> };
    view! { <dl class="profile-figures">{figures.map(figure)}</dl> }
}

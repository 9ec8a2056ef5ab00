use leptos_meta::Title;
use protocol::{
    ErrorKind,
    history::{Search, Verdict},
    routes,
    tables::{BotLevel, GameKind, TableId},
};
use rules::zodiac::Planet;
use ui::{
    language::locale,
    load::load,
    prelude::*,
    request::{query, service, signed_in},
    words,
};

use super::games::games;
use crate::seating::{bot_name, game_name};

const FILTERS: [&str; 6] = ["game", "opponent", "planet", "result", "from", "to"];

/// The query string is the search, so that every search has a link.
#[component]
pub fn HistoryPage() -> impl IntoView {
    load(async {
        let search = Search {
            game: query("game").as_deref().and_then(GameKind::from_id),
            opponent: query("opponent"),
            planet: query("planet").and_then(|planet| planet.parse().ok()),
            result: query("result").as_deref().and_then(Verdict::from_id),
            from: query("from"),
            to: query("to"),
            after: query("after").and_then(|id| id.parse().ok()),
        };
        let found = match service().history().search(&signed_in()?, &search).await {
            Ok(page) => found(&page, search.after.is_some()),
            Err(error) if error.kind == ErrorKind::Invalid => {
                view! { <p class="notice refusal" role="alert">{error.message(locale())}</p> }
            }
            Err(error) => return Err(error),
        };
        let imported = query("imported").and_then(|count| count.parse::<u32>().ok());
        let imported =
            imported.map(|count| view! { <p class="notice success">{t!("import-done", count = count)}</p> });
        let deleted =
            query("deleted").map(|_| view! { <p class="notice success">{t!("import-deleted")}</p> });
        Ok(view! {
            <Title text=t!("history-title")/>
            <div class="page history">
                <header class="row spread">
                    <h1>{t!("history-title")}</h1>
                    <p class="row">
                        <a href=routes::LEADERBOARD>{t!("leaderboard-title")}</a>
                        <a href=routes::IMPORT>{t!("import-title")}</a>
                    </p>
                </header>
                {imported}
                {deleted}
                <Filters/>
                {found}
            </div>
        })
    })
}

fn found(page: &service::HistoryPage, is_later_page: bool) -> AnyView {
    let is_filtered = !filters(None).is_empty();
    if page.games.is_empty() {
        let nothing = if is_filtered { t!("history-none-found") } else { t!("history-none") };
        return view! { <p class="prose">{nothing}</p> };
    }
    let link = |after, label: String| view! { <a class="button" href=format!("{}{}", routes::HISTORY, filters(after))>{label}</a> };
    let newest = is_later_page.then(|| link(None, t!("history-newest")));
    let older = page.next.map(|last| link(Some(last), t!("history-older")));
    let export = if is_filtered { t!("history-export-found") } else { t!("history-export-all") };
    view! {
        {games(&page.games, |player| player.yours)}
        <div class="row spread">
            <p class="row">{newest}{older}</p>
            <a href=format!("{}{}", routes::RECORDS_FILE, filters(None)) download="">{export}</a>
        </div>
    }
}

/// The query string of this search, without its empty fields.
fn filters(after: Option<TableId>) -> String {
    let given =
        FILTERS.into_iter().filter_map(|name| Some((name, query(name).filter(|value| !value.is_empty())?)));
    let pairs = given.chain(after.map(|id| ("after", id.to_string())));
    let pairs = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
    if pairs.is_empty() { pairs } else { format!("?{pairs}") }
}

#[component]
fn Filters() -> impl IntoView {
    let games = GameKind::ALL.iter().map(|&game| (game.id(), game_name(game))).collect();
    let planets = Planet::ALL.map(|planet| (planet.id(), words::planet(planet))).into();
    let results = vec![(Verdict::Won.id(), t!("history-won")), (Verdict::Lost.id(), t!("history-lost"))];
    let bots = BotLevel::ALL.iter().map(|&level| view! { <option value=bot_name(level)></option> });
    let reset =
        (!filters(None).is_empty()).then(|| view! { <a href=routes::HISTORY>{t!("history-reset")}</a> });
    view! {
        <form class="panel history-filters" role="search" action=routes::HISTORY>
            <div class="field history-opponent">
                <label for="opponent">{t!("history-opponent")}</label>
                <input id="opponent" name="opponent" type="search" list="bots" value=query("opponent")/>
                <datalist id="bots">{bots.collect_view()}</datalist>
            </div>
            {choice("game", t!("history-game"), games)}
            {choice("planet", t!("history-planet"), planets)}
            {choice("result", t!("history-result"), results)}
            {date("from", t!("history-from"))}
            {date("to", t!("history-to"))}
            <p class="row"><button class="primary">{t!("history-search")}</button>{reset}</p>
        </form>
    }
}

fn choice(name: &'static str, label: String, options: Vec<(&'static str, String)>) -> AnyView {
    let chosen = query(name).unwrap_or_default();
    let option = |(id, label)| view! { <option value=id selected=chosen == id>{label}</option> };
    let options = [("", t!("history-any"))].into_iter().chain(options).map(option).collect_view();
    view! { <div class="field"><label for=name>{label}</label><select id=name name=name>{options}</select></div> }
}

fn date(name: &'static str, label: String) -> AnyView {
    view! { <div class="field"><label for=name>{label}</label><input id=name name=name type="date" value=query(name)/></div> }
}

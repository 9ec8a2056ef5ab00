use leptos_meta::Title;
use protocol::{
    history::{Leader, Rating},
    routes,
};
use service::{PROVISIONAL_GAMES, PROVISIONAL_OPPONENTS};
use ui::{
    load::load,
    prelude::*,
    request::{service, viewer},
    words,
};

#[component]
pub fn LeaderboardPage() -> impl IntoView {
    load(async {
        let leaders = service().history().leaderboard().await?;
        let board = if leaders.is_empty() {
            view! { <p class="prose">{t!("leaderboard-empty")}</p> }
        } else {
            let heads = [
                t!("leaderboard-place"),
                t!("leaderboard-player"),
                t!("profile-rating"),
                t!("profile-games"),
            ];
            view! {
                <table class="leaderboard">
                    <thead><tr>{heads.map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
                    <tbody>{(1..).zip(leaders).map(row).collect_view()}</tbody>
                </table>
            }
        };
        Ok(view! {
            <Title text=t!("leaderboard-title")/>
            <div class="page reading">
                <h1>{t!("leaderboard-title")}</h1>
                {board}
                <p class="muted">{t!("leaderboard-how", games = PROVISIONAL_GAMES, opponents = PROVISIONAL_OPPONENTS)}</p>
            </div>
        })
    })
}

fn row((place, Leader { name, rating }): (u32, Leader)) -> AnyView {
    let (is_you, profile) = (viewer().is_some_and(|me| me.name == name), routes::profile(&name));
    view! {
        <tr aria-current=is_you.then_some("true")>
            <td>{place}</td>
            <th scope="row"><a href=profile><bdi>{name}</bdi></a></th>
            <td>{points(rating)}</td>
            <td>{words::number(rating.games)}</td>
        </tr>
    }
}

/// "1612", or "1612?" while it is provisional.
pub fn points(rating: Rating) -> AnyView {
    let doubt = rating.provisional.then(|| {
        view! {
            <span class="muted doubt" aria-hidden="true" title=t!("leaderboard-provisional")>"?"</span>
            <span class="visually-hidden">" "{t!("leaderboard-provisional")}</span>
        }
    });
    view! { {rating.points}{doubt} }
}

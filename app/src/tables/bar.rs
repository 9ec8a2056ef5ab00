//! The strip above a game: whose move it is, the time left, and where to go next.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    tables::{Status, TableId, TableView},
};
use ui::{
    forms::PostForm,
    live::renew_while_pending,
    prelude::*,
    time::{Countdown, Moment},
};

use super::{
    Company,
    next_game::{KeySwitch, NextGame, go_on_after_each_move},
    notices::Notices,
    resign::Resigning,
};
use crate::seating::{game_name, whose_move};

/// The children go into the table's menu.
#[island]
pub fn TableBar(company: Company, straight_to_next: bool, children: Children) -> impl IntoView {
    let (id, game) = (company.table.id, company.table.game);
    let company = company.followed();
    let status = Memo::new(move |_| whose_move(&company.read().table));
    let has_ended = Memo::new(move |_| company.read().review.is_some());
    // A game's ending is the server's to draw.
    effect(move || {
        if has_ended.get() {
            renew_while_pending();
        }
    });
    if straight_to_next {
        go_on_after_each_move(company);
    }
    let has_key = RwSignal::new(true);
    view! {
        <div
            class="table-bar"
            class:yours=move || company.read().table.awaits_you()
            class:over=move || company.read().table.status == Status::Over
        >
            <h1 class="visually-hidden">{game_name(game)}</h1>
            <p class="whose-move" role="status">{status}</p>
            {dynamic(move || nearest_deadline(&company.read().table))}
            <div class="onward">
                {dynamic(move || afterwards(&company.read()))}
                <NextGame id waiting=Signal::derive(move || company.read().elsewhere) has_key/>
                <button class="small menu" popovertarget="table-menu" aria-label=t!("table-menu")>
                    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                        <path d="M4 7h16M4 12h16M4 17h16"/>
                    </svg>
                </button>
            </div>
        </div>
        <Notices company/>
        <div id="table-menu" class="sheet" popover="auto" role="dialog" aria-label=t!("table-menu")>
            {children()}
            <KeySwitch has_key/>
            <Resigning company/>
        </div>
    }
}

/// The viewer's own deadline, or else the first to come.
fn nearest_deadline(table: &TableView) -> AnyView {
    let deadlines = table.players.iter().filter_map(|player| player.clock?.deadline);
    let deadline = if table.awaits_you() { table.your_deadline() } else { deadlines.min() };
    let now = table.now;
    let clock =
        deadline.map(|at| view! { <p class="deadline"><Countdown deadline=at now/> " " <Moment at/></p> });
    let is_watching = !table.is_yours() && table.status == Status::Playing;
    (clock, is_watching.then(|| view! { <span class="tag">{t!("table-watching")}</span> })).into_any()
}

fn afterwards(Company { table, is_rematch_offered, review, plan, .. }: &Company) -> AnyView {
    let (id, is_offered) = (table.id, *is_rematch_offered);
    let review = review.clone().or(plan.clone()).map(|link| link.view("button small"));
    let rematch = table.may.rematch.then(|| {
        view! {
            <PostForm action=Rematch::PATH>
                <button class="small primary" name="table" value=id.to_string()>
                    {if is_offered { t!("table-rematch-join") } else { t!("table-rematch") }}
                </button>
            </PostForm>
        }
    });
    (review, rematch).into_any()
}

#[server(prefix = "/action", endpoint = "rematch")]
async fn rematch(table: TableId) -> Result<(), AppError> {
    use ui::request::{redirect, service, signed_in};
    redirect(&service().tables().rematch(table, &signed_in()?).await?.id().path());
    Ok(())
}

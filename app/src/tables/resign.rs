use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    tables::{Seat, TableId, TableKind},
};
use ui::{forms::PostForm, prelude::*};

use super::Company;
use crate::seating::player_name;

/// Resigning, which asks first. At one device it also asks who.
#[component]
pub fn Resigning(company: RwSignal<Company>) -> impl IntoView {
    let (id, game) = company.with_untracked(|company| (company.table.id, company.table.game));
    let confirmations = move || {
        let table = &company.read().table;
        let playing = table.players.iter().filter(|player| player.yours && !player.left);
        let confirmation = |player: &protocol::tables::Player| {
            let label = match table.kind {
                TableKind::OneDevice => t!("table-resign-named", name = player_name(player)),
                _ => t!("table-resign-confirm"),
            };
            view! { <button class="danger" name="seat" value=player.seat>{label}</button> }
        };
        playing.map(confirmation).collect_view()
    };
    view! {
        <div hidden=move || !company.read().table.may.resign>
            <button class="danger" popovertarget="resigning">{t!("table-resign")}</button>
            <div id="resigning" class="sheet" popover="auto" role="alertdialog" aria-labelledby="resigning-title">
                <h2 id="resigning-title">{t!("table-resign-question")}</h2>
                <p>{t!("table-resign-warning", game = game.id())}</p>
                <PostForm action=Resign::PATH attr:class="row">
                    <input type="hidden" name="table" value=id.to_string()/>
                    <button type="button" class="primary" popovertarget="resigning" popovertargetaction="hide">
                        {t!("table-resign-cancel")}
                    </button>
                    {dynamic(confirmations)}
                </PostForm>
            </div>
        </div>
    }
}

#[server(prefix = "/action", endpoint = "resign")]
async fn resign(table: TableId, seat: Option<Seat>) -> Result<(), AppError> {
    use ui::request::{service, signed_in};
    service().tables().resign(table, &signed_in()?, seat).await.map(drop)
}

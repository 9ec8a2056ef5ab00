//! The way from a birth chart to a new table or a lesson. Only its cells go along, and in no address.

use leptos::server_fn::ServerFn;
use protocol::{AppError, routes};
use rules::zodiac::{ByPlanet, Cell};
use ui::{
    forms::{self, PostForm},
    prelude::*,
};

/// Hands the cells, as JSON, to the form for a new table.
#[server(prefix = "/action", endpoint = "choose-sky")]
async fn choose_sky(cells: String) -> Result<String, AppError> {
    protocol::input::read::<ByPlanet<Cell>>(cells.as_bytes())?;
    Ok(cells)
}

#[component]
pub fn PlayFromSky(cells: ByPlanet<Cell>) -> impl IntoView {
    let cells = serde_json::to_string(&cells).unwrap_or_default();
    view! {
        <PostForm action=ChooseSky::PATH shows_result=true attr:action=format!("{}?with=bots", routes::NEW_ASTRALIDA)>
            <p class="row">
                <button class="primary" name="cells" value=cells.clone()>{t!("real-sky-play")}</button>
                <button name="cells" value=cells formaction=routes::NEW_QUESTION>{t!("question-from-here")}</button>
            </p>
        </PostForm>
    }
}

/// The cells that have come to the form of this action, or that it has just been refused with.
pub fn chosen_cells(action: &str) -> Option<String> {
    forms::answer(ChooseSky::PATH).or_else(|| forms::typed(action, "options[cells]"))
}

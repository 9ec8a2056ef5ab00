//! The viewer's saved terms, each a press away from a table.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    tables::{GameKind, GameOptions, Preset},
};
use ui::{
    forms::PostForm,
    load::load,
    prelude::*,
    request::{query, redirect, service, signed_in, viewer},
};

use crate::seating::pace::common_terms;

/// `option_terms` words the game's own options.
#[component]
pub fn Presets(game: GameKind, option_terms: fn(&GameOptions) -> Vec<String>) -> impl IntoView {
    load(async move {
        let Some(me) = viewer() else { return Ok(None) };
        let row = |Preset { id, name, terms }: Preset| {
            let all =
                [t!("preset-seats", seats = terms.seats)].into_iter().chain(option_terms(&terms.options));
            let about = Vec::from_iter(all.chain(common_terms(&terms))).join(" · ");
            let (label, challenge) = (format!("preset-{id}"), query("challenge"));
            let [for_use, for_delete] = [label.clone(), label.clone()];
            let go = challenge
                .clone()
                .map_or_else(|| t!("preset-use"), |name| t!("preset-challenge", name = name));
            view! {
                <li class="row spread">
                    <div id=label><bdi>{name}</bdi><small>{about}</small></div>
                    <div class="row">
                        <PostForm action=UsePreset::PATH>
                            {challenge.map(|name| view! { <input type="hidden" name="challenge" value=name/> })}
                            <button class="small primary" name="id" value=id aria-describedby=for_use>{go}</button>
                        </PostForm>
                        <PostForm action=DeletePreset::PATH>
                            <button class="small" name="id" value=id aria-describedby=for_delete>{t!("preset-delete")}</button>
                        </PostForm>
                    </div>
                </li>
            }
        };
        let presets = service().presets().list(&me).await?;
        let rows = Vec::from_iter(presets.into_iter().filter(|preset| preset.terms.game == game).map(row));
        Ok((!rows.is_empty()).then(|| {
            view! { <section class="panel stack"><h2>{t!("presets-title")}</h2><ul class="entries">{rows}</ul></section> }
        }))
    })
}

#[server(prefix = "/action", endpoint = "use-preset")]
async fn use_preset(id: i64, challenge: Option<String>) -> Result<(), AppError> {
    redirect(
        &service().presets().create_table(&signed_in()?, id, Vec::from_iter(challenge)).await?.id().path(),
    );
    Ok(())
}

#[server(prefix = "/action", endpoint = "delete-preset")]
async fn delete_preset(id: i64) -> Result<(), AppError> {
    service().presets().delete(&signed_in()?, id).await
}

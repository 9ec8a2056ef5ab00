//! Astralida's part of a table's page.

use leptos::{prelude::*, server_fn::ServerFn};
use protocol::AppError;
use service::{SeenTable, games::Astralida};

use crate::{
    astralida::{AskHint, AstralidaTable, Better, Choice, TakeTurn, wheel::Explainer},
    ui::{forms, request::query},
};

pub async fn play(seen: &SeenTable, side: AnyView) -> Result<AnyView, AppError> {
    let view = seen.view::<Astralida>().await?;
    // With no JavaScript, a choice comes back in a refused form, or in the address of its preview.
    let is_previewed = query("version").is_some_and(|version| version == view.version.to_string());
    let picked = |field| {
        forms::typed(TakeTurn::PATH, field).or_else(|| query(field).filter(|_| is_previewed))?.parse().ok()
    };
    let choice =
        Choice { planet: picked("planet"), free: picked("free"), work: picked("work"), buy: picked("buy") };
    let hint = forms::answer::<Better>(AskHint::PATH);
    let (choice, hint) = hint.map_or((choice, None), |hint| (hint.turn.into(), Some(hint.words)));
    let unfolded = query("unfold");
    Ok(view! {
        <AstralidaTable view choice unfolded hint>{side}</AstralidaTable>
        <Explainer/>
    }
    .into_any())
}

//! Astralida's part of a table's page.

use leptos::server_fn::ServerFn;
use protocol::AppError;
use service::{SeenTable, games::Astralida};
use ui::{
    assets::asset,
    forms,
    prelude::*,
    request::{is_renewal, query},
};

use super::coach;
use crate::astralida::{AskHint, AstralidaTable, Better, Choice, TakeTurn, wheel::Explainer};

pub async fn play(seen: &SeenTable, side: AnyView) -> Result<AnyView, AppError> {
    let look = async { if is_renewal() { Ok(None) } else { seen.note_reading().await } };
    let table = seen.table();
    let (view, games_behind, _) =
        futures::try_join!(seen.view::<Astralida>(), coach::games_behind(&table), look)?;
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
    let tip = games_behind.filter(|&games| games == 0).and_then(|_| coach::without_scripts(&view, choice));
    Ok(view! {
        {tip}
        <AstralidaTable view choice unfolded hint is_coached=games_behind.is_some()>{side}</AstralidaTable>
        <script type="module" src=asset("sounds.js")></script>
        <Explainer/>
    })
}

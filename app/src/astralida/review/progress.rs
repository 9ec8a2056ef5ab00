use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use protocol::{AppError, tables::TableId};

use crate::language::locale;

const POLL: Duration = Duration::from_millis(300);

/// None once the analysis is done.
#[server(prefix = "/action", endpoint = "analysis-progress")]
async fn analysis_progress(table: TableId) -> Result<Option<u8>, AppError> {
    use crate::request::{service, viewer};

    Ok(match service().review().analysis(table, viewer().as_ref()).await? {
        service::Analysed::Partly { percent } => Some(percent),
        service::Analysed::Fully(_) => None,
    })
}

/// Loads the page again when the analysis is done. The address keeps the reader's position.
#[island]
pub fn AnalysisProgress(table: TableId, percent: u8) -> impl IntoView {
    let (percent, refusal) = (RwSignal::new(percent), RwSignal::new(None));
    let ask = move || {
        spawn_local(async move {
            match analysis_progress(table).await {
                Ok(Some(now)) => percent.set(now),
                Ok(None) => _ = window().location().reload(),
                Err(error) => refusal.set(Some(error.message(locale()))),
            }
        });
    };
    Effect::new(move || {
        percent.track();
        set_timeout(ask, POLL);
    });
    view! {
        <label for="analysis">{move || refusal.get().unwrap_or_else(|| t!("review-analysing"))}</label>
        <progress id="analysis" max="100" value=move || percent.get()></progress>
    }
}

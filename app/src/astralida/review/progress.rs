use std::time::Duration;

use protocol::{AppError, tables::TableId};
use ui::{forms::refusal_of, language::locale, prelude::*};

const POLL: Duration = Duration::from_millis(300);

/// None once the analysis is done.
#[server(prefix = "/action", endpoint = "analysis-progress")]
async fn analysis_progress(table: TableId) -> Result<Option<u8>, AppError> {
    use ui::request::{service, viewer};

    Ok(match service().review().analysis(table, viewer().as_ref()).await? {
        service::Analysed::Partly { percent } => Some(percent),
        service::Analysed::Fully(_) => None,
    })
}

/// Loads the page again when the analysis is done. The address keeps the reader's position.
#[island(lazy)]
pub fn AnalysisProgress(table: TableId, percent: u8) -> impl IntoView {
    let percent = RwSignal::new(percent);
    let poll = Action::new(move |(): &()| async move {
        match analysis_progress(table).await? {
            Some(now) => percent.set(now),
            None => _ = window().location().reload(),
        }
        Ok(())
    });
    let refusal = refusal_of(poll);
    effect(move || {
        percent.track();
        set_timeout(move || _ = poll.dispatch(()), POLL);
    });
    view! {
        <label for="analysis">{move || refusal.get().map_or_else(|| t!("review-analysing"), |error| error.message(locale()))}</label>
        <progress id="analysis" max="100" value=move || percent.get()></progress>
    }
}

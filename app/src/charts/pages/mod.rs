//! The three addresses of a chart: just typed, kept, and shared. `?view=` chooses what is shown of it.

mod beside;
mod cards;
mod figures;
mod form;
mod frame;
mod keeping;
mod list;
mod quiz;
mod reading;
mod subject;
mod wheel;
mod wording;

use leptos_meta::Title;
pub use list::charts_page;
use protocol::{AppError, routes};
use service::charts::BirthForm;
use subject::{Source, Subject, Tab};
use ui::{
    load::load,
    prelude::*,
    request::{path_parameter, service, signed_in, viewer},
};
pub use wheel::chart_svg;
pub use wording::coordinates_text;

/// The form, and in answer to it the chart.
pub fn chart_page() -> AnyView {
    load(async {
        match form::posted() {
            Some(typed) => show(Subject::new(typed.birth.clone(), Source::Typed(typed))?).await,
            None => blank_page().await,
        }
    })
}

pub fn saved_chart_page() -> AnyView {
    let id = path_parameter("id");
    load(async move {
        let saved = service().charts().get(&signed_in()?, id?).await?;
        show(Subject::new(saved.birth.clone(), Source::Saved(saved))?).await
    })
}

pub fn shared_chart_page() -> AnyView {
    let secret = path_parameter::<String>("secret");
    load(async move {
        let secret = secret?;
        let shared = service().charts().shared(&secret).await?;
        show(Subject::new(shared.birth, Source::Shared { name: shared.name, secret })?).await
    })
}

async fn show(subject: Subject) -> Result<AnyView, AppError> {
    let body = match subject.tab {
        Tab::Reading => reading::reading(&subject),
        Tab::Today => beside::today(&subject),
        Tab::Pair => beside::pair(&subject).await?,
        Tab::Quiz => quiz::quiz(&subject),
        Tab::Change => form::change(&subject).await?,
    };
    Ok(frame::frame(&subject, body))
}

async fn blank_page() -> Result<AnyView, AppError> {
    let form = form::for_new_chart(BirthForm::default()).await;
    let kept =
        viewer().filter(|me| !me.is_guest).map(|_| view! { <a href=routes::CHARTS>{t!("natal-list")}</a> });
    Ok(view! {
        <Title text=t!("natal-yours")/>
        <div class="page narrow">
            <header class="stack">
                <div class="row spread"><h1>{t!("natal-yours")}</h1>{kept}</div>
                <p class="prose">{t!("natal-lead")}</p>
            </header>
            {form}
        </div>
    })
}

use leptos_meta::Title;
use ui::{prelude::*, request::viewer};

use super::Fan;
use crate::astralida::pages::PlayBotButton;

#[component]
pub fn FinalePage() -> impl IntoView {
    let has_account = viewer().is_some_and(|viewer| !viewer.is_guest);
    view! {
        <Title text=t!("learn-finale")/>
        <div class="page reading finale">
            <Fan/>
            <h1>{t!("learn-finale")}</h1>
            <p class="prose">{t!("learn-finale-lead")}</p>
            <ul class="prose">
                <li>{t!("learn-advice-earn")}</li>
                <li>{t!("learn-advice-spend")}</li>
                <li>{t!("learn-advice-ask")}</li>
            </ul>
            <div class="row">
                <PlayBotButton class="primary" label=t!("learn-play")/>
                {(!has_account).then(|| view! { <small>{t!("learn-kept")}</small> })}
            </div>
        </div>
    }
}

//! Turns Web Push on and off for this device.

use js_sys::{JSON, Promise, Reflect};
use leptos::task::spawn_local;
use protocol::{AppError, refusal};
#[cfg(feature = "ssr")]
use ui::request::service;
use ui::{language::locale, prelude::*};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Notification, NotificationPermission, PushManager, PushSubscription, PushSubscriptionOptionsInit,
    ServiceWorkerRegistration,
};

#[cfg(feature = "ssr")]
use crate::session::principal;

#[island(lazy)]
pub fn PushSwitch(site_key: String, subscribed: bool) -> impl IntoView {
    let (is_on, is_offered, is_busy) =
        (RwSignal::new(subscribed), RwSignal::new(false), RwSignal::new(false));
    let failure = RwSignal::new(None::<AppError>);
    effect(move || {
        is_offered
            .set(Reflect::has(&window(), &"PushManager".into()) == Ok(true) && window().is_secure_context());
        // The player may have taken the permission back in the browser's own settings.
        is_on.set(subscribed && is_offered.get_untracked() && is_permitted());
    });
    let toggle = move |_| {
        let (site_key, was_on) = (site_key.clone(), is_on.get_untracked());
        is_busy.set(true);
        spawn_local(async move {
            let outcome = if was_on { turn_off().await } else { turn_on(&site_key).await };
            is_on.set(was_on != outcome.is_ok());
            failure.set(outcome.err());
            is_busy.set(false);
        });
    };
    let state = move || match (failure.get(), is_offered.get(), is_on.get()) {
        (Some(error), ..) => error.message(locale()),
        (_, false, _) => t!("push-unsupported"),
        (.., true) => t!("push-is-on"),
        (.., false) => t!("push-is-off"),
    };
    view! {
        <div class="row spread">
            <p role="status">{state}</p>
            <button class:primary=move || !is_on.get() hidden=move || !is_offered.get() disabled=is_busy on:click=toggle>
                {move || if is_on.get() { t!("push-turn-off") } else { t!("push-turn-on") }}
            </button>
        </div>
    }
}

async fn turn_on(site_key: &str) -> Result<(), AppError> {
    // Safari asks only while the click is fresh, so this comes first.
    let _ = settled::<JsValue>(Notification::request_permission()).await;
    if !is_permitted() {
        return Err(refusal!(Forbidden, "push-denied"));
    }
    start_push(subscribe(site_key).await.map_err(|_| refusal!(Unavailable, "push-failed"))?).await
}

async fn turn_off() -> Result<(), AppError> {
    stop_push().await?;
    // The site has forgotten the subscription, so nothing comes even if the browser keeps it.
    let _ = unsubscribe().await;
    Ok(())
}

/// The new subscription, as JSON. Any earlier one may have been made for another key.
async fn subscribe(site_key: &str) -> Result<String, JsValue> {
    let manager = unsubscribe().await?;
    let options = PushSubscriptionOptionsInit::new();
    options.set_user_visible_only(true);
    options.set_application_server_key(&site_key.into());
    Ok(JSON::stringify(&settled(manager.subscribe_with_options(&options)).await?)?.into())
}

async fn unsubscribe() -> Result<PushManager, JsValue> {
    let workers = window().navigator().service_worker();
    settled::<JsValue>(Ok(workers.register("/worker.js"))).await?;
    let manager = settled::<ServiceWorkerRegistration>(workers.ready()).await?.push_manager()?;
    let subscription: PushSubscription = settled(manager.get_subscription()).await?;
    if !subscription.is_null() {
        settled::<JsValue>(subscription.unsubscribe()).await?;
    }
    Ok(manager)
}

fn is_permitted() -> bool {
    Notification::permission() == NotificationPermission::Granted
}

async fn settled<T: JsCast>(promise: Result<Promise, JsValue>) -> Result<T, JsValue> {
    Ok(JsFuture::from(promise?).await?.unchecked_into())
}

/// Takes a `PushSubscription` in the JSON that browsers make of it.
#[server(prefix = "/action", endpoint = "start-push")]
async fn start_push(subscription: String) -> Result<(), AppError> {
    let json: serde_json::Value = serde_json::from_str(&subscription).unwrap_or_default();
    let text =
        |pointer| json.pointer(pointer).and_then(|value| value.as_str()).unwrap_or_default().to_owned();
    let origin =
        |request: &axum::http::request::Parts| Some(request.headers.get("origin")?.to_str().ok()?.to_owned());
    let subscription = service::PushSubscription {
        endpoint: text("/endpoint"),
        p256dh: text("/keys/p256dh"),
        auth: text("/keys/auth"),
        site: with_context(origin).flatten(),
    };
    service().notifications().start_push(&principal()?, &subscription).await
}

#[server(prefix = "/action", endpoint = "stop-push")]
async fn stop_push() -> Result<(), AppError> {
    service().notifications().stop_push(&principal()?).await
}

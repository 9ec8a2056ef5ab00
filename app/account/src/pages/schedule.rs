//! When mail and push come.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError,
    preferences::{Preferences, QuietHours},
    refusal,
};
use ui::{
    forms::{Field, PostForm, Select},
    prelude::*,
    request::service,
};

use super::{Panel, Success, is_done, member};
use crate::preferences::preferences;

#[component]
pub fn SchedulePanel(preferences: Preferences) -> impl IntoView {
    let action = SetSchedule::PATH;
    let hours = |none: String, label: fn(String) -> String| {
        let hours = (0..24).map(|hour| (hour.to_string(), label(format!("{hour:02}:00"))));
        Vec::from_iter([(String::new(), none)].into_iter().chain(hours))
    };
    let text = |hour: Option<u8>| hour.map(|hour| hour.to_string()).unwrap_or_default();
    let (from, until) = preferences.quiet_hours.map(|quiet| (quiet.from, quiet.until)).unzip();
    let digest = service().config().mail.is_some().then(|| {
        let options = hours(t!("schedule-at-once"), |time| t!("schedule-digest", time = time));
        view! { <Select action name="digest_hour" label=t!("schedule-mail") options default=text(preferences.digest_hour)/> }
    });
    let quiet =
        [("quiet_from", t!("schedule-quiet-from"), from), ("quiet_until", t!("schedule-quiet-until"), until)];
    let quiet = quiet.map(|(name, label, hour)| {
        view! { <Select action name label options=hours("—".to_owned(), |time| time) default=text(hour)/> }
    });
    let zone = preferences.time_zone.unwrap_or_default();
    view! {
        <Panel title=t!("schedule-title")>
            {is_done(action).then(|| view! { <Success>{t!("switches-saved")}</Success> })}
            <PostForm action shows_result=true attr:class="stack">
                <Field action name="time_zone" optional=true value=zone label=t!("schedule-zone") hint=t!("schedule-zone-hint")/>
                {digest}
                <div class="row">{quiet}</div>
                <small>{t!("schedule-hint")}</small>
                <button>{t!("schedule-save")}</button>
            </PostForm>
        </Panel>
    }
}

#[server(prefix = "/action", endpoint = "set-schedule")]
async fn set_schedule(
    time_zone: Option<String>,
    digest_hour: Option<u8>,
    quiet_from: Option<u8>,
    quiet_until: Option<u8>,
) -> Result<(), AppError> {
    let me = member()?;
    if quiet_from.is_some() != quiet_until.is_some() {
        return Err(refusal!(Invalid, "quiet-one-end"));
    }
    let quiet_hours = quiet_from.zip(quiet_until).map(|(from, until)| QuietHours { from, until });
    let new = Preferences { time_zone, digest_hour, quiet_hours, ..preferences().await? };
    service().set_preferences(&me, new).await.map(drop)
}

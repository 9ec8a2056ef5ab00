use std::collections::HashMap;

use leptos::server_fn::ServerFn;
use protocol::{
    AppError, Viewer,
    notifications::{Channel, Subject, Switch},
    routes,
};
use ui::{forms::PostForm, load::load, prelude::*, request::service};

use super::{AccountFrame, Panel, Success, is_done, member, schedule::SchedulePanel};
use crate::{preferences::preferences, push::PushSwitch, session::principal};

pub fn notifications_page() -> AnyView {
    load(async {
        let (me, service) = (member()?, service());
        let notifications = service.notifications();
        let off = notifications.switched_off(&me).await?;
        let (site_key, subscribed) =
            (notifications.push_key().await?, notifications.has_push(&principal()?).await?);
        let lacks_address =
            service.config().mail.is_some() && service.accounts().details(&me).await?.email.is_none();
        let (action, preferences, channels) = (SetSwitches::PATH, preferences().await?, offered(&me).await?);
        Ok(view! {
            <AccountFrame title=t!("switches-title")>
                <Panel title=t!("push-title")>
                    <p class="muted">{t!("push-about")}</p>
                    <PushSwitch site_key subscribed/>
                </Panel>
                <Panel title=t!("switches-what")>
                    {is_done(action).then(|| view! { <Success>{t!("switches-saved")}</Success> })}
                    <PostForm action shows_result=true attr:class="stack">
                        <Switches off channels/>
                        {lacks_address.then(|| view! { <small><a href=routes::ACCOUNT>{t!("switches-add-address")}</a></small> })}
                        <button>{t!("switches-save")}</button>
                    </PostForm>
                </Panel>
                <SchedulePanel preferences/>
            </AccountFrame>
        })
    })
}

#[component]
fn Switches(off: Vec<Switch>, channels: Vec<Channel>) -> impl IntoView {
    let channel_name = |channel: Channel| t!("switches-channel", channel = channel.id());
    let row = |&subject: &Subject| {
        let name = t!("switches-subject", subject = subject.id());
        let cell = |channel| {
            let switch = Switch { channel, subject };
            let label = format!("{name}: {}", channel_name(channel));
            let (field, is_on) = (format!("on[{}]", key(switch)), !off.contains(&switch));
            view! { <td><input type="checkbox" name=field checked=is_on aria-label=label/></td> }
        };
        let cells = channels.iter().copied().map(cell).collect_view();
        view! { <tr><th scope="row">{name}</th> {cells}</tr> }
    };
    let rows = Subject::ALL.iter().map(row).collect_view();
    let columns = channels
        .iter()
        .copied()
        .map(|channel| view! { <th scope="col">{channel_name(channel)}</th> })
        .collect_view();
    view! {
        <table class="switches">
            <thead><tr><td></td> {columns}</tr></thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

/// A site with no SMTP server offers no mail, and a member with no hook of their own has no use for that column.
async fn offered(me: &Viewer) -> Result<Vec<Channel>, AppError> {
    let service = service();
    let has_hook = service.webhooks().list(me).await?.iter().any(|hook| hook.table.is_none());
    let is_offered = |channel: &Channel| match channel {
        Channel::Inbox | Channel::Push => true,
        Channel::Mail => service.config().mail.is_some(),
        Channel::Webhook => has_hook,
    };
    Ok(Channel::ALL.into_iter().filter(is_offered).collect())
}

fn key(switch: Switch) -> String {
    format!("{}-{}", switch.channel.id(), switch.subject.id())
}

/// A form sends only the boxes that are ticked.
#[server(prefix = "/action", endpoint = "set-switches")]
async fn set_switches(#[server(default)] on: HashMap<String, String>) -> Result<(), AppError> {
    let (me, service) = (member()?, service());
    let shown = offered(&me).await?;
    let mut off = service.notifications().switched_off(&me).await?;
    off.retain(|switch| !shown.contains(&switch.channel));
    for channel in shown {
        let switches = Subject::ALL.iter().map(|&subject| Switch { channel, subject });
        off.extend(switches.filter(|&switch| !on.contains_key(&key(switch))));
    }
    service.notifications().switch_off(&me, &off).await
}

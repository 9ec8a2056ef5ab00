//! The account page's sections on when, and with whom, a player plays.

use leptos::server_fn::ServerFn;
use protocol::{
    AppError, Timestamp, routes,
    tables::{Absence, HOLIDAY_DAYS_A_YEAR},
};
use service::LocalTime as Zone;
use ui::{
    forms::{Field, PostForm},
    load::load,
    prelude::*,
    request::{redirect, service, signed_in},
    time::LocalTime,
};

use crate::preferences::preferences;

#[component]
pub fn HolidaySection() -> impl IntoView {
    load(async {
        let holiday = service().holidays().holiday(&signed_in()?).await?;
        let left = t!("holiday-left", left = holiday.days_left, total = HOLIDAY_DAYS_A_YEAR);
        let zone = Zone::of(preferences().await?.time_zone.as_deref());
        let booked = holiday.booked.iter().map(|away| booked(away, &zone)).collect_view();
        let (action, zone) = (BookHoliday::PATH, zone.name().to_owned());
        let form = match holiday.until {
            Some(at) => view! {
                <p class="notice">{t!("holiday-until")} " " <LocalTime at/></p>
                <PostForm action=EndHoliday::PATH><button>{t!("holiday-end")}</button></PostForm>
            },
            None if holiday.days_left == 0 => ().into_any(),
            None => view! {
                <PostForm action=TakeHoliday::PATH attr:class="row inline-form">
                    <Field action=TakeHoliday::PATH name="days" kind="number" label=t!("holiday-days")/>
                    <button>{t!("holiday-take")}</button>
                </PostForm>
            },
        };
        Ok(view! {
            <section id="holiday" class="panel stack">
                <h2>{t!("holiday-title")}</h2>
                <p class="muted">{t!("holiday-about")} " " {left}</p>
                {form}
                {booked}
                <PostForm action attr:class="row inline-form">
                    <Field action name="first_day" kind="date" label=t!("holiday-first-day")/>
                    <Field action name="last_day" kind="date" label=t!("holiday-last-day")/>
                    <button>{t!("holiday-book")}</button>
                </PostForm>
                <small>{t!("holiday-zone", zone = zone)}</small>
            </section>
        })
    })
}

fn booked(away: &Absence, zone: &Zone) -> AnyView {
    let day = |at: Timestamp| {
        let day = zone.read(at);
        t!("history-day", day = day.day(), month = day.month(), year = day.year().to_string())
    };
    let dates = t!("holiday-booked", first = day(away.starts_at), last = day(Timestamp(away.ends_at.0 - 1)));
    let starts_at = away.starts_at.0;
    view! {
        <PostForm action=CancelHoliday::PATH attr:class="notice row spread">
            <span>{dates}</span>
            <button class="small" name="starts_at" value=starts_at>{t!("holiday-cancel")}</button>
        </PostForm>
    }
}

#[component]
pub fn BlockedSection() -> impl IntoView {
    load(async {
        let mut blocked = service().blocks().blocked(&signed_in()?).await?;
        // Guests have no names, and share a row.
        blocked.dedup();
        let row = |name: String| {
            let who = match name.as_str() {
                "" => t!("blocked-guests").into_any(),
                member => view! { <a href=routes::profile(member)><bdi>{name.clone()}</bdi></a> },
            };
            view! {
                <PostForm action=UnblockPlayer::PATH attr:class="row spread">
                    <span>{who}</span>
                    <button class="small" name="name" value=name>{t!("blocked-undo")}</button>
                </PostForm>
            }
        };
        Ok(view! {
            <section id="blocked" class="panel stack">
                <h2>{t!("blocked-title")}</h2>
                <p class="muted">{t!("blocked-about")}</p>
                {blocked.into_iter().map(row).collect_view()}
                <PostForm action=BlockPlayer::PATH attr:class="row inline-form">
                    <Field action=BlockPlayer::PATH name="name" label=t!("blocked-name")/>
                    <button>{t!("blocked-add")}</button>
                </PostForm>
            </section>
        })
    })
}

#[server(prefix = "/action", endpoint = "take-holiday")]
async fn take_holiday(days: String) -> Result<(), AppError> {
    service().holidays().take_holiday(&signed_in()?, days.trim().parse().unwrap_or(0)).await?;
    redirect(&format!("{}#holiday", routes::ACCOUNT));
    Ok(())
}

#[server(prefix = "/action", endpoint = "book-holiday")]
async fn book_holiday(first_day: String, last_day: String) -> Result<(), AppError> {
    service().holidays().book_holiday(&signed_in()?, &first_day, &last_day).await?;
    redirect(&format!("{}#holiday", routes::ACCOUNT));
    Ok(())
}

#[server(prefix = "/action", endpoint = "cancel-holiday")]
async fn cancel_holiday(starts_at: i64) -> Result<(), AppError> {
    service().holidays().cancel_holiday(&signed_in()?, Timestamp(starts_at)).await?;
    redirect(&format!("{}#holiday", routes::ACCOUNT));
    Ok(())
}

#[server(prefix = "/action", endpoint = "end-holiday")]
async fn end_holiday() -> Result<(), AppError> {
    service().holidays().end_holiday(&signed_in()?).await?;
    redirect(&format!("{}#holiday", routes::ACCOUNT));
    Ok(())
}

#[server(prefix = "/action", endpoint = "block-player")]
pub async fn block_player(name: String) -> Result<(), AppError> {
    service().blocks().block(&signed_in()?, &name).await?;
    redirect(&format!("{}#blocked", routes::ACCOUNT));
    Ok(())
}

#[server(prefix = "/action", endpoint = "unblock-player")]
async fn unblock_player(#[server(default)] name: String) -> Result<(), AppError> {
    service().blocks().unblock(&signed_in()?, &name).await?;
    redirect(&format!("{}#blocked", routes::ACCOUNT));
    Ok(())
}

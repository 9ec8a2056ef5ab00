//! What every view of a chart begins with: whose it is, how the birth was read, and the way to the other views.

use leptos::server_fn::ServerFn;
use leptos_meta::{Meta, Title};
use protocol::charts::Birth;
use sky::atlas::SURE_FROM;
use ui::prelude::*;

use super::{
    form::{BirthField, ShowChart, UnkeptForm},
    subject::{BIRTH_FORM, Source, Subject, Tab},
    wording::{birth_line, clock_line, date_text},
};
use crate::astralida::wheel::Explainer;

pub fn frame(subject: &Subject, body: AnyView) -> AnyView {
    let (chart, birth) = (&subject.chart, subject.chart.birth.clone());
    let tab = |tab: Tab| {
        let query = format!("view={}&houses={}", tab.id(), chart.birth.houses.id());
        subject.link(&query, t!("natal-tab", tab = tab.id()), tab == subject.tab)
    };
    let is_shared = matches!(subject.source, Source::Shared { .. });
    let tabs = Tab::ALL.into_iter().filter(|&tab| tab != Tab::Change || !is_shared).map(tab).collect_view();
    let is_old = chart.moment.date.year() < SURE_FROM && !chart.moment.is_overridden;
    let (name, born, clock, doubt) = (subject.name(), birth_line(chart), clock_line(chart), doubt(subject));
    view! {
        // These go to the browser's history and to a link's preview, so they say nothing of anybody.
        <Title text=t!("natal-title")/>
        <Meta name="description" content=t!("natal-lead")/>
        <Meta property="og:title" content=t!("natal-title")/>
        <Meta property="og:description" content=t!("natal-lead")/>
        <Meta name="robots" content="noindex"/>
        <div class="page natal">
            <header class="stack">
                <h1><bdi>{name}</bdi></h1>
                <p class="prose">{born}</p>
                <small>{clock}</small>
                {is_old.then(|| view! { <small>{t!("natal-old-offset", year = SURE_FROM.to_string())}</small> })}
            </header>
            {doubt}
            <UnkeptForm action=ShowChart::PATH attr:id=BIRTH_FORM attr:hidden=true><BirthField birth/></UnkeptForm>
            <nav class="row natal-switch" aria-label=t!("natal-tabs")>{tabs}</nav>
            {body}
        </div>
        <Explainer/>
    }
}

/// Says how a date was read that could have been another, and offers the other.
fn doubt(subject: &Subject) -> Option<AnyView> {
    let Source::Typed(typed) = &subject.source else { return None };
    let moment = &subject.chart.moment;
    let read = (!typed.is_sure).then(|| t!("natal-read-as", date = date_text(moment.date)))?;
    let swap = typed.swapped.map(|date| {
        // The other day may have had another offset.
        let offset = typed.birth.offset.clone().filter(|_| moment.is_overridden);
        let birth = Birth { date: date.to_string(), offset, ..typed.birth.clone() };
        view! {
            <UnkeptForm action=ShowChart::PATH>
                <BirthField birth/>
                <button class="small">{t!("natal-swap", date = date_text(date))}</button>
            </UnkeptForm>
        }
    });
    Some(view! { <div class="notice row natal-doubt"><p>{read}</p>{swap}</div> })
}

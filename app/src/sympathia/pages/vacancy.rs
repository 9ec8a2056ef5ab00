//! A seat that was given up: offering it, and taking it.

use account::{pages::arrival::on_the_way_to, session::ensure_guest};
use leptos::server_fn::ServerFn;
use protocol::{
    AppError, routes,
    tables::{Seat, SeatOffer, TableId, Vacancy},
};
use service::SeenTable;
use ui::{
    forms::PostForm,
    invitation::{Invitation, invitation_link},
    prelude::*,
    request::{address, may_play, query, redirect, service, signed_in},
};

use super::book::Book;

/// Over the story, for somebody who has come to read it first.
pub fn invitation(seen: &SeenTable, book: &Book) -> AnyView {
    let vacancy = seen.vacancy().filter(|_| seen.is_offered_to(query("invite").as_deref()));
    view! { <div id="seat-offer" data-live="">{vacancy.map(|vacancy| for_newcomer(book, &vacancy))}</div> }
}

/// Under the story, where its players look.
pub fn notice(seen: &SeenTable, book: &Book) -> AnyView {
    let is_newcomer = book.table.you.is_some_and(|seat| book.story.players[seat].returning);
    match seen.vacancy().filter(|vacancy| !vacancy.may_offer.is_empty() && !is_newcomer) {
        Some(vacancy) => for_player(book, vacancy),
        None => {
            let wait = is_newcomer.then(|| view! { <p class="notice">{t!("vacancy-you-wait")}</p> });
            view! { <div id="vacancy" data-live="">{wait}</div> }
        }
    }
}

fn for_newcomer(book: &Book, vacancy: &Vacancy) -> AnyView {
    let (table, invite) = (book.table.id, query("invite"));
    let is_open_to_them = |&&seat: &&Seat| book.table.you.is_none_or(|own| own == seat);
    let button = |&seat: &Seat| {
        view! { <button class="primary" name="seat" value=seat>{t!("vacancy-take", name = book.name(seat))}</button> }
    };
    let buttons = vacancy.seats.iter().filter(is_open_to_them).map(button).collect_view();
    let way_in = if may_play() {
        view! {
            <PostForm action=TakeSeat::PATH attr:class="row">
                <input type="hidden" name="table" value=table.to_string()/>
                {invite.map(|key| view! { <input type="hidden" name="invite" value=key/> })}
                {buttons}
            </PostForm>
        }
    } else {
        let sign_in = on_the_way_to(routes::SIGN_IN, table, invite.as_deref());
        view! { <p><a class="button primary" href=sign_in>{t!("nav-sign-in")}</a></p> }
    };
    view! {
        <section class="panel stack seat-offer">
            <h2>{t!("vacancy-title")}</h2>
            <p>{t!("vacancy-about")} " " <a href=book.address()>{t!("vacancy-read")}</a></p>
            {way_in}
        </section>
    }
}

fn for_player(book: &Book, Vacancy { seats, offer, invite, may_offer }: Vacancy) -> AnyView {
    let table = book.table.id;
    let button = |how: SeatOffer| {
        view! { <button class="small" name="how" value=how.id()>{t!("vacancy-offer", how = how.id())}</button> }
    };
    let buttons = may_offer.into_iter().filter(|&how| Some(how) != offer).map(button).collect_view();
    let withdraw = offer.map(|_| view! { <button class="small">{t!("vacancy-withdraw")}</button> });
    let state = t!("vacancy-state", names = book.names(&seats), how = offer.map_or("none", SeatOffer::id));
    // The link is an island, which a live update cannot bring. A region of another name has the page loaded whole.
    let region = invite.as_ref().map_or_else(|| "vacancy".to_owned(), |key| format!("vacancy-{key}"));
    let link = invite
        .map(|key| view! { <Invitation link=invitation_link(table, &key) label=t!("invitation-link")/> });
    view! {
        <div id=region data-live="">
            <div class="notice stack">
                <p>{state}</p>
                <PostForm action=OfferSeats::PATH attr:action=address() attr:class="row">
                    <input type="hidden" name="table" value=table.to_string()/>
                    {buttons}
                    {withdraw}
                </PostForm>
            </div>
        </div>
        {link}
    }
}

#[server(prefix = "/action", endpoint = "offer-seats")]
async fn offer_seats(table: TableId, how: Option<SeatOffer>) -> Result<(), AppError> {
    service().tables().offer_seats(table, &signed_in()?, how).await?;
    redirect(&format!("{}#now", table.path()));
    Ok(())
}

#[server(prefix = "/action", endpoint = "take-seat")]
async fn take_seat(table: TableId, seat: Seat, invite: Option<String>) -> Result<(), AppError> {
    service().tables().take_seat(table, &ensure_guest().await?, invite.as_deref(), Some(seat)).await?;
    redirect(&format!("{}#now", table.path()));
    Ok(())
}

//! From an invitation, through signing up, to the seat.

use protocol::{Viewer, tables::TableId};
use ui::request::service;

const JOINING: &str = "?join=true&invite=";

/// The address of `page`, such as `/sign-up`, for somebody who then wants a seat at this table.
pub fn on_the_way_to(page: &str, table: TableId, invite: Option<&str>) -> String {
    let next = format!("{}{JOINING}{}", table.path(), invite.unwrap_or_default());
    format!("{page}?next={}", String::from_iter(form_urlencoded::byte_serialize(next.as_bytes())))
}

/// Seats somebody who has just signed up or in on their way to a table, and says where they go next.
/// If they cannot have the seat, the table's page tells them so.
pub async fn arrive(me: &Viewer, next: &str) -> String {
    let wanted = next.strip_prefix("/tables/").and_then(|rest| rest.split_once(JOINING));
    if let Some((id, invite)) = wanted
        && let Ok(id) = id.parse::<TableId>()
        && service().tables().join(id, me, Some(invite)).await.is_ok()
    {
        return id.path();
    }
    next.to_owned()
}

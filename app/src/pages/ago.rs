use protocol::Timestamp;

use crate::request::service;

/// "3 days ago", which is true in every time zone.
pub fn ago(moment: Timestamp) -> String {
    let minutes = service().now().since(moment).as_secs() / 60;
    match (minutes / 60 / 24, minutes / 60, minutes) {
        (0, 0, 0) => t!("ago-just-now"),
        (0, 0, count) => t!("ago-minutes", count = count),
        (0, count, _) => t!("ago-hours", count = count),
        (count, ..) => t!("ago-days", count = count),
    }
}

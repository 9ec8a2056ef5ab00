//! The daily game: its page, with the standings and the archive, and its card for other pages.

mod archive;
mod card;
mod page;
mod share;
mod standings;
mod start;

pub use card::DailyCard;
use jiff::civil::Date;
pub use page::{DailyPage, PastDailyPage};

/// "21 March 2031".
fn long_date(date: Date) -> String {
    t!("real-sky-long-date", day = date.day(), month = date.month(), year = date.year().to_string())
}

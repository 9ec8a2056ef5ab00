//! The language in which a request is answered.

use i18n::Locale;

tokio::task_local! {
    /// The server's middleware sets it for each request.
    pub static READER: Locale;
}

pub fn current() -> Locale {
    READER.try_with(|locale| *locale).unwrap_or_default()
}

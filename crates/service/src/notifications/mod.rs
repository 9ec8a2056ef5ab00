//! Telling players of their turns, challenges, deadlines, results and chat: in the inbox, by mail and by push.

mod inbox;
mod letters;
mod mail;
mod news;
mod news_letter;
mod news_mail;
mod notices;
mod push;
mod switches;

pub(crate) use letters::MessageKind;
pub use mail::{MailSettings, MailSettingsError};
pub use news::News;
pub(crate) use news::moment_in_words;
pub(crate) use news_letter::Section;
pub use news_mail::MAIL_GAP;
pub use notices::MAIL_DELAY;
pub(crate) use notices::{Notice, queue, reconsider, settle, tell, withdraw};
pub(crate) use protocol::notifications::NoticeKind;
pub use push::PushSubscription;
pub(crate) use push::Pusher;

use crate::Service;

#[derive(Clone, Copy)]
pub struct Notifications<'a> {
    service: &'a Service,
}

impl Service {
    pub fn notifications(&self) -> Notifications<'_> {
        Notifications { service: self }
    }
}

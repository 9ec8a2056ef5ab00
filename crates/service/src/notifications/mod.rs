//! Telling players of their turns, challenges, deadlines and results: in the inbox, by mail and by push.

mod inbox;
mod letters;
mod mail;
mod news;
mod outbox;
mod push;
mod queue;
mod switches;

pub use mail::{MailSettings, MailSettingsError};
pub use news::News;
pub(crate) use outbox::MessageKind;
pub(crate) use protocol::notifications::NoticeKind;
pub use push::PushSubscription;
pub(crate) use push::Pusher;
pub use queue::MAIL_DELAY;
pub(crate) use queue::{Notice, queue, settle};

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

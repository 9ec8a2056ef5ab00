//! Telling players of their turns, challenges, deadlines, results and chat: in the inbox, by mail and by push.

mod inbox;
mod letters;
mod mail;
mod news;
mod notices;
mod push;
mod switches;

pub(crate) use letters::MessageKind;
pub use mail::{MailSettings, MailSettingsError};
pub use news::News;
pub use notices::MAIL_DELAY;
pub(crate) use notices::{Notice, queue, settle, tell, withdraw};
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

impl Notifications<'_> {
    /// The background job.
    pub(crate) async fn keep_sending(service: Service) {
        // Makes the push key at the first start. A failure is logged, and the key is made when it is needed.
        let _ = service.notifications().push_key().await;
        futures::future::join_all(crate::queue::Lane::ALL.map(|lane| lane.keep_running(service.clone())))
            .await;
    }
}

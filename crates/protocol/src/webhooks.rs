//! Addresses to which news is posted.

use serde::Serialize;

use crate::{Timestamp, tables::TableId};

named_enum! {
    pub enum WebhookFormat {
        Discord = "discord",
        Slack = "slack",
        Mattermost = "mattermost",
        /// Signed by the Standard Webhooks scheme.
        Json = "json",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Webhook {
    pub id: i64,
    /// Null for a hook that carries your own news.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub table: Option<TableId>,
    pub format: WebhookFormat,
    /// The rest of its address is a secret, and is never shown again.
    pub host: String,
    /// When it was switched off. A test that succeeds switches it on again.
    pub off_at: Option<Timestamp>,
    pub created_at: Timestamp,
    /// The latest first.
    pub deliveries: Vec<Delivery>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Delivery {
    pub at: Timestamp,
    /// The `type` of the message.
    pub event: String,
    /// Of the answer. Null if none came.
    pub status: Option<u16>,
}

impl Delivery {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.status, Some(200..300))
    }
}

//! What players are told, and the switches that stop it.

use serde::{Deserialize, Serialize};

named_enum! {
    pub enum NoticeKind {
        YourTurn = "your-turn",
        Challenge = "challenge",
        ChallengeDeclined = "challenge-declined",
        /// A table that waited for players has closed.
        OfferLapsed = "offer-lapsed",
        /// A live table has filled, and waits for the reader to come.
        GameStarting = "game-starting",
        DeadlineNear = "deadline-near",
        TurnMissed = "turn-missed",
        GameOver = "game-over",
        Chat = "chat",
        /// Something has been written or asked out of turn. It is for the inbox alone.
        OutOfTurn = "out-of-turn",
        /// A player asks the others to agree to a pause, to playing on, or to calling the game off.
        Proposal = "proposal",
        ProposalDeclined = "proposal-declined",
        Paused = "paused",
        /// A pause has ended, or will in a day.
        Resuming = "resuming",
        /// For operators.
        ReportFiled = "report-filed",
        ReportHandled = "report-handled",
        /// The mail server has refused the reader's address.
        MailRefused = "mail-refused",
        /// One of the reader's webhooks kept failing.
        WebhookOff = "webhook-off",
    }
}

named_enum! {
    /// What one switch covers.
    pub enum Subject {
        Turn = "turn",
        Challenge = "challenge",
        Deadline = "deadline",
        GameOver = "game-over",
        Chat = "chat",
        /// News that belongs to no table.
        Site = "site",
    }
}

named_enum! {
    pub enum Channel {
        Inbox = "inbox",
        Mail = "mail",
        Push = "push",
        Webhook = "webhook",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Switch {
    pub channel: Channel,
    pub subject: Subject,
}

impl NoticeKind {
    pub const fn subject(self) -> Subject {
        match self {
            Self::YourTurn | Self::GameStarting => Subject::Turn,
            Self::Challenge | Self::ChallengeDeclined | Self::OfferLapsed => Subject::Challenge,
            Self::Proposal | Self::ProposalDeclined | Self::Paused => Subject::Challenge,
            Self::DeadlineNear | Self::TurnMissed | Self::Resuming => Subject::Deadline,
            Self::GameOver => Subject::GameOver,
            Self::Chat | Self::OutOfTurn => Subject::Chat,
            Self::ReportFiled | Self::ReportHandled | Self::MailRefused | Self::WebhookOff => Subject::Site,
        }
    }

    /// Such a notice stays unread until its reader has acted, however often they look.
    pub const fn asks_for_action(self) -> bool {
        matches!(self, Self::YourTurn | Self::Challenge | Self::DeadlineNear | Self::GameStarting)
    }
}

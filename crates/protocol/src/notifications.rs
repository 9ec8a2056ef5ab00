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
        /// For operators.
        ReportFiled = "report-filed",
        ReportHandled = "report-handled",
        /// The mail server has refused the reader's address.
        MailRefused = "mail-refused",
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
            Self::DeadlineNear | Self::TurnMissed => Subject::Deadline,
            Self::GameOver => Subject::GameOver,
            Self::Chat | Self::OutOfTurn => Subject::Chat,
            Self::ReportFiled | Self::ReportHandled | Self::MailRefused => Subject::Site,
        }
    }

    /// Such a notice stays unread until its reader has acted, however often they look.
    pub const fn asks_for_action(self) -> bool {
        matches!(self, Self::YourTurn | Self::Challenge | Self::DeadlineNear | Self::GameStarting)
    }
}

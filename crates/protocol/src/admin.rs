//! What operators are shown. Nothing here has a field for a hand, a stake, a seed or a note.

use serde::{Deserialize, Serialize};

use crate::{
    AccountId, Timestamp,
    notifications::Channel,
    tables::{GameKind, TableId, TextRef},
};

/// A member or a guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Person {
    pub id: AccountId,
    /// Empty for a guest.
    pub name: String,
    pub is_guest: bool,
    pub is_operator: bool,
    pub is_banned: bool,
    /// Only once it is confirmed.
    pub email: Option<String>,
    pub created_at: Timestamp,
    /// The last use of a session or token that still exists, to within an hour.
    pub seen_at: Option<Timestamp>,
}

/// A link for signing up that nobody has used yet. The link itself is not kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Invitation {
    pub id: String,
    pub expires_at: Timestamp,
}

named_enum! {
    /// The kinds of thing that can be reported.
    pub enum Place {
        Chat = "chat",
        /// A passage of a story, or a character.
        Event = "event",
        Premise = "premise",
        Name = "name",
    }
}

/// What a report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reported {
    Text(TextRef),
    Name(AccountId),
}

impl Reported {
    pub const fn place(self) -> Place {
        match self {
            Self::Text(TextRef::Chat { .. }) => Place::Chat,
            Self::Text(TextRef::Event { .. }) => Place::Event,
            Self::Text(TextRef::Premise { .. }) => Place::Premise,
            Self::Name(_) => Place::Name,
        }
    }

    pub const fn table(self) -> Option<TableId> {
        match self {
            Self::Text(text) => Some(text.table()),
            Self::Name(_) => None,
        }
    }
}

impl From<TextRef> for Reported {
    fn from(text: TextRef) -> Self {
        Self::Text(text)
    }
}

impl Place {
    /// The text in this place at a table. None for a name, or for a message or an event with no number.
    pub fn at(self, table: TableId, number: Option<u32>) -> Option<TextRef> {
        match self {
            Self::Chat => Some(TextRef::Chat { table, number: number? }),
            Self::Event => Some(TextRef::Event { table, number: number? }),
            Self::Premise => Some(TextRef::Premise { table }),
            Self::Name => None,
        }
    }
}

/// One reported text, with everybody who has reported it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Report {
    pub id: i64,
    pub place: Place,
    /// None for a name, or if the table is gone.
    pub table: Option<ReportedTable>,
    #[serde(flatten)]
    pub quote: Quote,
    /// What was written just before, oldest first.
    pub before: Vec<Quote>,
    pub after: Vec<Quote>,
    /// Oldest first.
    pub complaints: Vec<Complaint>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct ReportedTable {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub id: TableId,
    pub game: GameKind,
    pub public: bool,
    /// In the order of their arrival.
    pub players: Vec<Person>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Quote {
    /// None once the account is deleted.
    pub author: Option<Person>,
    /// None if it has been hidden or erased.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Complaint {
    /// None once the account is deleted.
    pub reporter: Option<Person>,
    pub reason: String,
    pub at: Timestamp,
}

named_enum! {
    /// How an operator answers a report.
    pub enum Decision {
        /// Leaves the text as it is.
        Dismiss = "dismiss",
        Hide = "hide",
        /// Hides the text, and bans its author.
        Ban = "ban",
    }
}

named_enum! {
    /// What an operator can do.
    pub enum AdminAction {
        Grant = "grant",
        Revoke = "revoke",
        Ban = "ban",
        Unban = "unban",
        Reset = "reset",
        Invite = "invite",
        WithdrawInvitation = "withdraw-invitation",
        Hide = "hide",
        Dismiss = "dismiss",
        SetBanner = "set-banner",
        RemoveBanner = "remove-banner",
        GiveTime = "give-time",
        TestMail = "test-mail",
    }
}

impl AdminAction {
    /// Whether it is done to somebody.
    pub const fn has_subject(self) -> bool {
        use AdminAction::*;
        matches!(self, Grant | Revoke | Ban | Unban | Reset | Hide | Dismiss)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LogEntry {
    pub id: i64,
    pub at: Timestamp,
    /// Done with `astralida user`, and so by nobody in particular.
    pub command_line: bool,
    /// None on the command line, and once the account is deleted.
    pub operator: Option<Person>,
    pub action: AdminAction,
    /// The account that it was done to, or the author of the reported text.
    pub subject: Option<Person>,
    pub details: LogDetails,
}

/// Each action has those of these that apply to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LogDetails {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub table: Option<TableId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub banner: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hours: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub games: Option<u64>,
}

/// How the site is doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Health {
    pub version: String,
    /// `SQLite` or `PostgreSQL`.
    pub database: String,
    pub database_bytes: u64,
    /// None on Postgres, which does not tell.
    pub free_disk_bytes: Option<u64>,
    pub takes_writes: bool,
    pub last_backup: Option<Timestamp>,
    pub sends_mail: bool,
    pub outbox: Outbox,
    /// What needs the operator, the gravest first.
    pub problems: Vec<Problem>,
}

/// The mail and pushes that are still to be sent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Outbox {
    pub waiting: u64,
    pub oldest: Option<Timestamp>,
    /// Forgotten once something has got through the same way.
    pub last_error: Option<OutboxError>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct OutboxError {
    pub at: Timestamp,
    pub channel: Channel,
    pub cause: String,
}

named_enum! {
    pub enum Problem {
        NoWrites = "no-writes",
        LowDisk = "low-disk",
        NoBackup = "no-backup",
        OldBackup = "old-backup",
        MailFails = "mail-fails",
        PushFails = "push-fails",
    }
}

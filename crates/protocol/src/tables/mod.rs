//! Tables of any game: how they are made, who sits at them, and what one viewer sees.

mod agreement;
mod authors;
mod chat;
mod collection;
mod id;
mod list;
mod names;
mod note;
mod settings;
mod time;
mod view;

pub use agreement::{Motion, Pause, Proposal};
pub use authors::{Predecessor, ReadingMark, SeatOffer, Showing, Vacancy};
pub use chat::{CHAT_PAGE, ChatMessage, MAX_CHAT_LENGTH, MAX_NOTE_LENGTH, TextRef};
pub use collection::CollectedCard;
pub use id::{Slot, TableId, Version};
pub use list::{ListFilter, ListOrder, ListQuery, MAX_TABLE_NAME_LENGTH, OwnSettings};
pub use names::occupant_name;
pub use note::Note;
pub use rules::Seat;
pub use settings::{BotLevel, GameKind, GameOptions, MAX_DEVICE_NAME_LENGTH, NewTable, Preset, TableKind};
pub use time::{Absence, HOLIDAY_DAYS_A_YEAR, Holiday, TimeBank, TurnClock, TurnLimit};
pub use view::{
    Cancellation, Logged, May, Occupant, Origin, Player, RematchOffer, Standing, Status, TableView,
};

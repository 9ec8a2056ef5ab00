//! The way into a tournament, a class or a table: its codes, and the names of those who have come.

mod entry;
mod join_code;
mod list;
mod members;

pub use entry::{code_page, entrance_page};
pub use join_code::{handover, handover_button, host_panel, join_code_view, spaced};
pub use list::{delete_button, room_list, room_name};
pub use members::{member_name, name_tags};

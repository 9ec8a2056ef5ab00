//! The way into a tournament, a class or a table: its codes, its door, and the names of those who have come.

mod door;
mod entry;
mod list;
mod members;

pub use door::{door_view, handover, handover_button, host_panel, spaced};
pub use entry::{code_page, entrance_page};
pub use list::{delete_button, room_list, room_name};
pub use members::{member_name, name_tags};

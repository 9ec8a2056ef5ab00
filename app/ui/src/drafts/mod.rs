//! Keeps what is typed until the site has it.
//!
//! A form opts in with one attribute, on itself or on any element around the fields to keep:
//!
//! ```text
//! <PostForm action attr:data-draft=Draft::for_page().key()>
//! ```
//!
//! [`Drafts`], which is on every page, then stores those fields in the browser as they change, and fills them again on a later page.
//! The draft is forgotten once the server has accepted the form. An island that sends its own requests, or whose
//! state is not a form's fields, takes a [`Draft`] as a prop and forgets it itself.

mod cookies;
mod fields;
mod form;
mod keeper;
mod store;
#[cfg(feature = "ssr")]
mod unsent;

#[cfg(feature = "ssr")]
pub use cookies::{cookie_for_accepted, forget_drafts_of};
pub use fields::{Fields, controls, read_fields, select};
pub use form::{DRAFT_FIELD, draft_of, refocus, restore_forms, save_form};
#[cfg(feature = "ssr")]
pub use keeper::Drafts;
pub use store::Draft;
#[cfg(feature = "ssr")]
pub use unsent::unsent;

//! What holds the features together: the document, its frame, the home page, the router and the operator's pages.

mod admin;
mod contact;
mod document;
mod frame;
mod home;
mod router;

pub use document::document;
pub use frame::LANGUAGE_COOKIE;

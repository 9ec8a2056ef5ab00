//! What an operator relies on: connections, locks, assets and the API's document.

mod assets;
mod connections;
mod openapi;
mod starting;

//! What an operator relies on: connections, locks, assets and the API's document.

use serde::{Deserialize, Serialize};

/// A player's private note on a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Note {
    pub text: String,
    /// Grows with each change. It is 0 until the note is first saved.
    pub revision: u32,
}

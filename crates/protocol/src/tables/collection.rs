use serde::{Deserialize, Serialize};

use super::TableId;
use crate::Timestamp;

/// A card in an account's collection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CollectedCard {
    pub card: String,
    /// In how many games it was won.
    pub count: u32,
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub first_table: TableId,
    pub first_round: u32,
    /// Counts the record's events from 0.
    pub first_event: u32,
    pub first_at: Timestamp,
}

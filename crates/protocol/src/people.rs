//! The players whom one follows or has met.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Acquaintance {
    pub name: String,
    pub followed: bool,
    pub record: HeadToHead,
}

/// The finished standard games that counted for both, by which of the two ranked higher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct HeadToHead {
    /// You ranked higher.
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

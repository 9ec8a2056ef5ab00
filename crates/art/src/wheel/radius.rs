//! The outer edge of each ring, from the rim inwards.

pub const HOUSES: i32 = 497;
pub const SIGNS: i32 = 432;
/// A narrow wheel enlarges its cells up to here, over the printed strengths.
pub const STRENGTHS: i32 = 386;
pub const CELLS: i32 = 296;
/// The open middle, on whose edge aspect lines end.
pub const FIELD: i32 = 240;

/// The circle on which tokens stand.
pub const TRACK: i32 = (CELLS + FIELD) / 2;
/// The size of a token.
pub const TOKEN: i32 = 25;

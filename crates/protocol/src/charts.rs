//! Births, and the charts that members keep of them.

use serde::{Deserialize, Serialize};

use crate::Timestamp;

pub const MAX_CHARTS: usize = 50;
pub const MAX_CHART_NAME_LENGTH: usize = 60;
pub const MAX_PLACE_LENGTH: usize = 150;

named_enum! {
    #[derive(Default)]
    pub enum HouseSystem {
        #[default]
        Placidus = "placidus",
        Equal = "equal",
        WholeSign = "whole-sign",
    }
}

/// When and where somebody was born. It identifies them, and so has no `Debug` by which to reach a log.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Birth {
    /// Such as `1987-03-21`, from 1900 to 2100.
    pub date: String,
    /// By the place's clocks, such as `14:05`. Without it there are no houses.
    pub time: Option<String>,
    /// A name in the tz database, such as `Europe/Paris`. Not needed with `offset`.
    pub zone: Option<String>,
    /// From UTC, such as `+03:00`. It overrides the zone's, and settles a time that happened twice.
    pub offset: Option<String>,
    /// In degrees north.
    pub latitude: f64,
    /// In degrees east.
    pub longitude: f64,
    /// What to call the place.
    pub place: Option<String>,
    #[serde(default)]
    pub houses: HouseSystem,
}

/// A chart to keep.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewChart {
    pub name: String,
    pub birth: Birth,
    /// Marks it as the member's own, in place of any other.
    #[serde(default)]
    pub own: bool,
}

/// A kept chart, as its owner sees it.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SavedChart {
    pub id: i64,
    pub name: String,
    pub birth: Birth,
    pub own: bool,
    /// The path at which anybody can see it, if its owner has made one.
    pub link: Option<String>,
    pub created_at: Timestamp,
}

/// A kept chart, as the holder of its link sees it.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SharedChart {
    pub name: String,
    pub birth: Birth,
}

//! A birth as somebody types it on a page.

use i18n::Locale;
use jiff::{civil::Date, tz::TimeZone};
use protocol::{
    charts::{Birth, HouseSystem, MAX_PLACE_LENGTH},
    refusal,
};
use serde::{Deserialize, Serialize};
use sky::{
    atlas::{self, Clocks, Coordinates, Town},
    typed,
};

use super::{Chart, Charts, in_atlas, moment, offset_text};
use crate::{
    Result,
    text::{clean_line, within},
};

/// What people write for a time that they do not know.
const UNKNOWN: [&str; 7] = ["?", "-", "unknown", "не знаю", "неизвестно", "inconnu", "inconnue"];

/// Any field may be empty.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct BirthForm {
    pub date: String,
    pub time: String,
    pub place: String,
    /// The id of the one that was chosen among the towns that `place` finds.
    pub town: String,
    pub latitude: String,
    pub longitude: String,
    pub zone: String,
    pub offset: String,
    /// `first` or `second`, for a time that happened twice.
    pub occurrence: String,
    pub houses: HouseSystem,
}

/// Server functions must be `Debug`, and a birth must reach no log.
impl std::fmt::Debug for BirthForm {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("BirthForm").finish_non_exhaustive()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TypedBirth {
    pub birth: Birth,
    /// False if the date could have been read in another way.
    pub is_sure: bool,
    /// The date with its day and month swapped, if that is one too.
    pub swapped: Option<Date>,
}

impl Charts<'_> {
    /// The town is named in `locale`.
    pub async fn read(self, form: BirthForm, locale: Locale) -> Result<TypedBirth> {
        let this_year = TimeZone::UTC.to_datetime(self.now()).year();
        in_atlas(move || form.read(this_year, locale)).await?
    }

    /// The form as it would be filled in for this chart.
    pub async fn form_of(self, chart: Chart) -> Result<BirthForm> {
        in_atlas(move || BirthForm::of(&chart)).await
    }
}

impl BirthForm {
    fn of(chart: &Chart) -> Self {
        let Birth { date, time, zone, offset, latitude, longitude, place, houses } = chart.birth.clone();
        let (place, zone) = (place.unwrap_or_default(), zone.unwrap_or_default());
        let offset = offset.filter(|_| chart.moment.is_overridden).unwrap_or_default();
        let is_there =
            |town: &&Town| town.coordinates == Coordinates { latitude, longitude } && town.zone == zone;
        let town = atlas::search(&place).into_iter().find(is_there);
        let form = Self { date, time: time.unwrap_or_default(), place, offset, houses, ..Self::default() };
        match town {
            Some(town) => Self { town: town.id.to_string(), ..form },
            None => Self { latitude: latitude.to_string(), longitude: longitude.to_string(), zone, ..form },
        }
    }

    fn read(self, this_year: i16, locale: Locale) -> Result<TypedBirth> {
        let date = typed::date(&self.date, this_year).ok_or_else(moment::bad_date)?;
        let time = filled(&self.time).filter(|time| !UNKNOWN.contains(&time.to_lowercase().as_str()));
        let time = time.map(moment::time).transpose()?;
        let (coordinates, place, town) = self.place(locale)?;

        // People take "UTC+3" for the name of a zone.
        let offset_as_zone = filled(&self.zone).filter(|zone| typed::offset(zone).is_some());
        let zone =
            moment::zone(filled(&self.zone).filter(|_| offset_as_zone.is_none()).unwrap_or(town.zone))?;
        let clocks = time.map(|time| zone.clocks(date.date.to_datetime(time)));
        let chosen = match (clocks, self.occurrence.as_str()) {
            (Some(Clocks::Twice { first, .. }), "first") => Some(offset_text(first)),
            (Some(Clocks::Twice { second, .. }), "second") => Some(offset_text(second)),
            _ => None,
        };
        let birth = Birth {
            date: date.date.to_string(),
            time: time.map(moment::time_text),
            zone: Some(zone.name().to_owned()),
            offset: filled(&self.offset).or(offset_as_zone).map(str::to_owned).or(chosen),
            latitude: coordinates.latitude,
            longitude: coordinates.longitude,
            place,
            houses: self.houses,
        };
        Ok(TypedBirth {
            birth: Chart::cast_anywhere(&birth)?.birth,
            is_sure: date.is_sure,
            swapped: date.swapped,
        })
    }

    /// Where it is, what to call it, and the town whose zone it has.
    fn place(&self, locale: Locale) -> Result<(Coordinates, Option<String>, &'static Town)> {
        let name = place_name(&self.place)?;
        if filled(&self.latitude).or(filled(&self.longitude)).is_some() {
            let coordinates = Coordinates {
                latitude: typed::latitude(&self.latitude).ok_or_else(|| refusal!(Invalid, "bad-latitude"))?,
                longitude: typed::longitude(&self.longitude)
                    .ok_or_else(|| refusal!(Invalid, "bad-longitude"))?,
            };
            return Ok((coordinates, Some(name), atlas::nearest(coordinates)));
        }
        if let Some(coordinates) = typed::coordinates(&name) {
            return Ok((coordinates, None, atlas::nearest(coordinates)));
        }
        // A choice that was made before the text last changed may no longer be among them.
        let found = atlas::search(&name);
        let chosen = found.iter().copied().find(|town| town.id.to_string() == self.town);
        match chosen.or_else(|| atlas::named(&name)) {
            Some(town) => Ok((town.coordinates, Some(town.label(locale.code())), town)),
            None if found.is_empty() => Err(refusal!(Invalid, "no-such-town")),
            None => Err(refusal!(Invalid, "which-town")),
        }
    }
}

pub(super) fn place_name(text: &str) -> Result<String> {
    within(clean_line(text), MAX_PLACE_LENGTH)
}

fn filled(field: &str) -> Option<&str> {
    Some(field.trim()).filter(|text| !text.is_empty())
}

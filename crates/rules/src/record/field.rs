//! A cursor over JSON that knows its own path, so that every complaint names its field.
//!
//! Values stay unparsed until they are asked for: an unknown key may hold anything.

use std::{cell::Cell, fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;

use super::{Problem, RecordError};
use crate::{
    dice::{Proof, SCHEME},
    id::Id,
};

pub(crate) struct Field<'a> {
    path: String,
    json: &'a str,
    /// A request is refused for a key that nobody reads. A record is not.
    is_strict: bool,
}

/// Keys match in any letter case, and a `null` counts as absent.
pub(crate) struct Object<'a> {
    path: String,
    entries: Vec<Entry<'a>>,
    is_strict: bool,
}

struct Entry<'a> {
    key: String,
    value: &'a RawValue,
    was_read: Cell<bool>,
}

fn not_json(error: serde_json::Error) -> RecordError {
    Problem::not_json(&error).into()
}

impl<'a> Field<'a> {
    pub(super) fn root(json: &'a str) -> Result<Self, RecordError> {
        serde_json::from_str(json).map(Self::at_root).map_err(not_json)
    }

    pub(crate) fn request(json: &'a str) -> Result<Self, RecordError> {
        Ok(Self { is_strict: true, ..Self::root(json)? })
    }

    /// The items of a list, or else the values that follow one another.
    pub(super) fn roots(json: &'a str) -> Result<Vec<Self>, RecordError> {
        let values: serde_json::Result<Vec<&RawValue>> = match json.trim_start().starts_with('[') {
            true => serde_json::from_str(json),
            false => serde_json::Deserializer::from_str(json).into_iter().collect(),
        };
        let roots = Vec::from_iter(values.map_err(not_json)?.into_iter().map(Self::at_root));
        if roots.is_empty() { Err(Problem::NoRecord.into()) } else { Ok(roots) }
    }

    fn at_root(value: &'a RawValue) -> Self {
        Self { path: String::new(), json: value.get(), is_strict: false }
    }

    pub(crate) fn error(&self, problem: Problem) -> RecordError {
        if self.path.is_empty() { problem.into() } else { RecordError::bad_field(&self.path, problem) }
    }

    fn decode<T: Deserialize<'a>>(&self, otherwise: Problem) -> Result<T, RecordError> {
        serde_json::from_str(self.json).map_err(|_| self.error(otherwise))
    }

    pub(crate) fn object(&self) -> Result<Object<'a>, RecordError> {
        let Entries(entries) = self.decode(Problem::NotObject)?;
        Ok(Object { path: self.path.clone(), entries, is_strict: self.is_strict })
    }

    /// Reads an object. In a request, `read` must have a use for every key.
    pub(crate) fn with_keys<T>(
        &self,
        read: impl FnOnce(&Object<'a>) -> Result<T, RecordError>,
    ) -> Result<T, RecordError> {
        let object = self.object()?;
        let value = read(&object)?;
        match object.entries.iter().find(|entry| self.is_strict && !entry.was_read.get()) {
            Some(entry) => Err(RecordError::bad_field(&object.path_of(&entry.key), Problem::UnknownKey)),
            None => Ok(value),
        }
    }

    pub(crate) fn list(&self) -> Result<impl ExactSizeIterator<Item = Self> + use<'a>, RecordError> {
        let (path, is_strict) = (self.path.clone(), self.is_strict);
        let items = self.decode::<Vec<&RawValue>>(Problem::NotList)?.into_iter().enumerate();
        Ok(items.map(move |(index, item)| Self {
            path: format!("{path}[{index}]"),
            json: item.get(),
            is_strict,
        }))
    }

    /// Reads every item of a list.
    pub(crate) fn each<T>(
        &self,
        read: impl Fn(&Self) -> Result<T, RecordError>,
    ) -> Result<Vec<T>, RecordError> {
        self.list()?.map(|item| read(&item)).collect()
    }

    pub(crate) fn text(&self) -> Result<String, RecordError> {
        self.decode(Problem::NotText)
    }

    pub(crate) fn boolean(&self) -> Result<bool, RecordError> {
        self.decode(Problem::NotBoolean)
    }

    /// A string that spells a value, such as a day.
    pub(crate) fn parsed<T: FromStr>(&self, otherwise: Problem) -> Result<T, RecordError> {
        self.text().ok().and_then(|text| text.trim().parse().ok()).ok_or_else(|| self.error(otherwise))
    }

    /// A string to match in lower case. Any other value is empty, and so matches nothing.
    pub(crate) fn keyword(&self) -> String {
        self.text().unwrap_or_default().trim().to_ascii_lowercase()
    }

    /// A string that names something, such as a planet.
    pub(crate) fn id<T: Id>(&self) -> Result<T, RecordError> {
        let named = self.text().ok().and_then(|text| text.trim().parse().ok());
        named.ok_or_else(|| self.error(Problem::not_one_of(T::IDS)))
    }

    /// A whole number, even if it is written `3.0`. One too large to hold saturates.
    pub(crate) fn integer(&self) -> Result<i64, RecordError> {
        let whole = |number: &f64| *number == number.trunc();
        let number = self.json.parse().ok().filter(whole);
        number.map(|number| number as i64).ok_or_else(|| self.error(Problem::NotInteger))
    }

    pub(crate) fn integer_in<T>(&self, range: RangeInclusive<T>) -> Result<T, RecordError>
    where
        T: TryFrom<i64> + TryInto<u64> + PartialOrd + Copy,
    {
        let number = T::try_from(self.integer()?).ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            let [least, most] = [*range.start(), *range.end()].map(|end| end.try_into().unwrap_or_default());
            self.error(Problem::OutOfRange { least, most })
        })
    }

    /// A record's `dice`. The game's reader then checks the seed.
    pub(crate) fn proof(&self) -> Result<Proof, RecordError> {
        let dice = self.object()?;
        let scheme = dice.field("scheme")?;
        if scheme.keyword() != SCHEME {
            return Err(scheme.error(Problem::not_one_of([SCHEME])));
        }
        let commitment = dice.field("commitment")?.parsed(Problem::NotHex)?;
        Ok(Proof::new(commitment, dice.optional("seed", |seed| seed.parsed(Problem::NotHex))?))
    }
}

impl<'a> Object<'a> {
    pub(crate) fn field(&self, key: &str) -> Result<Field<'a>, RecordError> {
        self.find(key)?.ok_or_else(|| RecordError::bad_field(&self.path_of(key), Problem::Missing))
    }

    pub(crate) fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Field<'a>) -> Result<T, RecordError>,
    ) -> Result<Option<T>, RecordError> {
        self.find(key)?.as_ref().map(read).transpose()
    }

    pub(crate) fn or_default<T: Default>(
        &self,
        key: &str,
        read: impl FnOnce(&Field<'a>) -> Result<T, RecordError>,
    ) -> Result<T, RecordError> {
        Ok(self.optional(key, read)?.unwrap_or_default())
    }

    fn find(&self, key: &str) -> Result<Option<Field<'a>>, RecordError> {
        let exact = self.entries.iter().any(|entry| entry.key == key);
        let matches = |name: &str| if exact { name == key } else { name.eq_ignore_ascii_case(key) };
        let named = self.entries.iter().filter(|entry| matches(&entry.key));
        let named = named.inspect(|entry| entry.was_read.set(true));
        let mut values = named.map(|entry| entry.value.get()).filter(|&json| json != "null");
        let Some(json) = values.next() else { return Ok(None) };
        let field = Field { path: self.path_of(key), json, is_strict: self.is_strict };
        if values.any(|other| other != json) {
            Err(field.error(Problem::GivenTwice))
        } else {
            Ok(Some(field))
        }
    }

    fn path_of(&self, key: &str) -> String {
        if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) }
    }
}

/// An object's entries, with any that a map would drop as duplicates.
struct Entries<'a>(Vec<Entry<'a>>);

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries(Vec::new()))
    }
}

impl<'de> de::Visitor<'de> for Entries<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry()? {
            self.0.push(Entry { key, value, was_read: Cell::new(false) });
        }
        Ok(self)
    }
}

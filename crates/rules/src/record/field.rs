//! A cursor over JSON that knows its own path, so that every complaint names its field.
//!
//! Values stay unparsed until they are asked for: an unknown key may hold anything.

use std::{
    fmt::{self, Display},
    ops::RangeInclusive,
    str::FromStr,
};

use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;

use super::RecordError;
use crate::dice::{Proof, SCHEME};

pub(crate) struct Field<'a> {
    path: String,
    json: &'a str,
}

/// Keys match in any letter case, and a `null` counts as absent.
pub(crate) struct Object<'a> {
    path: String,
    entries: Vec<(String, &'a RawValue)>,
}

fn not_json(error: serde_json::Error) -> RecordError {
    RecordError::bad_record(format_args!("the file is not JSON: {error}"))
}

impl<'a> Field<'a> {
    pub(super) fn root(json: &'a str) -> Result<Self, RecordError> {
        serde_json::from_str(json).map(Self::at_root).map_err(not_json)
    }

    /// The items of a list, or else the values that follow one another.
    pub(super) fn roots(json: &'a str) -> Result<Vec<Self>, RecordError> {
        let values: serde_json::Result<Vec<&RawValue>> = match json.trim_start().starts_with('[') {
            true => serde_json::from_str(json),
            false => serde_json::Deserializer::from_str(json).into_iter().collect(),
        };
        let roots = Vec::from_iter(values.map_err(not_json)?.into_iter().map(Self::at_root));
        if roots.is_empty() { Err(RecordError::bad_record("the file holds no record")) } else { Ok(roots) }
    }

    fn at_root(value: &'a RawValue) -> Self {
        Self { path: String::new(), json: value.get() }
    }

    pub(crate) fn error(&self, problem: impl Display) -> RecordError {
        match self.path.as_str() {
            "" => RecordError::bad_record(format_args!("the file is no record: {problem}")),
            path => RecordError::bad_field(path, problem),
        }
    }

    /// The value as any serde type, where `expected` says what that is: "a list".
    pub(crate) fn parse<T: Deserialize<'a>>(&self, expected: &str) -> Result<T, RecordError> {
        serde_json::from_str(self.json).map_err(|_| self.error(format_args!("expected {expected}")))
    }

    pub(crate) fn object(&self) -> Result<Object<'a>, RecordError> {
        let Entries(entries) = self.parse("an object")?;
        Ok(Object { path: self.path.clone(), entries })
    }

    pub(crate) fn list(&self) -> Result<impl ExactSizeIterator<Item = Self> + use<'a>, RecordError> {
        let (path, items) = (self.path.clone(), self.parse::<Vec<&RawValue>>("a list")?);
        let items = items.into_iter().enumerate();
        Ok(items.map(move |(index, item)| Self { path: format!("{path}[{index}]"), json: item.get() }))
    }

    /// Reads every item of a list.
    pub(crate) fn each<T>(
        &self,
        read: impl Fn(&Self) -> Result<T, RecordError>,
    ) -> Result<Vec<T>, RecordError> {
        self.list()?.map(|item| read(&item)).collect()
    }

    pub(crate) fn text(&self) -> Result<String, RecordError> {
        self.parse("a string")
    }

    /// A string that names something, such as a planet.
    pub(crate) fn id<T: FromStr<Err: Display>>(&self) -> Result<T, RecordError> {
        let text = self.text()?;
        text.trim().parse().map_err(|error| {
            let start: String = text.chars().take(40).collect();
            self.error(format_args!("{error}: {start:?}"))
        })
    }

    /// A whole number, even if it is written `3.0`. One too large to hold saturates.
    pub(crate) fn integer(&self) -> Result<i64, RecordError> {
        let whole = |number: &f64| *number == number.trunc();
        let number = self.json.parse().ok().filter(whole);
        number.map(|number| number as i64).ok_or_else(|| self.error("expected a whole number"))
    }

    pub(crate) fn integer_in<T>(&self, range: RangeInclusive<T>) -> Result<T, RecordError>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let number = T::try_from(self.integer()?).ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.error(format_args!("expected {} to {}", range.start(), range.end())))
    }

    /// A record's `dice`. The game's reader then checks the seed.
    pub(crate) fn proof(&self) -> Result<Proof, RecordError> {
        let dice = self.object()?;
        let scheme = dice.field("scheme")?;
        if !scheme.text()?.eq_ignore_ascii_case(SCHEME) {
            return Err(scheme.error(format_args!("expected {SCHEME}")));
        }
        Ok(Proof::new(dice.field("commitment")?.id()?, dice.optional("seed", Field::id)?))
    }
}

impl<'a> Object<'a> {
    pub(crate) fn field(&self, key: &str) -> Result<Field<'a>, RecordError> {
        self.find(key)?.ok_or_else(|| RecordError::bad_field(&self.path_of(key), "missing"))
    }

    pub(crate) fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Field<'a>) -> Result<T, RecordError>,
    ) -> Result<Option<T>, RecordError> {
        self.find(key)?.as_ref().map(read).transpose()
    }

    fn find(&self, key: &str) -> Result<Option<Field<'a>>, RecordError> {
        let exact = self.entries.iter().any(|(name, _)| name == key);
        let matches = |name: &str| if exact { name == key } else { name.eq_ignore_ascii_case(key) };
        let named = self.entries.iter().filter(|(name, _)| matches(name));
        let mut values = named.map(|(_, value)| value.get()).filter(|&json| json != "null");
        let Some(json) = values.next() else { return Ok(None) };
        let field = Field { path: self.path_of(key), json };
        if values.any(|other| other != json) { Err(field.error("given twice")) } else { Ok(Some(field)) }
    }

    fn path_of(&self, key: &str) -> String {
        if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) }
    }
}

/// An object's entries, with any that a map would drop as duplicates.
struct Entries<'a>(Vec<(String, &'a RawValue)>);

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
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

//! Stable string ids, by which records, the API and translations name things.

use std::{fmt, marker::PhantomData, str::FromStr};

use serde::{Deserializer, de};

/// A string that is not the id of anything of the expected kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {0}")]
pub struct UnknownId(pub &'static str);

/// An enum that is written as one of a few ids.
pub trait Id: FromStr {
    const IDS: &[&str];
}

/// Declares a `Copy` enum with `ALL`, `id`, `index`, `Display`, `FromStr` (in any letter case) and serde.
#[macro_export]
macro_rules! id_enum {
    ($(#[$doc:meta])* pub enum $name:ident as $noun:literal {
        $($(#[$variant_doc:meta])* $variant:ident = $id:tt),+ $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[$variant_doc])* $variant),+
        }

        impl $name {
            /// Every value, in order.
            pub const ALL: [Self; [$($id),+].len()] = [$(Self::$variant),+];

            /// The stable name in records, the API and translations.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id),+
                }
            }

            /// In any letter case.
            pub fn from_id(id: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|it| it.id().eq_ignore_ascii_case(id))
            }

            /// The place in [`Self::ALL`].
            #[inline]
            pub const fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.id())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::UnknownId;

            fn from_str(id: &str) -> Result<Self, $crate::UnknownId> {
                Self::from_id(id).ok_or($crate::UnknownId($noun))
            }
        }

        impl $crate::id::Id for $name {
            const IDS: &[&str] = &[$($id),+];
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.id())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::id::deserialize_text(deserializer, <$name as $crate::id::Id>::IDS)
            }
        }
    };
}

/// Implements serde through `Display` and `FromStr`.
#[macro_export]
macro_rules! serde_as_text {
    ($name:ty) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::id::deserialize_text(deserializer, &[])
            }
        }
    };
}

/// A complaint lists the ids, if there are any.
pub fn deserialize_text<'de, T, D>(deserializer: D, ids: &'static [&'static str]) -> Result<T, D::Error>
where
    T: FromStr<Err: fmt::Display>,
    D: Deserializer<'de>,
{
    struct Text<T> {
        ids: &'static [&'static str],
        value: PhantomData<T>,
    }

    impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a string")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(|error| {
                if self.ids.is_empty() { E::custom(error) } else { E::unknown_variant(text, self.ids) }
            })
        }
    }

    deserializer.deserialize_str(Text { ids, value: PhantomData })
}

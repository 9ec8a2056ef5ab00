use serde::{Deserialize, Serialize};

/// A language that the site speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    #[default]
    En,
    Ru,
    Fr,
}

impl Locale {
    pub const ALL: [Self; 3] = [Self::En, Self::Ru, Self::Fr];

    /// The BCP 47 code, which also names the language's folders.
    pub const fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
            Self::Fr => "fr",
        }
    }

    /// What its speakers call it.
    pub const fn own_name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Ru => "Русский",
            Self::Fr => "Français",
        }
    }

    /// Reads a language tag, whatever its region or case.
    pub fn from_code(tag: &str) -> Option<Self> {
        let language = tag.trim().split('-').next()?;
        Self::ALL.into_iter().find(|locale| locale.code().eq_ignore_ascii_case(language))
    }

    /// The most wanted of our languages in an `Accept-Language` header.
    pub fn negotiate(accepted: &str) -> Option<Self> {
        let weighted = accepted.split(',').filter_map(|range| {
            let (tag, parameter) = range.split_once(';').unwrap_or((range, "q=1"));
            let weight: f32 = parameter.trim().strip_prefix("q=")?.parse().ok()?;
            Self::from_code(tag).filter(|_| weight > 0.0).map(|locale| (locale, weight))
        });
        weighted.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(locale, _)| locale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_wanted_language_that_we_speak_is_chosen() {
        assert_eq!(Locale::negotiate("de, fr-CA;q=0.7, RU;q=0.8, en;q=0.8"), Some(Locale::Ru));
        assert_eq!(Locale::negotiate("fr-FR,fr;q=0.9,en;q=0.8"), Some(Locale::Fr));
        assert_eq!(Locale::negotiate("de, ru;q=0, ;;"), None);
    }
}

//! The vocabulary of astrology takes the forms that each language's grammar asks for.

use i18n::{Locale, tr};

#[test]
fn russian_astralirs_agree_with_their_number() {
    let sums = [1, 2, 5, 11, 21].map(|count| tr!(Locale::Ru, "astralirs", count = count));
    assert_eq!(sums, ["1 астралира", "2 астралиры", "5 астралир", "11 астралир", "21 астралира"]);
}

#[test]
fn russian_planets_signs_and_houses_are_declined() {
    assert_eq!(tr!(Locale::Ru, "planet-in-sign", planet = "mars", sign = "aries"), "Марс в Овне");
    assert_eq!(tr!(Locale::Ru, "planet-in-sign", planet = "sun", sign = "leo"), "Солнце во Льве");
    assert_eq!(tr!(Locale::Ru, "planet-in-house", planet = "venus", numeral = "II"), "Венера во II доме");
    let partners =
        ["moon", "mercury", "saturn"].map(|planet| tr!(Locale::Ru, "planet-with", planet = planet));
    assert_eq!(partners, ["с Луной", "с Меркурием", "с Сатурном"]);
}

#[test]
fn only_the_sun_and_the_moon_take_an_article() {
    let with = |locale| ["sun", "moon", "venus"].map(|planet| tr!(locale, "planet-with", planet = planet));
    assert_eq!(with(Locale::Fr), ["avec le Soleil", "avec la Lune", "avec Vénus"]);
    assert_eq!(with(Locale::En), ["with the Sun", "with the Moon", "with Venus"]);
}

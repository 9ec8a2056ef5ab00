//! Towns, and the history of their clocks.

use jiff::tz::Offset;
use sky::atlas::{self, Clocks, Coordinates, Zone};

fn first(text: &str) -> String {
    atlas::search(text).first().map(|town| town.label("en")).unwrap_or_default()
}

fn clocks(zone: &str, time: &str) -> Clocks {
    Zone::named(zone).unwrap().clocks(time.parse().unwrap())
}

#[test]
fn a_town_is_found_by_its_english_russian_french_local_and_former_names() {
    let spellings: [(&str, &[&str]); 7] = [
        ("Moscow, Russia", &["moscow", "МОСКВА", "г. Москва", "Moscou", "моск", " Moskva "]),
        (
            "Saint Petersburg, Russia",
            &["St. Petersburg", "санкт петербург", "Saint-Pétersbourg", "Ленинград"],
        ),
        ("Munich, Bavaria, Germany", &["München", "Munchen", "Muenchen", "Мюнхен"]),
        ("Tokyo, Japan", &["東京", "Токио"]),
        ("Łódź, Poland", &["lodz", "Лодзь"]),
        ("Orël, Oryol, Russia", &["Орел", "Орёл"]),
        ("Saint-Étienne, Auvergne-Rhône-Alpes, France", &["st etienne", "saint-eti"]),
    ];
    for (label, texts) in spellings {
        for text in texts {
            assert_eq!(first(text), label, "{text}");
        }
    }
}

#[test]
fn namesakes_are_told_apart_by_region_and_country() {
    assert_eq!(first("Paris"), "Paris, Île-de-France, France");
    for text in ["Paris, Texas", "paris tx", "Paris USA", "Париж, США", "Paris (États-Unis)"] {
        assert_eq!(first(text), "Paris, Texas, United States", "{text}");
        assert_eq!(atlas::named(text).unwrap().zone, "America/Chicago");
    }
    for unsure in ["Paris", "Springfield, United States", "Novosibi", "Atlantis of old", "", "|"] {
        assert!(atlas::named(unsure).is_none(), "{unsure}");
    }
}

#[test]
fn a_label_in_any_language_leads_back_to_its_town() {
    for town in ["new", "san", "ниж", "saint", "london"].into_iter().flat_map(atlas::search) {
        for label in ["en", "ru", "fr"].map(|language| town.label(language)) {
            assert_eq!(atlas::named(&label).map(|found| found.id), Some(town.id), "{label}");
        }
    }
    let vienna = atlas::named("Wien").unwrap();
    assert_eq!(["ru", "fr"].map(|language| vienna.label(language)), ["Вена, Австрия", "Vienne, Autriche"]);
}

#[test]
fn a_village_takes_the_zone_of_the_nearest_town() {
    assert_eq!(atlas::nearest(Coordinates { latitude: 54.7, longitude: 83.4 }).zone, "Asia/Novosibirsk");
}

#[test]
fn a_zone_knows_decree_time_war_time_and_summer_time() {
    let hours = |hours| Clocks::Once(Offset::constant(hours));
    assert_eq!(clocks("Europe/Moscow", "1929-07-01T12:00"), hours(2));
    assert_eq!(clocks("Europe/Moscow", "1931-07-01T12:00"), hours(3));
    assert_eq!(clocks("moscow", "1985-07-01T12:00"), hours(4));
    assert_eq!(clocks("america/new york", "1943-01-15T12:00"), hours(-4));
    assert_eq!(clocks("Europe/London", "1944-07-01T12:00"), hours(2));
    assert_eq!(clocks("Europe/Paris", "2099-07-01T12:00"), hours(2));
}

#[test]
fn a_zone_that_the_database_merges_with_another_keeps_its_own_past() {
    assert_eq!(clocks("Europe/Berlin", "1947-06-01T12:00"), Clocks::Once(Offset::constant(3)));
    assert_eq!(clocks("Europe/Stockholm", "1947-06-01T12:00"), Clocks::Once(Offset::constant(1)));
    assert_eq!(clocks("Atlantic/Reykjavik", "1960-01-01T12:00"), Clocks::Once(Offset::constant(-1)));
}

#[test]
fn a_time_may_have_happened_twice_or_never() {
    let [winter, summer] = [1, 2].map(Offset::constant);
    assert_eq!(clocks("Europe/Paris", "2021-10-31T02:30"), Clocks::Twice { first: summer, second: winter });
    assert_eq!(clocks("Europe/Paris", "2021-03-28T02:30"), Clocks::Never { before: winter, after: summer });
}

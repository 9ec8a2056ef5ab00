//! Birth charts against an independent ephemeris. See README.md in this folder.

use jiff::{SignedDuration, Timestamp, civil::DateTime};
use rules::{
    astralida::{AnyCard, AspectKind},
    zodiac::{ByPlanet, House, Planet, Sign},
};
use serde_json::Value;
use sky::{
    Angles, Position, Positions, arc, aspects,
    atlas::{Clocks, Coordinates, Zone},
    quiz::{self, Question},
};

fn charts() -> Vec<Value> {
    let charts = Vec::from_iter(include_str!("charts.jsonl").lines().map(|line| line.parse().unwrap()));
    assert_eq!(charts.len(), 120);
    charts
}

fn moment(chart: &Value) -> Timestamp {
    chart["utc"].as_str().unwrap().parse().unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn at(longitudes: [f64; 10]) -> Positions {
    ByPlanet(longitudes.map(|longitude| Position { longitude, speed: 1.0 }))
}

#[test]
fn a_local_time_is_the_moment_that_the_tz_database_gives() {
    for chart in charts() {
        let [date, time, zone] = ["date", "time", "zone"].map(|key| chart["birth"][key].as_str().unwrap());
        let local: DateTime = format!("{date}T{time}").parse().unwrap();
        let Clocks::Once(offset) = Zone::named(zone).unwrap().clocks(local) else { panic!("{chart}") };
        assert_eq!(offset.to_timestamp(local).unwrap(), moment(&chart), "{zone}");
    }
}

#[test]
fn planets_agree_to_a_hundredth_of_a_degree_and_move_the_same_way() {
    for chart in charts() {
        for (planet, position) in sky::positions(moment(&chart)).iter() {
            let [longitude, speed] =
                ["longitude", "speed"].map(|key| number(&chart["planets"][planet.id()][key]));
            assert!(arc(longitude, position.longitude).abs() < 0.01, "{planet} at {}", chart["utc"]);
            assert!((speed - position.speed).abs() < 0.003, "{planet} at {}", chart["utc"]);
        }
    }
}

#[test]
fn angles_and_cusps_agree_to_a_hundredth_of_a_degree() {
    for chart in charts() {
        let [latitude, longitude] = ["latitude", "longitude"].map(|key| number(&chart["birth"][key]));
        let angles = Angles::new(moment(&chart), Coordinates { latitude, longitude });
        let ours = [angles.ascendant, angles.midheaven].into_iter().chain(angles.placidus().unwrap().0);
        let theirs = [&chart["ascendant"], &chart["midheaven"]]
            .into_iter()
            .chain(chart["placidus"].as_array().unwrap());
        for (ours, theirs) in ours.zip(theirs) {
            assert!(arc(ours, number(theirs)).abs() < 0.01, "{}", chart["birth"]);
        }
    }
}

#[test]
fn within_a_polar_circle_placidus_is_undefined_and_the_ascendant_stays_in_the_east() {
    for (hour, latitude) in
        (0..24).flat_map(|hour| [66.4, 66.7, -78.0, 90.0].map(|latitude| (hour, latitude)))
    {
        let moment = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hour);
        let angles = Angles::new(moment, Coordinates { latitude, longitude: 33.0 });
        assert_eq!(angles.placidus().is_some(), latitude == 66.4);
        assert!(arc(angles.midheaven, angles.ascendant) >= 0.0);
        assert_eq!(angles.equal().house_of(angles.ascendant), House::First);
        assert_eq!(angles.whole_sign().house_of(angles.ascendant + 180.0), House::Seventh);
        assert_eq!(angles.whole_sign().0[0] % 30.0, 0.0);
    }
}

#[test]
fn the_sun_enters_aries_at_the_equinox() {
    let start: Timestamp = "2000-03-20T00:00Z".parse().unwrap();
    let sun = sky::ingresses(start, start + SignedDuration::from_hours(24))[0];
    assert_eq!((sun.planet, sun.from, sun.to), (Planet::Sun, Sign::Pisces, Sign::Aries));
    assert!(sun.at.to_string().starts_with("2000-03-20T07:35"), "{}", sun.at);
}

#[test]
fn at_an_ingress_the_planet_stands_between_its_two_signs() {
    let day = |chart: &Value| sky::ingresses(moment(chart), moment(chart) + SignedDuration::from_hours(24));
    let ingresses = Vec::from_iter(charts().iter().flat_map(day));
    assert!(ingresses.len() > 40);
    for ingress in ingresses {
        let longitude = sky::positions(ingress.at)[ingress.planet].longitude;
        assert!(arc(longitude, (longitude / 30.0).round() * 30.0).abs() < 0.001, "{ingress:?}");
    }
}

#[test]
fn an_aspect_holds_within_its_orb_even_across_the_end_of_the_zodiac() {
    let aspect = |moon| {
        let found = aspects::within(&at([356.0, moon, 20.0, 20.0, 20.0, 20.0, 20.0, 20.0, 20.0, 20.0]));
        assert!(found.is_sorted_by(|a, b| a.orb <= b.orb));
        found
            .into_iter()
            .find(|it| (it.first, it.second) == (Planet::Sun, Planet::Moon))
            .map(|it| (it.kind, it.orb))
    };
    assert_eq!(aspect(4.0), Some((AspectKind::Conjunction, 8.0)));
    assert_eq!(aspect(61.0), Some((AspectKind::Sextile, 5.0)));
    assert_eq!(aspect(264.0), Some((AspectKind::Square, 2.0)));
    assert_eq!([4.5, 61.5].map(aspect), [None; 2]);
}

#[test]
fn between_two_charts_a_planet_that_meets_itself_has_its_own_card() {
    let first = at([0.0, 15.0, 15.0, 15.0, 15.0, 15.0, 15.0, 15.0, 15.0, 15.0]);
    let second = at([121.0, 92.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0]);
    let cards = Vec::from_iter(aspects::between(&first, &second).into_iter().map(|aspect| aspect.card()));
    assert_eq!(cards, [AnyCard::Planet(Planet::Sun), "sun-moon-tense".parse().unwrap()]);
}

#[test]
fn a_quiz_offers_the_right_answer_once_at_any_place_and_spares_a_planet_in_doubt() {
    let mut places = [0; 4];
    for (chart, round) in charts().iter().zip(0..) {
        let planets = sky::positions(moment(chart));
        let questions = quiz::round(&planets, &aspects::within(&planets), &[Planet::Moon], round);
        assert_eq!(questions.len(), 6);
        for question in questions {
            match question {
                Question::Sign { planet, right, choices } => {
                    assert!(planet != Planet::Moon && right == planets[planet].sign());
                    places[choices.iter().position(|&choice| choice == right).unwrap()] += 1;
                }
                Question::Dignity { planet, right, choices, .. } => {
                    assert!(planet != Planet::Moon && right == planet.dignity(planets[planet].sign()));
                    assert_eq!(choices.iter().filter(|&&choice| choice == right).count(), 1);
                }
                Question::Aspect { aspect, choices } => assert!(choices.contains(&aspect.kind)),
            }
        }
    }
    assert!(places.iter().all(|&times| times > 30), "{places:?}");
}

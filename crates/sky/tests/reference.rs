//! The sky against an independent ephemeris. See README.md in this folder.

use jiff::civil::{Date, date};
use rules::zodiac::{ByPlanet, Planet};

struct Row {
    date: Date,
    /// The weekday's planet, the phase and the Sun's sign.
    names: Vec<&'static str>,
    elongation: f64,
    longitudes: ByPlanet<f64>,
}

fn rows() -> Vec<Row> {
    let read = |line: &'static str| {
        let fields: Vec<&str> = line.split(',').collect();
        Row {
            date: fields[0].parse().unwrap(),
            names: fields[1..4].to_vec(),
            elongation: fields[4].parse().unwrap(),
            longitudes: ByPlanet::from_fn(|planet| fields[5 + planet.index()].parse().unwrap()),
        }
    };
    let rows: Vec<Row> = include_str!("reference.csv").lines().skip(1).map(read).collect();
    assert_eq!(rows.len(), 399);
    rows
}

fn apart(a: f64, b: f64) -> f64 {
    ((a - b + 180.0).rem_euclid(360.0) - 180.0).abs()
}

fn near_boundary(angle: f64, width: f64, tolerance: f64) -> bool {
    apart(angle, (angle / width).round() * width) <= tolerance
}

#[test]
fn the_sun_and_the_moon_agree_to_three_tenths_of_a_degree_from_1400_to_2200() {
    let error = |row: &Row| {
        let sky = sky::luminaries(row.date).unwrap();
        apart(sky.sun, row.longitudes[Planet::Sun]).max(apart(sky.moon, row.longitudes[Planet::Moon]))
    };
    let worst = rows().iter().map(error).fold(0.0, f64::max);
    println!("the Sun and the Moon are within {worst:.3}°");
    assert!(worst <= 0.3);
}

#[test]
fn a_day_differs_only_at_the_boundary_of_a_phase_or_sign() {
    for row in rows() {
        let day = sky::story_day(row.date).unwrap();
        assert_eq!(day.planet.id(), row.names[0], "{}", row.date);
        let between_phases = near_boundary(row.elongation + 22.5, 45.0, 0.3);
        assert!(day.phase.id() == row.names[1] || between_phases, "{}", row.date);
        let between_signs = near_boundary(row.longitudes[Planet::Sun], 30.0, 0.3);
        assert!(day.sign.id() == row.names[2] || between_signs, "{}", row.date);
    }
}

#[test]
fn the_ten_planets_agree_to_a_tenth_of_a_degree_from_1900_to_2100() {
    let mut errors = Vec::new();
    for row in rows().iter().filter(|row| sky::PLANET_YEARS.contains(&row.date.year())) {
        let (longitudes, cells) = (sky::longitudes(row.date).unwrap(), sky::cells(row.date).unwrap());
        for (planet, &expected) in row.longitudes.iter() {
            errors.push(apart(longitudes[planet], expected));
            let same_cell = cells[planet].index() == (expected / 10.0) as usize;
            assert!(same_cell || near_boundary(expected, 10.0, 0.1), "{planet} on {}", row.date);
        }
    }
    let worst = errors.iter().copied().fold(0.0, f64::max);
    println!("{} longitudes are within {worst:.3}°", errors.len());
    assert!(errors.len() > 500 && worst <= 0.1);
}

#[test]
fn only_dates_within_the_span_are_answered() {
    assert!(sky::story_day(date(1400, 1, 1)).and(sky::story_day(date(2200, 12, 31))).is_ok());
    assert!(sky::story_day(date(1399, 12, 31)).or(sky::story_day(date(2201, 1, 1))).is_err());
    assert!(sky::cells(date(1900, 1, 1)).and(sky::cells(date(2100, 12, 31))).is_ok());
    assert!(sky::cells(date(1899, 12, 31)).or(sky::cells(date(2101, 1, 1))).is_err());
}

use jiff::civil::Date;

use super::{fold, numbers_and_words};

/// Folded, so that «май» has no breve. Three letters or more of any of these name the month.
const MONTHS: [&str; 12] = [
    "january janvier январь января",
    "february fevrier февраль февраля",
    "march mars марта",
    "april avril апрель апреля",
    "may mai маи мая",
    "june juin июнь июня",
    "july juillet июль июля",
    "august aout августа",
    "september septembre сентябрь сентября",
    "october octobre октябрь октября",
    "november novembre ноябрь ноября",
    "december decembre декабрь декабря",
];
const NUMERALS: [&str; 12] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];
/// What may stand in a date and says nothing of it.
const FILLERS: &str = "the of st nd rd th le er г р год года го е ого \
    monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun \
    lundi mardi mercredi jeudi vendredi samedi dimanche \
    понедельник вторник среда четверг пятница суббота воскресенье";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypedDate {
    pub date: Date,
    /// What it is if the month came first.
    pub swapped: Option<Date>,
    /// False if day and month could be swapped, or if the century was left out.
    pub is_sure: bool,
}

/// The day comes before the month where it can. A year of two figures is the last such year up to `this_year`.
///
/// ```
/// let read = |text| sky::typed::date(text, 2030).unwrap().date.to_string();
/// assert_eq!(["21 марта 1987 г.", "March 21st, 1987", "21/3/87"].map(read), ["1987-03-21"; 3]);
/// ```
pub fn date(text: &str, this_year: i16) -> Option<TypedDate> {
    let folded = fold(text);
    let (numbers, mut words) = numbers_and_words(&folded);
    words.retain(|word| !FILLERS.split(' ').any(|filler| filler == *word));
    let day_in = |year: &str, month: i8, day: &str| {
        let year = match (year.len(), year.parse::<i16>().ok()?) {
            (2, short) => this_year - (this_year - short).rem_euclid(100),
            (4, year) => year,
            _ => return None,
        };
        Date::new(year, month, day.parse().ok()?).ok()
    };
    let read = |year: &str, date: Option<Date>, swapped: Option<Date>| {
        let swapped = swapped.filter(|&swapped| Some(swapped) != date);
        let (date, swapped) = date.map(|date| (date, swapped)).or(swapped.map(|only| (only, None)))?;
        Some(TypedDate { date, swapped, is_sure: swapped.is_none() && year.len() == 4 })
    };
    let in_figures = |year: &str, month: &str, day: &str| day_in(year, month.parse().ok()?, day);
    let year_last = |day, month, year| read(year, in_figures(year, month, day), in_figures(year, day, month));

    match (&numbers[..], &words[..]) {
        (&[year, day], &[month]) if year.len() == 4 => {
            read(year, day_in(year, month_named(month)?, day), None)
        }
        (&[day, year], &[month]) => read(year, day_in(year, month_named(month)?, day), None),
        (&[year, month, day], []) if year.len() == 4 => read(year, in_figures(year, month, day), None),
        (&[day, month, year], []) => year_last(day, month, year),
        // A year's first two figures are never a month, so only one order fits.
        (&[all], []) if all.len() == 8 && all.is_ascii() => {
            let year_first = read(&all[..4], in_figures(&all[..4], &all[4..6], &all[6..]), None);
            year_first.or_else(|| year_last(&all[..2], &all[2..4], &all[4..]))
        }
        _ => None,
    }
}

fn month_named(word: &str) -> Option<i8> {
    let begins =
        |names: &str| word.chars().count() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    let mut months = (1..)
        .zip(MONTHS.iter().zip(NUMERALS))
        .filter(|(_, (names, numeral))| begins(names) || word == *numeral);
    // "jui" begins two of them.
    months.next().filter(|_| months.next().is_none()).map(|(month, _)| month)
}

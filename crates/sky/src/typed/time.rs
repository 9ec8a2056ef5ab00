use jiff::{civil::Time, tz::Offset};

use super::{fold, numbers_and_words, plain_signs};

const UNITS: &str =
    "h hr hrs m min mn s o clock oclock at in the a heure heures du de l ч час часа часов м мин минут в";
/// No clock was ever further from Greenwich.
const MOST_OFFSET_HOURS: i32 = 16;

/// ```
/// let read = |text| sky::typed::time(text).unwrap().to_string();
/// assert_eq!(["2:05 p.m.", "14 h 05", "2.05 дня"].map(read), ["14:05:00"; 3]);
/// ```
pub fn time(text: &str) -> Option<Time> {
    let folded = fold(text).replace("a m", "am").replace("p m", "pm").replace("apres midi", "pm");
    let (numbers, mut words) = numbers_and_words(&folded);
    words.retain(|word| !UNITS.split(' ').any(|unit| unit == *word));
    let [hour, minute, second] = match (&numbers[..], &words[..]) {
        ([], ["noon" | "midday" | "midi" | "полдень"]) => return Time::new(12, 0, 0, 0).ok(),
        ([], ["midnight" | "minuit" | "полночь"]) => return Some(Time::midnight()),
        _ => sexagesimal(&numbers)?,
    };
    let hour = match (&words[..], hour) {
        ([], _) => hour,
        (["am" | "morning" | "matin" | "утра"], 0..=12) => hour % 12,
        (["evening" | "soir" | "вечера"], 12) | (["night" | "nuit" | "ночи"], 0..=6 | 12) => {
            hour % 12
        }
        (["night" | "nuit" | "ночи"], 9..=11 | 21..=23) => hour % 12 + 12,
        (["дня"], 10 | 11) => hour,
        (["pm" | "afternoon" | "evening" | "soir" | "дня" | "вечера"], 1..=23) => hour % 12 + 12,
        _ => return None,
    };
    Time::new(hour, minute, second, 0).ok()
}

/// How far a clock is ahead of UTC: `+3`, `UTC−5`, `+05:30`, `+0530` or `5.5`.
pub fn offset(text: &str) -> Option<Offset> {
    let text = plain_signs(text);
    let bare =
        ["utc", "gmt", "ut", "tu"].iter().find_map(|name| text.strip_prefix(name)).map(str::trim_start);
    if bare == Some("") || text == "z" {
        return Some(Offset::UTC);
    }
    let signed = bare.unwrap_or(&text);
    let (sign, size) = signed.strip_prefix('-').map_or((1, signed), |size| (-1, size));
    let fractions = [(".5", ":30"), (".50", ":30"), (".25", ":15"), (".75", ":45")];
    let size = size.replace(',', ".");
    let in_minutes =
        fractions.iter().find_map(|(part, minutes)| Some(size.strip_suffix(part)?.to_owned() + minutes));
    let size = in_minutes.unwrap_or(size);
    let (numbers, words) = numbers_and_words(&size);
    let [hours, minutes, seconds] = sexagesimal(&numbers)?.map(i32::from);
    let is_sound = words.iter().all(|word| ["h", "ч"].contains(word)) && hours < MOST_OFFSET_HOURS;
    Offset::from_seconds(sign * (hours * 3600 + minutes * 60 + seconds)).ok().filter(|_| is_sound)
}

/// Hours, minutes and seconds, of which the first two may be run together.
fn sexagesimal(numbers: &[&str]) -> Option<[i8; 3]> {
    let parts = match *numbers {
        [joined] if matches!(joined.len(), 3 | 4) => {
            let (hours, minutes) = joined.split_at_checked(joined.len() - 2)?;
            [hours, minutes, "0"]
        }
        [hours] => [hours, "0", "0"],
        [hours, minutes] => [hours, minutes, "0"],
        [hours, minutes, seconds] => [hours, minutes, seconds],
        _ => return None,
    };
    let [hours, minutes, seconds] = parts.map(|part| part.parse().ok().filter(|&number: &i8| number < 60));
    Some([hours?, minutes?, seconds?])
}

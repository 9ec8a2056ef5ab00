//! What people type gives the same as the clean form, or nothing.

use jiff::civil::{date, time};
use sky::typed::{self, TypedDate};

fn each(texts: &str) -> impl Iterator<Item = &str> {
    texts.split('|')
}

#[test]
fn a_date_is_read_in_all_three_languages() {
    let texts = "1987-03-21|1987/3/21|19870321|21031987|21.03.1987|21/3/1987|3/21/1987|21 03 1987|21-03-1987|\
        21 March 1987|MARCH 21, 1987|the 21st of Mar. 1987|21-Mar-1987|Saturday, March 21, 1987|1987 March 21|\
        21 марта 1987 г.|21-го марта 1987 года|21.03.1987г|21.III.1987|le 21 mars 1987|samedi 21\u{a0}mars 1987|\
        \u{feff}1987–03–21 |２１.０３.１９８７";
    for text in each(texts) {
        let sure = TypedDate { date: date(1987, 3, 21), swapped: None, is_sure: true };
        assert_eq!(typed::date(text, 2030), Some(sure), "{text}");
    }
    for (text, month) in
        [("1er août 1990", 8), ("1 févr. 1990", 2), ("1 мая 1990", 5), ("1 май 1990", 5), ("Sept 1 1990", 9)]
    {
        assert_eq!(typed::date(text, 2030).unwrap().date, date(1990, month, 1), "{text}");
    }
}

#[test]
fn a_date_that_could_be_another_says_so() {
    let read = |text| typed::date(text, 2030).map(|read| (read.date, read.swapped, read.is_sure)).unwrap();
    assert_eq!(read("03/04/1987"), (date(1987, 4, 3), Some(date(1987, 3, 4)), false));
    assert_eq!(read("04.04.1987"), (date(1987, 4, 4), None, true));
    assert_eq!(read("1987-03-04"), (date(1987, 3, 4), None, true));
    assert_eq!(read("21.03.31"), (date(1931, 3, 21), None, false));
    assert_eq!(read("21 March 30"), (date(2030, 3, 21), None, false));
}

#[test]
fn what_is_no_date_is_not_guessed_at() {
    for text in each(
        "|1987|March 1987|29.02.1900|31 April 1987|13/13/1987|1 jui 1987|21 marzipan 1987|1.2.198|1987-21-03|٢١٠٣",
    ) {
        assert_eq!(typed::date(text, 2030), None, "{text}");
    }
}

#[test]
fn a_time_is_read_in_all_three_languages() {
    let spellings = [
        (
            time(14, 5, 0, 0),
            "14:05|14.05|14-05|14 05|1405|14:05:00|2:05 PM|2.05p.m.|14h05|14 h 05|14 ч 05 мин|2:05 дня|2h05 de l’après-midi",
        ),
        (time(0, 30, 0, 0), "0:30|00:30|12:30 am|12:30 a.m.|030|12:30 ночи|0h30"),
        (time(12, 0, 0, 0), "12|12 pm|noon|Midi|полдень|12 дня|12h"),
        (time(23, 0, 0, 0), "11pm|11 вечера|11 часов ночи|11 heures du soir|11 o’clock at night"),
    ];
    for (time, texts) in spellings {
        for text in each(texts) {
            assert_eq!(typed::time(text), Some(time), "{text}");
        }
    }
    for text in each("|24:00|14:60|14:05 am|0 pm|14:05 UTC|morning|1:2:3:4|14:05+03:00|25 pm|25 ночи") {
        assert_eq!(typed::time(text), None, "{text}");
    }
}

#[test]
fn an_offset_is_read_with_or_without_its_trimmings() {
    let spellings =
        [(180, "+3|3|UTC+3|gmt +03:00|+0300|+3h"), (-210, "-3:30|UTC−03:30|-3.5|–3,5|-3.30"), (0, "0|UTC|Z")];
    for (minutes, texts) in spellings {
        for text in each(texts) {
            assert_eq!(typed::offset(text).map(|offset| offset.seconds()), Some(minutes * 60), "{text}");
        }
    }
    assert_eq!(typed::offset("+02:30:17").unwrap().seconds(), 9017);
    for text in each("|+|+30|+3:60|MSK+1|Etc/GMT+3") {
        assert_eq!(typed::offset(text), None, "{text}");
    }
}

#[test]
fn coordinates_are_read_in_decimals_or_in_minutes() {
    for text in each("-33.75|−33,75|33.75 S|33°45′S|33s45|33° 45' 0\" south|33°45′ ю. ш.|S 33 45")
    {
        assert_eq!(typed::latitude(text), Some(-33.75), "{text}");
    }
    for text in each("-2.5|2°30′ O|2w30|2,5° з.д.") {
        assert_eq!(typed::longitude(text), Some(-2.5), "{text}");
    }
    for text in each("|91|33 E|-33 N|33°75′|NaN|1e1|33.5 20|1.2.3") {
        assert_eq!(typed::latitude(text), None, "{text}");
    }
    for text in each("55.75, -37.5|55.75 -37.5|55.75,-37.5|55,75; -37,5|55,75, -37,5|55°45′N 37°30′W") {
        assert_eq!(
            typed::coordinates(text).map(|it| (it.latitude, it.longitude)),
            Some((55.75, -37.5)),
            "{text}"
        );
    }
    assert_eq!(["Paris 15", "55,75"].map(typed::coordinates), [None; 2]);
}

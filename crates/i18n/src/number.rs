use crate::Locale;

/// A whole number with its thousands grouped as the language writes them.
pub fn number(locale: Locale, value: impl Into<i64>) -> String {
    let value = value.into();
    let separator = match locale {
        Locale::En => ',',
        Locale::Ru | Locale::Fr => '\u{a0}',
    };
    let digits = value.unsigned_abs().to_string();
    let mut written = String::from(if value < 0 { "−" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            written.push(separator);
        }
        written.push(digit);
    }
    written
}

/// As [`number`], with up to two decimals.
pub(crate) fn decimal(locale: Locale, value: f64) -> String {
    let hundredths = (value.abs() * 100.0).round() as i64;
    let sign = if value < 0.0 && hundredths > 0 { "−" } else { "" };
    let whole = number(locale, hundredths / 100);
    let point = if locale == Locale::En { '.' } else { ',' };
    match hundredths % 100 {
        0 => format!("{sign}{whole}"),
        tens if tens % 10 == 0 => format!("{sign}{whole}{point}{}", tens / 10),
        fraction => format!("{sign}{whole}{point}{fraction:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_pointed_by_language() {
        assert_eq!(number(Locale::En, 1_234_567), "1,234,567");
        assert_eq!(number(Locale::Ru, -1152), "−1\u{a0}152");
        assert_eq!(number(Locale::Fr, 999), "999");
        assert_eq!(decimal(Locale::Fr, -0.5), "−0,5");
        assert_eq!(decimal(Locale::En, 1000.05), "1,000.05");
    }
}

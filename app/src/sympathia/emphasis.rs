//! Players' prose: blank lines part paragraphs, `*this*` is emphasis and `**this**` is strong. All else is text.

#[derive(Debug, PartialEq, Eq)]
pub struct Span<'a> {
    pub text: &'a str,
    pub emphasised: bool,
    pub strong: bool,
}

pub fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join("\n"))
        .collect()
}

/// A run of one to three asterisks pairs with the next as long, if the two hug their words.
pub fn spans(paragraph: &str) -> Vec<Span<'_>> {
    let mut marks = Vec::new();
    let mut open = [None; 4];
    let mut start = 0;
    for run in paragraph.as_bytes().chunk_by(|a, b| (*a == b'*') == (*b == b'*')) {
        let (before, after) = (&paragraph[..start], &paragraph[start + run.len()..]);
        if let Some(open) = open.get_mut(run.len()).filter(|_| run[0] == b'*') {
            match *open {
                Some(opening) if !before.ends_with(char::is_whitespace) => {
                    marks.extend([(opening, run.len()), (start, run.len())]);
                    *open = None;
                }
                _ if after.starts_with(|c: char| !c.is_whitespace()) => *open = Some(start),
                _ => {}
            }
        }
        start += run.len();
    }
    marks.sort_unstable();

    let (mut spans, mut from, mut style) = (Vec::new(), 0, 0);
    for (at, length) in marks.into_iter().chain([(paragraph.len(), 0)]) {
        if from < at {
            spans.push(Span {
                text: &paragraph[from..at],
                emphasised: style & 1 != 0,
                strong: style & 2 != 0,
            });
        }
        (from, style) = (at + length, style ^ length);
    }
    spans
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(text: &str) -> String {
        let mark = |span: &Span| match (span.emphasised, span.strong) {
            (false, false) => span.text.to_owned(),
            (emphasised, strong) => {
                format!("[{}{} {}]", "e".repeat(emphasised.into()), "s".repeat(strong.into()), span.text)
            }
        };
        spans(text).iter().map(mark).collect()
    }

    #[test]
    fn asterisks_that_hug_their_words_emphasise_them() {
        assert_eq!(marked("a *б* **c** ***d***"), "a [e б] [s c] [es d]");
        assert_eq!(marked("*a **b** c*"), "[e a ][es b][e  c]");
    }

    #[test]
    fn other_asterisks_stay_as_typed() {
        for text in ["2 * 3 * 4", "*open", "close*", "* * *", "****a****", "**a*"] {
            assert_eq!(marked(text), text);
        }
    }

    #[test]
    fn only_a_blank_line_parts_paragraphs() {
        assert_eq!(paragraphs("a\nb\n \n\n\nc"), ["a\nb", "c"]);
    }
}

//! A story as a Markdown file.

use super::{Block, Score};
use crate::sympathia::emphasis::{Span, paragraphs, spans};

pub fn write(blocks: &[Block]) -> String {
    let has_chapters = blocks.iter().any(|block| matches!(block, Block::Chapter(_)));
    let block = |block: &Block| match block {
        Block::Title(text) => format!("# {}", escaped(text)),
        Block::Turn(text) if has_chapters => format!("### {}", escaped(text)),
        Block::Chapter(text) | Block::Section(text) | Block::Turn(text) => format!("## {}", escaped(text)),
        Block::Prose(text) => prose(text).join("\n\n"),
        Block::Line(text) => escaped(text),
        Block::Note(text) => format!("*{}*", escaped(text)),
        Block::Byline { speaker, part } => {
            format!("**{}** {}", escaped(speaker), escaped(part)).trim_end().to_owned()
        }
        Block::Cast(sheets) => {
            let line =
                |(name, about): &(String, String)| format!("- **{}** · {}", escaped(name), escaped(about));
            Vec::from_iter(sheets.iter().map(line)).join("\n")
        }
        Block::Score(score) => quoted_score(score),
    };
    Vec::from_iter(blocks.iter().map(block)).join("\n\n") + "\n"
}

fn quoted_score(Score { result, consequence, sides }: &Score) -> String {
    let mut lines = vec![format!("> **{result}** {}", escaped(consequence))];
    for (side, claims) in sides {
        lines.push(format!("> - **{}**", escaped(side)));
        lines.extend(claims.iter().map(|(points, claim)| format!(">   - {points} · {}", escaped(claim))));
    }
    lines.join("\n")
}

fn prose(text: &str) -> Vec<String> {
    let span = |Span { text, emphasised, strong }: Span| {
        // Markdown's marks must hug their words.
        let (marks, words) = ("*".repeat(usize::from(emphasised) + 2 * usize::from(strong)), text.trim());
        let marked =
            if words.is_empty() { String::new() } else { format!("{marks}{}{marks}", escaped(words)) };
        text.replacen(words, &marked, 1)
    };
    let paragraph =
        |text: &String| spans(text).into_iter().map(span).collect::<String>().replace('\n', "\\\n");
    paragraphs(text).iter().map(paragraph).collect()
}

/// Leaves nothing that Markdown would read as a tag, a link, a heading, a list or any other mark.
fn escaped(text: &str) -> String {
    let mut safe = String::new();
    let mut opens_line = true;
    for c in text.chars() {
        match c {
            '<' => safe.push_str("&lt;"),
            '&' => safe.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '>' | '$' | '{' => safe.extend(['\\', c]),
            '-' | '+' | '=' | '.' | ')' | ':' if opens_line => safe.extend(['\\', c]),
            _ => safe.push(c),
        }
        opens_line = c == '\n' || (opens_line && (c.is_ascii_digit() || c.is_whitespace()));
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn emphasis_is_kept_and_all_other_markup_becomes_text() {
        let typed = "# A *fine* <b>day</b>\n1. [go](x) & `run`\n\n- **now**";
        assert_eq!(
            prose(typed),
            ["\\# A *fine* &lt;b\\>day&lt;/b\\>\\\n1\\. \\[go\\](x) &amp; \\`run\\`", "\\- **now**"]
        );
    }
}

//! A story as a Markdown file.

use i18n::Locale;
use leptos::prelude::*;
use protocol::{AppError, sympathia::StoryView, tables::TableView};
use rules::sympathia::{Item, Passage, Scene, Seat, Side, Step, Tally, Verdict};

use super::{
    book::{self, Book, isolated},
    prose::{Span, paragraphs, spans},
    sky::correspondences,
};
use crate::ui::words;

pub fn story_markdown(view: TableView<StoryView>, locale: Locale) -> Result<String, AppError> {
    Owner::new().with(|| {
        provide_context(locale);
        Ok(blocks(&Book::new(view)?).join("\n\n") + "\n")
    })
}

fn blocks(book: &Book) -> Vec<String> {
    let chronicle = &book.story.chronicle;
    let mut blocks = vec![format!("# {}", escaped(&book.title()))];
    blocks.extend(prose(&book.story.setup.premise.text));
    blocks.push(format!("## {}", t!("story-cast")));
    let narrator = book
        .seated_narrator()
        .map(|seat| format!("- **{}** · {}", book.name(seat), escaped(&book.player(seat))));
    blocks
        .push(Vec::from_iter(book.cast().filter_map(|seat| persona(book, seat)).chain(narrator)).join("\n"));
    blocks.extend(book.interruptions(0).iter().map(|text| note(text)));
    blocks.extend(chronicle.scenes.iter().flat_map(|scene| chapter(book, scene)));
    if book.stage() == Step::Over {
        blocks.extend([format!("## {}", t!("story-the-end")), escaped(&book.ending())]);
        blocks.extend(chronicle.epilogues.iter().flat_map(|passage| voice(book, None, passage)));
    }
    blocks
}

fn persona(book: &Book, seat: Seat) -> Option<String> {
    let character = book.story.chronicle.character(seat)?;
    let traits = character.traits.each_ref().map(|words| isolated(words)).join(", ");
    let about = [book.player(seat), words::sign(character.sign), traits, isolated(&character.objective)];
    Some(format!("- **{}** · {}", escaped(&book.name(seat)), escaped(&about.join(" · "))))
}

fn chapter(book: &Book, scene: &Scene) -> Vec<String> {
    let mut blocks = vec![
        format!("## {} · {}", t!("story-turn", turn = scene.turn), book::date(scene.day)),
        note(&correspondences(scene.day).map(|part| part.name).join(" · ")),
    ];
    blocks.extend(scene.passages.iter().flat_map(|passage| voice(book, scene.opposed, passage)));
    blocks
        .extend(scene.tally.as_ref().filter(|_| scene.resolved).map(|tally| resolution(book, scene, tally)));
    blocks.extend(book.interruptions(scene.turn).iter().map(|text| note(text)));
    blocks
}

fn voice(book: &Book, opposed: Option<Seat>, passage: &Passage) -> Vec<String> {
    let byline = book
        .byline(opposed, passage)
        .map(|(speaker, part)| format!("**{}** {}", escaped(&speaker), escaped(&part)));
    let byline = byline.map(|line| line.trim_end().to_owned());
    byline.into_iter().chain(prose(&passage.text)).chain(book.note(passage).map(|text| note(&text))).collect()
}

fn resolution(book: &Book, scene: &Scene, tally: &Tally) -> String {
    let claim = |item: &Item| {
        let reason = Some(isolated(&item.claim.reason)).filter(|reason| !reason.is_empty());
        let parts = [
            Some(book.name(item.seat)),
            Some(book.ground(scene.day, item.seat, item.claim.ground)),
            reason,
            book::objection(item),
        ];
        let points = if item.verdict == Verdict::Stands { "+1" } else { "0" };
        format!("  - {points} · {}", escaped(&Vec::from_iter(parts.into_iter().flatten()).join(" · ")))
    };
    let (outcome, score, difficulty) = (tally.outcome(), tally.score(), tally.difficulty());
    let consequence = escaped(&book.consequence(scene, outcome));
    let mut lines = vec![format!("**{} {score}–{difficulty}.** {consequence}", book::outcome(outcome))];
    for side in Side::ALL {
        lines.push(format!("- **{}**", escaped(&book.side(scene, side))));
        if side == Side::Against && tally.base > 0 {
            lines.push(format!("  - {} · {}", tally.base, book::base(scene)));
        }
        lines.extend(tally.side(side).map(claim));
    }
    Vec::from_iter(lines.iter().map(|line| format!("> {line}"))).join("\n")
}

fn note(text: &str) -> String {
    format!("*{}*", escaped(text))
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

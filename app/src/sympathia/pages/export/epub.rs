//! A story as an EPUB 3 book. It gives each action's result, and leaves the sums to the other formats.

use std::io::{Cursor, Write};

use protocol::tables::Occupant;
use ui::{forms::escape, language::locale};
use zip::{CompressionMethod, ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::{Block, Book};
use crate::sympathia::emphasis::{Span, paragraphs, spans};

/// A reader loads a file whole, so a long chapter is cut.
const TURNS_A_FILE: usize = 20;
const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
const CONTAINER: &str = r#"<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles><rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>"#;
const STYLE: &str = "h1, h2, h3, .note { text-align: center } h1 { margin: 3em 0 1.5em } h3 { margin: 2em 0 0.3em; font-size: 1em }
p { margin: 0 } .prose + .prose { text-indent: 1.3em } .byline, .score { margin-top: 1em }
.note { margin-top: 0.4em; font-style: italic } .note, .score, .byline { font-size: 0.9em }";

struct Part<'a> {
    heading: &'a str,
    /// Whether the table of contents lists it.
    is_listed: bool,
    turns: usize,
    body: String,
}

pub fn write(book: &Book, blocks: &[Block]) -> Vec<u8> {
    let (parts, language) = (parts(blocks), book.options().language.unwrap_or_else(locale).code());
    let mut files = vec![
        // It must come first, and not be compressed.
        ("mimetype".to_owned(), "application/epub+zip".to_owned()),
        ("META-INF/container.xml".to_owned(), format!("{DECLARATION}{CONTAINER}")),
        ("book.opf".to_owned(), package(book, language, parts.len())),
        ("book.css".to_owned(), STYLE.to_owned()),
        ("contents.xhtml".to_owned(), page(language, &t!("story-contents"), &contents(&parts))),
    ];
    files.extend(
        parts
            .iter()
            .enumerate()
            .map(|(number, part)| (file_name(number), page(language, part.heading, &part.body))),
    );
    archive(files).expect("writing to memory cannot fail")
}

fn archive(files: Vec<(String, String)>) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive
            .start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
        archive.write_all(content.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

fn file_name(part: usize) -> String {
    format!("part-{part}.xhtml")
}

/// A story with no chapters lists every twentieth turn instead.
fn parts(blocks: &[Block]) -> Vec<Part<'_>> {
    let has_chapters = blocks.iter().any(|block| matches!(block, Block::Chapter(_)));
    let (mut parts, mut turns_so_far) = (Vec::<Part>::new(), 0);
    for block in blocks {
        let is_full = parts.last().is_some_and(|part| part.turns == TURNS_A_FILE);
        let opening = match block {
            Block::Title(heading) | Block::Chapter(heading) | Block::Section(heading) => {
                Some((heading, true))
            }
            Block::Turn(heading) if is_full || (turns_so_far == 0 && !has_chapters) => {
                Some((heading, !has_chapters))
            }
            _ => None,
        };
        parts.extend(opening.map(|(heading, is_listed)| Part {
            heading,
            is_listed,
            turns: 0,
            body: String::new(),
        }));
        if let Some(part) = parts.last_mut() {
            let turns = usize::from(matches!(block, Block::Turn(_)));
            (part.turns, turns_so_far) = (part.turns + turns, turns_so_far + turns);
            part.body += &markup(block);
        }
    }
    parts
}

fn markup(block: &Block) -> String {
    match block {
        Block::Title(words) => format!("<h1>{}</h1>\n", text(words)),
        Block::Chapter(words) | Block::Section(words) => format!("<h2>{}</h2>\n", text(words)),
        Block::Turn(words) => format!("<h3>{}</h3>\n", text(words)),
        Block::Prose(words) => paragraphs(words).iter().map(|words| paragraph(words)).collect(),
        Block::Line(words) | Block::Note(words) => format!("<p class=\"note\">{}</p>\n", text(words)),
        Block::Byline { speaker, part } => labelled("byline", speaker, part),
        Block::Cast(sheets) => sheets.iter().map(|(name, about)| labelled("byline", name, about)).collect(),
        Block::Score(score) => labelled("score", &score.result, &score.consequence),
    }
}

fn labelled(class: &str, label: &str, words: &str) -> String {
    format!("<p class=\"{class}\"><b>{}</b> {}</p>\n", text(label), text(words))
}

fn paragraph(words: &str) -> String {
    let span = |Span { text: words, emphasised, strong }| {
        let tags = [("em", emphasised), ("strong", strong)].into_iter().filter(|&(_, is_set)| is_set);
        tags.fold(text(words).replace('\n', "<br/>"), |inner, (tag, _)| format!("<{tag}>{inner}</{tag}>"))
    };
    format!("<p class=\"prose\" dir=\"auto\">{}</p>\n", String::from_iter(spans(words).into_iter().map(span)))
}

/// XML has no way to write most control characters.
fn text(words: &str) -> String {
    let is_unwritable =
        |letter: char| (letter.is_control() && letter != '\n') || matches!(letter, '\u{fffe}' | '\u{ffff}');
    escape(&words.replace(is_unwritable, " ")).replace('>', "&gt;")
}

fn page(language: &str, title: &str, body: &str) -> String {
    format!(
        r#"{DECLARATION}<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="{language}" xml:lang="{language}">
<head><title>{}</title><link rel="stylesheet" href="book.css"/></head>
<body>
{body}</body></html>"#,
        text(title)
    )
}

fn contents(parts: &[Part]) -> String {
    let listed = parts.iter().enumerate().filter(|(_, part)| part.is_listed);
    let line = |(number, part): (usize, &Part)| {
        format!(r#"<li><a href="{}">{}</a></li>"#, file_name(number), text(part.heading))
    };
    format!(
        r#"<nav epub:type="toc"><h1>{}</h1><ol>{}</ol></nav>"#,
        text(&t!("story-contents")),
        String::from_iter(listed.map(line))
    )
}

fn package(book: &Book, language: &str, parts: usize) -> String {
    let (id, title) = (book.table.id, text(&book.title()));
    let modified = jiff::Timestamp::from_millisecond(book.table.now.0).unwrap_or_default().strftime("%FT%TZ");
    let people = book.table.players.iter().filter(|player| player.occupant != Occupant::Bot);
    let creator = |seat| format!("<dc:creator>{}</dc:creator>", text(&book.players(seat)));
    let creators = String::from_iter(people.filter_map(|player| player.seat).map(creator));
    let item = |part| {
        format!(r#"<item id="part-{part}" href="{}" media-type="application/xhtml+xml"/>"#, file_name(part))
    };
    let items = String::from_iter((0..parts).map(item));
    let spine = String::from_iter((0..parts).map(|part| format!(r#"<itemref idref="part-{part}"/>"#)));
    format!(
        r#"{DECLARATION}
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">sympathia-{id}</dc:identifier><dc:title>{title}</dc:title><dc:language>{language}</dc:language>{creators}
<meta property="dcterms:modified">{modified}</meta>
</metadata>
<manifest>
<item id="contents" href="contents.xhtml" media-type="application/xhtml+xml" properties="nav"/>
<item id="style" href="book.css" media-type="text/css"/>{items}
</manifest>
<spine>{spine}</spine>
</package>"#
    )
}

//! A chart as an SVG file, in the colours of parchment, since it is likely to be printed.

use super::Drawing;
use crate::wheel::artwork::pen::{shifted, text};

/// Few programs but browsers know CSS's variables.
const PROPERTIES: [(&str, &str); 19] = [
    ("serif", "Georgia,serif"),
    ("rim", "#1d2b58"),
    ("rim-line", "#d3ae62"),
    ("line", "#85641f"),
    ("ink", "#211d38"),
    ("disc", "#fdf7e6"),
    ("fire", "#e08e6c"),
    ("earth", "#b4c98c"),
    ("air", "#f7e5a0"),
    ("water", "#7398d2"),
    ("on-fire", "#3d1204"),
    ("on-earth", "#1b300e"),
    ("on-air", "#3d3000"),
    ("on-water", "#0b1a42"),
    ("harmonious", "#17633f"),
    ("tense", "#a32a1a"),
    ("token", "#223066"),
    ("on-token", "#f2ead6"),
    ("home", "#f8d24f"),
];
const LINE_HEIGHT: usize = 36;

impl Drawing {
    /// The wheel over a title and its lines, and then over two columns of figures.
    pub fn file(&self, title: &str, lines: &[String], figures: &[String]) -> String {
        let write = |x: f64, row: usize, size: usize, words: &str| {
            let style = format!("{size}px var(--wheel-serif)");
            shifted(x, (560 + row * LINE_HEIGHT) as f64, &text(&escape(words), &style, "ink"))
        };
        let (top, rows) = (lines.len() + 2, figures.len().div_ceil(2));
        let mut caption = write(0.0, 0, 34, title);
        caption.extend(lines.iter().zip(1..).map(|(line, row)| write(0.0, row, 22, line)));
        caption.extend(figures.iter().enumerate().map(|(index, line)| {
            write(if index < rows { -250.0 } else { 250.0 }, top + index % rows, 22, line)
        }));
        let height = 1090 + (top + rows) * LINE_HEIGHT;
        let file = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-520 -520 1040 {height}\" text-anchor=\"middle\">\n\
             <title>{}</title>\n<rect x=\"-520\" y=\"-520\" width=\"1040\" height=\"{height}\" fill=\"#fff\"/>\n{}{caption}\n</svg>\n",
            escape(title),
            self.shapes(&|_| None),
        );
        PROPERTIES
            .iter()
            .fold(file, |file, (name, value)| file.replace(&format!("var(--wheel-{name})"), value))
    }
}

fn escape(words: &str) -> String {
    words
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(['\u{fffe}', '\u{ffff}'], "")
}

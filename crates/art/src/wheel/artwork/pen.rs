//! The few strokes from which the artwork is drawn, as SVG source.
//!
//! A colour is the name of a `--wheel-*` property of the page, so that one file serves both themes.

use crate::wheel::polar::point;

pub fn at(degrees: f64, radius: i32) -> String {
    let (x, y) = point(degrees, radius);
    format!("{x:.1} {y:.1}")
}

/// A part that pages refer to by its id.
pub fn part(id: &str, colour: &str, content: &[String]) -> String {
    format!(
        "<g id=\"{id}\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" text-anchor=\"middle\" \
         style=\"stroke:var(--wheel-{colour})\">\n{}\n</g>\n",
        content.join("\n")
    )
}

pub fn circle(radius: i32, width: f64) -> String {
    format!(r#"<circle r="{radius}" stroke-width="{width}"/>"#)
}

pub fn disc(radius: i32, colour: &str) -> String {
    format!(r#"<circle r="{radius}" style="fill:var(--wheel-{colour})"/>"#)
}

pub fn dot(degrees: f64, radius: i32, size: f64) -> String {
    format!(r#"<path d="M{}h0" stroke-width="{size}"/>"#, at(degrees, radius))
}

pub fn fill(path: &str, colour: &str) -> String {
    format!(r#"<path d="{path}" stroke="none" style="fill:var(--wheel-{colour})"/>"#)
}

pub fn stroke(path: &str, dashes: &str) -> String {
    format!(r#"<path d="{path}" stroke-dasharray="{dashes}"/>"#)
}

/// Radial lines all the way round, one every `step` degrees.
pub fn spokes(step: usize, inner: i32, outer: i32, width: f64) -> String {
    let spoke = |degrees: i32| format!("M{}L{}", at(degrees.into(), inner), at(degrees.into(), outer));
    let path: String = (0..360).step_by(step).map(spoke).collect();
    format!(r#"<path d="{path}" stroke-width="{width}"/>"#)
}

/// Path data through corners given as degrees and radius.
pub fn polygon(corners: impl IntoIterator<Item = (f64, i32)>) -> String {
    let corners: Vec<String> = corners.into_iter().map(|(degrees, radius)| at(degrees, radius)).collect();
    format!("M{}Z", corners.join("L"))
}

pub fn faint(opacity: f64, content: &str) -> String {
    format!(r#"<g opacity="{opacity}">{content}</g>"#)
}

pub fn glyph(id: &str, size: i32, colour: &str) -> String {
    let scale = f64::from(size) / 24.0;
    format!(
        r##"<use href="#{id}" transform="scale({scale:.2})translate(-12 -12)" style="stroke:var(--wheel-{colour})" stroke-width="1.8"/>"##
    )
}

pub fn text(text: &str, font: &str, colour: &str) -> String {
    format!(r#"<text dy=".35em" stroke="none" style="font:{font};fill:var(--wheel-{colour})">{text}</text>"#)
}

pub fn shifted(x: f64, y: f64, content: &str) -> String {
    format!(r#"<g transform="translate({x} {y})">{content}</g>"#)
}

/// Stays upright while the ring turns, because the page sets `--upright` to the opposite turn.
pub fn upright(degrees: f64, radius: i32, content: &str) -> String {
    let place = at(degrees, radius);
    format!(r#"<g transform="translate({place})"><g style="rotate:var(--upright)">{content}</g></g>"#)
}

/// Runs along a still ring, and is never upside down.
pub fn along(degrees: f64, radius: i32, content: &str) -> String {
    let turn = if degrees < 180.0 { 90.0 } else { 270.0 } - degrees;
    format!(r#"<g transform="translate({})rotate({turn})">{content}</g>"#, at(degrees, radius))
}

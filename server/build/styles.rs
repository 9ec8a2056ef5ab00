//! Joins the style sheets into one, minified, in the CSS that the oldest supported browsers read.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use lightningcss::{
    stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet},
    targets::{Browsers, Targets},
};

use crate::files_under;

/// The sheets that `site.css` imports, in its order. One that it leaves out is an error.
pub fn compile(folder: &Path) -> Result<String> {
    let index = folder.join("site.css");
    let imports = fs::read_to_string(&index)?;
    let sheets = imports.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
    let sheets = Vec::from_iter(sheets.map(|sheet| folder.join(sheet)));
    for file in files_under(folder)? {
        ensure!(file == index || sheets.contains(&file), "site.css does not import {}", file.display());
    }
    sheets
        .iter()
        .map(|file| compile_sheet(file).with_context(|| format!("cannot compile {}", file.display())))
        .collect()
}

fn compile_sheet(file: &Path) -> Result<String> {
    let (source, targets) = (fs::read_to_string(file)?, oldest_browsers());
    let options = ParserOptions { filename: file.display().to_string(), ..Default::default() };
    // This error borrows the source, so only its text can leave.
    let mut sheet = StyleSheet::parse(&source, options).map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions { targets, ..Default::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..Default::default() })?.code)
}

/// The README promises the same versions.
fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some((major << 16) | (minor << 8));
    Targets::from(Browsers {
        chrome: version(117, 0),
        edge: version(117, 0),
        firefox: version(128, 0),
        ios_saf: version(16, 4),
        safari: version(16, 4),
        ..Default::default()
    })
}

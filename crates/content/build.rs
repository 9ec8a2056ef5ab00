//! Lists the files under `texts/` for the crate to embed, and fails the build when a language's keys
//! differ from those of English.

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

use toml::{Table, Value};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=texts");
    let texts = Path::new("texts");
    let english = keys(&texts.join("en"))?;
    let mut list = String::new();

    for folder in entries(texts)?.iter().filter(|path| path.is_dir()) {
        let language = folder.strip_prefix(texts)?.display().to_string();
        let translated = keys(folder)?;
        for key in english.difference(&translated) {
            println!("cargo::error=texts/{language} lacks {key}");
        }
        for key in translated.difference(&english) {
            println!("cargo::error=texts/{language} has {key}, which texts/en lacks");
        }
        for name in file_names(folder)? {
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/texts/{language}/{name}.toml")"#);
            writeln!(list, "({language:?}, {name:?}, include_str!({path})),")?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), format!("&[\n{list}]"))?)
}

fn entries(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// The TOML files at any depth, as `cards/planets`.
fn file_names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for path in entries(folder)? {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            names.extend(file_names(&path)?.iter().map(|name| format!("{stem}/{name}")));
        } else if path.extension().is_some_and(|extension| extension == "toml") {
            names.push(stem.into_owned());
        }
    }
    Ok(names)
}

/// Everything that one language says, as `cards/planets.toml:sun.title`.
fn keys(folder: &Path) -> Result<BTreeSet<String>, Box<dyn Error>> {
    let mut keys = BTreeSet::new();
    for name in file_names(folder)? {
        let path = folder.join(format!("{name}.toml"));
        let source = fs::read_to_string(&path)?;
        let table: Table = source.parse().map_err(|error| format!("{}: {error}", path.display()))?;
        for (key, value) in &table {
            collect(format!("{name}.toml:{key}"), value, &mut keys);
        }
    }
    Ok(keys)
}

/// A blank text counts as missing.
fn collect(path: String, value: &Value, keys: &mut BTreeSet<String>) {
    match value {
        Value::Table(table) => {
            for (key, value) in table {
                collect(format!("{path}.{key}"), value, keys);
            }
        }
        Value::Array(items) => {
            for (index, value) in items.iter().enumerate() {
                collect(format!("{path}[{index}]"), value, keys);
            }
        }
        Value::String(text) if text.trim().is_empty() => {}
        _ => keys.extend([path]),
    }
}

//! Makes `cargo install --git` build the same binary as a clone does.
//!
//! It reads no `.cargo/config.toml`, and a manifest cannot hold those flags. So it is given no `server` library to
//! build, and a nested Cargo builds that in the workspace. The same happens where `RUSTFLAGS` overrides the file.

use std::{
    collections::BTreeSet,
    env,
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::{Context, Result, ensure};
use serde_json::{Deserializer, Value};

use crate::{ERASE_VIEWS, is_release, nested_cargo};

pub fn build_and_link(root: &Path, out: &Path) -> Result<()> {
    let files = build(root, out)?;
    let library =
        files.iter().find(|file| file.ends_with("libastralida.rlib")).and_then(|file| file.parent());
    println!("cargo::rustc-link-search=crate={}", library.context("no library was built")?.display());
    for folder in BTreeSet::from_iter(files.iter().filter_map(|file| file.parent())) {
        println!("cargo::rustc-link-search=dependency={}", folder.display());
    }
    Ok(())
}

/// Gives the files of the library and of all that it needs.
fn build(root: &Path, out: &Path) -> Result<Vec<PathBuf>> {
    let (own_flags, target) = (env::var("CARGO_ENCODED_RUSTFLAGS")?, env::var("TARGET")?);
    let flags = Vec::from_iter(own_flags.split_terminator('\x1f').chain([ERASE_VIEWS]));
    let (mut cargo, _) = nested_cargo(root, out, "library")?;
    let output = cargo
        .args(["build", "--locked", "--package", "server", "--message-format", "json-render-diagnostics"])
        .args(is_release().then_some("--release"))
        .args((target != env::var("HOST")?).then(|| format!("--target={target}")))
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "the server did not build");

    let mut files = Vec::new();
    for message in Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
        let message = message?;
        let names = message["filenames"].as_array().into_iter().flatten();
        files.extend(names.filter_map(Value::as_str).map(PathBuf::from));
    }
    Ok(files)
}

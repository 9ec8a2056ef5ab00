//! Makes the site's assets and hands them to the binary, so that plain `cargo run` needs no other tool.

mod bundle;
mod library;
mod styles;
mod wasm;
mod words;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use bundle::Bundle;

/// As in `CARGO_ENCODED_RUSTFLAGS`.
const ERASE_VIEWS: &str = "--cfg\x1ferase_components";

fn main() -> Result<()> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).parent().context("no workspace")?.to_owned();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let packages = packages(&root)?;
    let code = packages.iter().flat_map(|package| [package.join("src"), package.join("Cargo.toml")]);
    for input in
        code.chain(["locales", "public", "style", "Cargo.toml", "Cargo.lock"].map(|name| root.join(name)))
    {
        println!("cargo::rerun-if-changed={}", input.display());
    }

    let mut bundle = Bundle::default();
    for (language, script) in words::check_and_pack(&root, &packages)? {
        bundle.add(format!("{language}/words.js"), script);
    }
    bundle.add("site.css", styles::compile(&root.join("style"))?);
    for file in files_under(&root.join("public"))? {
        bundle.add(file.strip_prefix(root.join("public"))?.to_string_lossy(), fs::read(&file)?);
    }
    // Clippy only reads the code, and should not pay for a wasm build.
    if env::var_os("CLIPPY_ARGS").is_none() {
        wasm::build(&root, &out, &mut bundle)?;
    }
    if env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_none() {
        library::build_and_link(&root, &out)?;
    }
    bundle.write(&out)
}

/// Every library of the workspace. Any of them may say words, or be compiled to wasm.
fn packages(root: &Path) -> Result<Vec<PathBuf>> {
    let mut packages = Vec::new();
    for folder in ["", "app", "crates", "server"] {
        for entry in fs::read_dir(root.join(folder))? {
            packages.push(entry?.path());
        }
    }
    packages.retain(|folder| folder.join("src/lib.rs").is_file());
    Ok(packages)
}

/// A second Cargo, which reads the workspace's configuration and builds in a folder of its own.
fn nested_cargo(root: &Path, out: &Path, folder: &str) -> Result<(Command, PathBuf)> {
    // The outer Cargo holds the lock on its own folder: `out` is <target>/<profile>/build/<package>/out.
    let folder = out.ancestors().nth(4).context("an unexpected OUT_DIR")?.join(folder);
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).env("CARGO_TARGET_DIR", &folder).env("CARGO_BUILD_BUILD_DIR", &folder);
    Ok((cargo, folder))
}

fn is_release() -> bool {
    env::var("PROFILE").is_ok_and(|profile| profile == "release")
}

/// Every file below a folder, in name order, but for hidden ones such as editors leave.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type()?.is_dir() {
            files.extend(files_under(&entry.path())?);
        } else {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

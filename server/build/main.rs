//! Makes the site's assets and hands them to the binary, so that plain `cargo run` needs no other tool.

mod bundle;
mod styles;
mod wasm;
mod words;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use bundle::Bundle;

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
    bundle.write(&out)
}

/// Every member of the workspace. Any of them may say words, or be compiled to wasm.
fn packages(root: &Path) -> Result<Vec<PathBuf>> {
    let mut packages = Vec::new();
    for folder in [root, &root.join("crates"), &root.join("server")] {
        for entry in fs::read_dir(folder)? {
            packages.push(entry?.path());
        }
    }
    packages.retain(|folder| folder.join("Cargo.toml").is_file());
    Ok(packages)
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

//! Compiles `frontend` with a nested Cargo, splits off its lazy islands, and binds the rest with the very wasm-bindgen
//! that it was built against.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

use crate::{ERASE_VIEWS, bundle::Bundle, files_under, is_release, nested_cargo};

const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(root: &Path, out: &Path, bundle: &mut Bundle) -> Result<()> {
    let (wasm, bound) = (compile(root, out)?, out.join("bound"));
    let modified = |file: &Path| file.metadata().and_then(|metadata| metadata.modified()).ok();
    if modified(&bound.join("astralida.js")) <= modified(&wasm) {
        // The names of the parts change from build to build.
        _ = fs::remove_dir_all(&bound);
        let main = out.join("main.wasm");
        split(&wasm, &main, &bound)?;
        Bindgen::new()
            .input_path(main)
            .out_name("astralida")
            .web(true)?
            .keep_lld_exports(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&bound)?;
    }
    // Leptos drops the suffix when cargo-leptos runs the build.
    let suffix = if env::var_os("LEPTOS_OUTPUT_NAME").is_some() { "" } else { "_bg" };
    for file in files_under(&bound)? {
        let name = file.strip_prefix(&bound)?.to_string_lossy().replace("_bg", suffix);
        bundle.add(name, fs::read(&file)?);
    }
    Ok(())
}

fn compile(root: &Path, out: &Path) -> Result<PathBuf> {
    let (mut cargo, target_folder) = nested_cargo(root, out, "frontend")?;
    let (profile, profile_folder) =
        if is_release() { ("wasm-release", "wasm-release") } else { ("dev", "debug") };
    let status = cargo
        .args(["rustc", "--locked", "--package", "frontend", "--target", TARGET, "--profile", profile])
        // The splitter follows these to find what each island needs.
        .args(["--", "-Clink-arg=--emit-relocs"])
        // As on the server, or the browser would expect other HTML. The host's own flags may not suit wasm.
        .env("CARGO_ENCODED_RUSTFLAGS", ERASE_VIEWS)
        .status()?;
    ensure!(
        status.success(),
        "the browser's code did not build; if its target is missing: rustup target add {TARGET}"
    );
    Ok(target_folder.join(TARGET).join(profile_folder).join("frontend.wasm"))
}

/// Writes what only `#[island(lazy)]` components need into files of their own, with the script that loads them.
fn split(wasm: &Path, main: &Path, parts: &Path) -> Result<()> {
    let input = fs::read(wasm)?;
    let mut options = Options::new(&input);
    (options.main_out_path, options.output_dir) = (main, parts);
    (options.main_module, options.link_name) = ("./astralida.js", "./islands.js");
    transform(options).map(drop).map_err(|error| anyhow!(error))
}

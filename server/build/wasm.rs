//! Compiles `frontend` with a nested Cargo, and binds it with the very wasm-bindgen that it was built against.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{bundle::Bundle, is_release};

const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(root: &Path, out: &Path, bundle: &mut Bundle) -> Result<()> {
    // The outer Cargo holds the lock on its own folder: `out` is <target>/<profile>/build/<package>/out.
    let target_folder = out.ancestors().nth(4).context("an unexpected OUT_DIR")?.join("frontend");
    let (profile, profile_folder) =
        if is_release() { ("wasm-release", "wasm-release") } else { ("dev", "debug") };
    // Both sides must erase their view types or neither, or the browser would expect other HTML.
    let flags =
        if env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some() { "--cfg\x1ferase_components" } else { "" };
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--locked", "--package", "frontend", "--target", TARGET, "--profile", profile])
        .current_dir(root)
        .env("CARGO_TARGET_DIR", &target_folder)
        .env("CARGO_BUILD_BUILD_DIR", &target_folder)
        .env("CARGO_ENCODED_RUSTFLAGS", flags)
        .status()?;
    ensure!(
        status.success(),
        "the browser's code did not build; if its target is missing: rustup target add {TARGET}"
    );

    let wasm = target_folder.join(TARGET).join(profile_folder).join("frontend.wasm");
    let bound = out.join("bound");
    let modified = |file: &Path| file.metadata().and_then(|metadata| metadata.modified()).ok();
    if modified(&bound.join("astralida.js")) <= modified(&wasm) {
        Bindgen::new()
            .input_path(wasm)
            .out_name("astralida")
            .web(true)?
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&bound)?;
    }
    // Leptos drops the suffix when cargo-leptos runs the build.
    let suffix = if env::var_os("LEPTOS_OUTPUT_NAME").is_some() { "" } else { "_bg" };
    bundle.add("astralida.js", fs::read(bound.join("astralida.js"))?);
    bundle.add(format!("astralida{suffix}.wasm"), fs::read(bound.join("astralida_bg.wasm"))?);
    Ok(())
}

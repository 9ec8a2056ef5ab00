//! Fails the build if any language lacks a message, or wants a variable, that the code uses.

mod catalogue;
mod usage;

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use catalogue::Catalogue;

use crate::files_under;

/// Checks the words, and returns for each language the script that carries them to browsers.
pub fn check_and_pack(root: &Path, packages: &[PathBuf]) -> Result<Vec<(String, String)>> {
    let mut catalogues = Vec::new();
    for entry in fs::read_dir(root.join("locales"))? {
        let folder = entry?.path();
        if folder.is_dir() {
            catalogues.push(Catalogue::read(&folder)?);
        }
    }

    let mut faults = BTreeSet::new();
    let keys: BTreeSet<&String> = catalogues.iter().flat_map(|catalogue| catalogue.messages.keys()).collect();
    for catalogue in &catalogues {
        let missing = keys.iter().filter(|key| !catalogue.messages.contains_key(key.as_str()));
        faults.extend(missing.map(|key| format!("{}: no message `{key}`", catalogue.language)));
        faults.extend(catalogue.broken_references());
    }
    for package in packages {
        for file in
            files_under(&package.join("src"))?.iter().filter(|file| file.extension() == Some("rs".as_ref()))
        {
            let place = file.strip_prefix(root)?.display();
            let runs_in_browser = package.starts_with(root.join("app")) && !is_server_only(file);
            for usage in usage::find(&fs::read_to_string(file)?) {
                let found =
                    catalogues.iter().filter_map(|catalogue| catalogue.fault_in(&usage, runs_in_browser));
                faults.extend(found.map(|fault| format!("{place}: {fault}")));
            }
        }
    }
    ensure!(
        faults.is_empty(),
        "the words in locales/ do not fit the code:\n{}",
        Vec::from_iter(faults).join("\n")
    );

    let script = |catalogue: Catalogue| {
        Ok((
            catalogue.language,
            format!("window.astralidaWords = {};\n", serde_json::to_string(&catalogue.for_browsers)?),
        ))
    };
    catalogues.into_iter().map(script).collect()
}

/// Whether the file's module, or one around it, is declared under `cfg(feature = "ssr")`.
fn is_server_only(file: &Path) -> bool {
    file.ancestors().take_while(|path| !path.ends_with("src")).any(|module| {
        let (Some(name), Some(folder)) = (module.file_stem(), module.parent()) else { return false };
        let parent =
            ["mod.rs", "lib.rs"].iter().find_map(|parent| fs::read_to_string(folder.join(parent)).ok());
        let gated = format!("#[cfg(feature = \"ssr\")]\nmod {};", name.display());
        parent.is_some_and(|code| code.replace("pub mod", "mod").contains(&gated))
    })
}

//! Fails the build if any language lacks a message, or wants a variable, that the code uses.

mod catalogue;
mod usage;

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Result, ensure};
use catalogue::Catalogue;

use crate::{SOURCES, files_under};

/// Checks the words, and returns for each language the script that carries them to browsers.
pub fn check_and_pack(root: &Path) -> Result<Vec<(String, String)>> {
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
    for folder in SOURCES {
        for file in
            files_under(&root.join(folder))?.iter().filter(|file| file.extension() == Some("rs".as_ref()))
        {
            let place = file.strip_prefix(root)?.display();
            let runs_in_browser = folder == "app/src" && !file.starts_with(root.join("app/src/pages"));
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

use std::{collections::BTreeMap, fmt::Write as _, fs, path::Path};

use anyhow::Result;
use brotli::enc::BrotliEncoderParams;
use sha2::{Digest, Sha256};

/// The files to embed, by the path at which each is served.
#[derive(Default)]
pub struct Bundle(BTreeMap<String, Vec<u8>>);

impl Bundle {
    pub fn add(&mut self, path: impl Into<String>, content: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), content.into());
    }

    /// Writes the files, and the `assets.rs` that includes them.
    pub fn write(&self, out: &Path) -> Result<()> {
        let mut hash = Sha256::new();
        let mut entries = String::new();
        for (index, (path, content)) in self.0.iter().enumerate() {
            hash.update(path);
            hash.update(content);
            let (plain, packed) = (out.join(format!("asset-{index}")), out.join(format!("asset-{index}.br")));
            fs::write(&plain, content)?;
            fs::write(&packed, compress(content)?)?;
            writeln!(
                entries,
                "Asset {{ path: {path:?}, plain: include_bytes!({plain:?}), brotli: include_bytes!({packed:?}) }},"
            )?;
        }
        let folder = format!("assets/{}", hex::encode(&hash.finalize()[..6]));
        let code =
            format!("pub const FOLDER: &str = {folder:?};\nstatic ASSETS: &[Asset] = &[\n{entries}];\n");
        Ok(fs::write(out.join("assets.rs"), code)?)
    }
}

/// Empty in a debug build, and where Brotli saves nothing.
fn compress(content: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    if crate::is_release() {
        let params = BrotliEncoderParams { quality: 11, ..Default::default() };
        brotli::BrotliCompress(&mut &*content, &mut packed, &params)?;
    }
    Ok(if packed.len() < content.len() { packed } else { Vec::new() })
}

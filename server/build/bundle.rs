use std::{collections::BTreeMap, fmt::Write as _, fs, path::Path};

use anyhow::Result;
use brotli::enc::BrotliEncoderParams;
use sha2::{Digest, Sha256};

/// A debug build packs nothing larger, which spares it the wasm.
const LARGEST_PACKED_IN_DEBUG: usize = 16 * 1024;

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
            let (file, packed) = (out.join(format!("asset-{index}")), pack(content)?);
            fs::write(&file, packed.as_ref().unwrap_or(content))?;
            let form = if packed.is_some() { "Brotli" } else { "Plain" };
            writeln!(entries, "Asset::new({path:?}, Embedded::{form}(include_bytes!({file:?}))),")?;
        }
        let folder = format!("assets/{}", hex::encode(&hash.finalize()[..6]));
        let count = self.0.len();
        let code =
            format!("const FOLDER: &str = {folder:?};\nstatic FILES: [Asset; {count}] = [\n{entries}];\n");
        Ok(fs::write(out.join("assets.rs"), code)?)
    }
}

/// None where packing saves nothing.
fn pack(content: &[u8]) -> Result<Option<Vec<u8>>> {
    if !crate::is_release() && content.len() > LARGEST_PACKED_IN_DEBUG {
        return Ok(None);
    }
    let params =
        BrotliEncoderParams { quality: if crate::is_release() { 11 } else { 1 }, ..Default::default() };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut &*content, &mut packed, &params)?;
    Ok((packed.len() < content.len()).then_some(packed))
}

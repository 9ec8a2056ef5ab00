use std::{collections::BTreeMap, fmt::Write as _, fs, io::Write as _, path::Path};

use anyhow::Result;
use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};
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
            write!(entries, "Asset {{ path: {path:?}, unpacked: OnceLock::new()")?;
            let (brotli, gzip) = (pack(content, brotli)?, pack(content, gzip)?);
            let plain = if gzip.is_empty() { content } else { &Vec::new() };
            let copies = [("plain", plain), ("brotli", &brotli), ("gzip", &gzip)];
            for (field, bytes) in copies {
                let file = out.join(format!("asset-{index}.{field}"));
                fs::write(&file, bytes)?;
                write!(entries, ", {field}: include_bytes!({file:?})")?;
            }
            writeln!(entries, " }},")?;
        }
        let folder = format!("assets/{}", hex::encode(&hash.finalize()[..6]));
        let count = self.0.len();
        let code = format!(
            "pub const FOLDER: &str = {folder:?};\nstatic ASSETS: [Asset; {count}] = [\n{entries}];\n"
        );
        Ok(fs::write(out.join("assets.rs"), code)?)
    }
}

/// Empty where packing saves nothing.
fn pack(content: &[u8], compress: fn(&[u8]) -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    if !crate::is_release() && content.len() > LARGEST_PACKED_IN_DEBUG {
        return Ok(Vec::new());
    }
    let packed = compress(content)?;
    Ok(if packed.len() < content.len() { packed } else { Vec::new() })
}

fn brotli(mut content: &[u8]) -> Result<Vec<u8>> {
    let params =
        BrotliEncoderParams { quality: if crate::is_release() { 11 } else { 1 }, ..Default::default() };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut content, &mut packed, &params)?;
    Ok(packed)
}

fn gzip(content: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(content)?;
    Ok(encoder.finish()?)
}

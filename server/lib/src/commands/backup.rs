use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use service::backup;

use crate::settings::DatabaseFlag;

#[derive(Args)]
pub struct Backup {
    /// The file to create
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseFlag,
}

#[derive(Args)]
pub struct Restore {
    /// A file made by `astralida backup`
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseFlag,
}

#[derive(Args)]
pub struct Transfer {
    /// The database to read, which no site may be serving
    #[arg(long, value_name = "URL")]
    from: String,
    /// The empty database to fill
    #[arg(long, value_name = "URL")]
    to: String,
}

impl Backup {
    pub async fn run(self) -> Result<()> {
        let file = self.file.display();
        eprintln!("Backing up to {file}");
        let saved = backup::save(&self.database.url, &self.file, &mut show_progress).await;
        saved.with_context(|| format!("cannot back up to {file}"))?;
        println!("Saved {file}");
        Ok(())
    }
}

impl Restore {
    pub async fn run(self) -> Result<()> {
        let file = self.file.display();
        let restored = backup::restore(&self.file, &self.database.url, &mut show_progress).await;
        restored.with_context(|| format!("cannot restore {file}"))?;
        println!("Restored {file}");
        Ok(())
    }
}

impl Transfer {
    pub async fn run(self) -> Result<()> {
        backup::transfer(&self.from, &self.to, &mut show_progress)
            .await
            .context("nothing was transferred")?;
        println!("Transferred everything");
        Ok(())
    }
}

fn show_progress(table: &str, copied: u64, total: u64) {
    if copied == total || copied.is_multiple_of(50_000) {
        eprintln!("{table}: {copied} of {total} rows");
    }
}

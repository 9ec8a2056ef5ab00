//! One file for each subcommand.

mod arena;
mod backup;
mod check;
mod replay;
mod serve;
mod user;

use std::process::ExitCode;

use anyhow::Result;

use crate::{Assets, settings::Settings};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Migrate the database and serve the site
    Serve(Box<Settings>),
    /// Check the record of a game and print where it stands
    Replay(replay::Arguments),
    /// Play bots against each other, rotating seats
    Arena(arena::Arguments),
    /// Replay every stored game, and compare it with its stored state
    Check(crate::settings::DatabaseFlag),
    /// Look after accounts, invitations and reported text
    User(user::Arguments),
    /// Save the database as one file, even while the site is serving
    Backup(backup::Backup),
    /// Fill an empty database from a backup
    Restore(backup::Restore),
    /// Copy a database into an empty one, such as from SQLite to Postgres
    Transfer(backup::Transfer),
}

impl Command {
    pub fn run(self, assets: Assets) -> Result<ExitCode> {
        match self {
            Self::Check(database) => block_on(check::run(database)),
            Self::Serve(settings) => block_on(serve::run(*settings, assets)),
            Self::Replay(arguments) => replay::run(&arguments),
            Self::Arena(arguments) => arena::run(arguments),
            Self::User(arguments) => block_on(user::run(arguments)),
            Self::Backup(backup) => block_on(backup.run()),
            Self::Restore(restore) => block_on(restore.run()),
            Self::Transfer(transfer) => block_on(transfer.run()),
        }
    }
}

fn block_on(command: impl Future<Output = Result<()>>) -> Result<ExitCode> {
    // Unoptimised Leptos views need more stack than a thread has by default.
    let runtime =
        tokio::runtime::Builder::new_multi_thread().enable_all().thread_stack_size(8 << 20).build()?;
    runtime.block_on(command)?;
    Ok(ExitCode::SUCCESS)
}

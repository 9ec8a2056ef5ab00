//! All that the `astralida` binary does.

#![recursion_limit = "256"]

mod commands;
mod http;
mod listener;
mod settings;

use std::process::ExitCode;

use clap::Parser;
pub use http::{Asset, Assets, Embedded};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Two astrological table games, served by one binary.
#[derive(Parser)]
#[command(name = "astralida", version)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

/// Runs the command that the process was started with.
pub fn run(assets: Assets) -> ExitCode {
    Arguments::parse().command.run(assets).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

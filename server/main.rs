//! The `astralida` binary: the server, and the assets that the build script has made for it.

// Named, so that it is also found where `build/library.rs` has built it.
extern crate astralida as server;

use server::{Asset, Assets, Embedded};

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

fn main() -> std::process::ExitCode {
    server::run(Assets { folder: FOLDER, files: &FILES })
}

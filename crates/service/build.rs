fn main() {
    // `sqlx::migrate!` embeds the files that it finds, and cannot notice a new one.
    println!("cargo::rerun-if-changed=../../migrations");
}

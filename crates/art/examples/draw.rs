//! Prints `public/wheel.svg`.

fn main() {
    print!("{}", art::wheel::artwork());
}

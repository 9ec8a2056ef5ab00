//! Prints `public/wheel.svg`.

fn main() {
    print!("{}", astrolabe::artwork());
}

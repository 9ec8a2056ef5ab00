//! Prints how often somebody who plays a story alone wins, and how long it takes.

use bots::rival::{
    luck,
    trial::{MODEST, SENSIBLE, Trial},
};

const STORIES: u32 = 10_000;

fn main() {
    println!("| Seats | Player | Wins | Turns: first quartile, median, third | In 12 to 25 turns |");
    for seats in [3, 4] {
        for (name, player) in [("sensible", SENSIBLE), ("modest", MODEST)] {
            let trial = Trial::run(seats, player, luck(seats), STORIES);
            let percent = |count: usize| 100.0 * count as f64 / f64::from(STORIES);
            let in_range = trial.turns.iter().filter(|turns| (12..=25).contains(*turns)).count();
            let [short, median, long] = [25, 50, 75].map(|percent| trial.percentile(percent));
            println!(
                "| {seats} | {name} | {:.1}% | {short}, {median}, {long} | {:.0}% |",
                percent(trial.wins),
                percent(in_range)
            );
        }
    }
}

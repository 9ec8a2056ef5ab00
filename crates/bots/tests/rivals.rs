use bots::rival::{
    luck,
    trial::{SENSIBLE, Trial},
};

#[test]
fn a_sensible_player_wins_about_half_of_the_stories_in_12_to_25_turns() {
    for seats in [3, 4] {
        let trial = Trial::run(seats, SENSIBLE, luck(seats), 400);
        assert!((170..=230).contains(&trial.wins), "{seats} seats: {} wins", trial.wins);
        assert!((12..=25).contains(&trial.percentile(50)), "{seats} seats: {} turns", trial.percentile(50));
    }
}

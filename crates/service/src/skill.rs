//! Weng and Lin's rating for any number of players, on the scale that chess players know.

use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

/// `beta` is how far one game's play strays from a player's level. It is wide, because the dice decide much.
const CONFIG: WengLinConfig = WengLinConfig { beta: 200.0, uncertainty_tolerance: 1e-6 };
/// The method counts a duel with each opponent, but one run of dice decides them all.
const MOST_DUELS: f64 = 2.0;
/// The most that one game moves a rating, however great the upset.
const LONGEST_STEP: f64 = 140.0;
/// Players change, so a rating never becomes surer than this, and its steps never dwindle away.
const LEAST_UNCERTAINTY: f64 = 80.0;

/// What is believed of a player's strength.
#[derive(Clone, Copy, Debug, PartialEq, sqlx::FromRow)]
pub struct Skill {
    pub rating: f64,
    pub uncertainty: f64,
}

impl Skill {
    pub const NEWCOMER: Self = Self { rating: 1500.0, uncertainty: 200.0 };

    /// Each player's skill after a game, from their skill before it and their rank. Players who tie share a rank.
    pub fn after_game(players: &[(Self, u8)]) -> Vec<Self> {
        let before = Vec::from_iter(players.iter().map(|(skill, _)| WengLinRating {
            rating: skill.rating,
            uncertainty: skill.uncertainty.max(LEAST_UNCERTAINTY),
        }));
        let teams = before.chunks(1).zip(players);
        let teams =
            Vec::from_iter(teams.map(|(team, &(_, rank))| (team, MultiTeamOutcome::new(rank.into()))));
        let weight = (MOST_DUELS / players.len().saturating_sub(1) as f64).min(1.0);
        let step = |(before, after): (&WengLinRating, WengLinRating)| {
            let gain = weight * (after.rating - before.rating);
            let learnt = weight * (before.uncertainty - after.uncertainty);
            Self {
                rating: before.rating + gain.clamp(-LONGEST_STEP, LONGEST_STEP),
                uncertainty: (before.uncertainty - learnt).max(LEAST_UNCERTAINTY),
            }
        };
        before.iter().zip(weng_lin_multi_team(&teams, &CONFIG).concat()).map(step).collect()
    }
}

use std::fmt;

use rules::zodiac::ByPlanet;
use serde::Serialize;

/// The standard errors on each side of a 95% interval.
pub(super) const Z: f64 = 1.96;

/// The result of a match. A shared win is split evenly.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub games: u32,
    pub wins: Vec<f64>,
    pub players: Vec<String>,
    /// Each player's mean number of cards at the end.
    pub cards: Vec<f64>,
    pub by_player: Vec<Rate>,
    pub by_seat: Vec<Rate>,
    /// By the planet drawn at the start.
    pub by_planet: ByPlanet<Rate>,
    pub exile: Exile,
}

/// A share of games won, with Wilson's 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rate {
    pub games: u64,
    pub rate: f64,
    pub low: f64,
    pub high: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub less_luck: Option<Estimate>,
}

/// A share of games won with the luck of the dice taken out, and the half-width of its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub rate: f64,
    pub margin: f64,
}

/// How much of the match was spent in exile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Exile {
    /// The share of turns that ended with the moved planet in exile.
    pub turns: f64,
    /// The share of players to whom that happened twelve turns running.
    pub long: f64,
}

impl Rate {
    pub fn new(wins: f64, games: u64) -> Self {
        let n = games as f64;
        let rate = wins / n.max(1.0);
        let centre = (wins + Z * Z / 2.0) / (n + Z * Z);
        let margin = Z * (n * rate * (1.0 - rate) + Z * Z / 4.0).sqrt() / (n + Z * Z);
        Self {
            games,
            rate,
            low: (centre - margin).max(0.0),
            high: (centre + margin).min(1.0),
            less_luck: None,
        }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rate, low, high] = [self.rate, self.low, self.high].map(|share| 100.0 * share);
        write!(f, "{rate:5.1}% ({low:.1} to {high:.1})")?;
        self.less_luck.map_or(Ok(()), |Estimate { rate, margin }| {
            write!(f, ", less luck {:.1}% ± {:.1}", 100.0 * rate, 100.0 * margin)
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Games: {}. Shares won, with 95% intervals:\n", self.games)?;
        for ((player, rate), cards) in self.players.iter().zip(&self.by_player).zip(&self.cards) {
            writeln!(f, "{player:14}{rate}, {cards:.2} cards a game")?;
        }
        writeln!(f)?;
        for (seat, rate) in self.by_seat.iter().enumerate() {
            writeln!(f, "seat {seat:<9}{rate}")?;
        }
        writeln!(f)?;
        for (planet, rate) in self.by_planet.iter().filter(|(_, rate)| rate.games > 0) {
            writeln!(f, "{planet:14}{rate}")?;
        }
        let [turns, long] = [self.exile.turns, self.exile.long].map(|share| 100.0 * share);
        write!(
            f,
            "\n{turns:.1}% of turns ended in exile, and {long:.1}% of players had twelve such turns running."
        )
    }
}

use protocol::{
    AppError,
    tables::{BotLevel, GameKind, GameOptions, NewTable, TableKind, TurnLimit},
};
use serde::{Deserialize, Serialize};

use crate::{
    account::session::ensure_guest,
    ui::request::{redirect, service},
};

/// The game-neutral fields of a new table, as posted. It includes those that were out of sight.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TableForm {
    with: With,
    seats: u8,
    turn_limit: TurnLimit,
    public: bool,
    rated: bool,
    level: Option<BotLevel>,
    practice: bool,
    challenge: Vec<String>,
    names: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum With {
    #[default]
    Friends,
    Anyone,
    Bots,
    Device,
    Alone,
}

impl TableForm {
    pub fn against(bot: BotLevel) -> Self {
        Self { with: With::Bots, seats: 2, level: Some(bot), ..Self::default() }
    }

    pub fn alone(seats: u8) -> Self {
        Self { with: With::Alone, seats, ..Self::default() }
    }

    pub fn is_alone(&self) -> bool {
        matches!(self.with, With::Alone)
    }

    /// Makes the table and goes to it. A visitor becomes a guest.
    pub async fn create(self, game: GameKind, options: GameOptions) -> Result<(), AppError> {
        let table = self.into_table(game, options);
        redirect(&service().tables().create(&ensure_guest().await?, table).await?.id().path());
        Ok(())
    }

    fn into_table(self, game: GameKind, options: GameOptions) -> NewTable {
        let Self { turn_limit, public, rated, .. } = self;
        let table = NewTable { options, ..NewTable::new(game, self.seats) };
        let others = usize::from(self.seats.saturating_sub(1));
        let given = |name: &String| Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        match self.with {
            With::Friends => {
                let challenge = self.challenge.iter().take(others).filter_map(given).collect();
                NewTable { turn_limit, public, rated, challenge, ..table }
            }
            With::Anyone => NewTable { turn_limit, public: true, rated, ..table },
            With::Bots => NewTable {
                kind: if self.practice { TableKind::Practice } else { TableKind::Standard },
                bots: vec![self.level.unwrap_or(BotLevel::Novice); others],
                turn_limit: TurnLimit::Unlimited,
                public,
                ..table
            },
            With::Alone => NewTable { kind: TableKind::Solo, ..table },
            With::Device => {
                let name = |seat: usize| {
                    self.names
                        .get(seat)
                        .and_then(given)
                        .unwrap_or_else(|| t!("new-player", number = seat + 1))
                };
                NewTable { kind: TableKind::OneDevice, names: (0..=others).map(name).collect(), ..table }
            }
        }
    }
}

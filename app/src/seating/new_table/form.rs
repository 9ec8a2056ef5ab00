use std::collections::BTreeMap;

use account::{preferences::preferences, session::ensure_guest};
use protocol::{
    AppError, refusal,
    tables::{BotLevel, GameKind, GameOptions, NewTable, TableKind, TurnLimit},
};
use serde::{Deserialize, Serialize};
use ui::request::{redirect, service};

use super::limit::{TypedBank, chosen_limit};

/// The game-neutral fields of a new table, as posted. It includes those that were out of sight.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TableForm {
    with: With,
    seats: u8,
    turn_limit: String,
    bank: TypedBank,
    live_bank: TypedBank,
    weekends_off: bool,
    public: bool,
    rated: bool,
    level: Option<BotLevel>,
    practice: bool,
    challenge: Vec<String>,
    /// More to challenge.
    picked: BTreeMap<String, String>,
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
        let zone = match self.weekends_off {
            true => Some(preferences().await?.time_zone.unwrap_or_else(|| "UTC".to_owned())),
            false => None,
        };
        let table = self.into_table(game, options, zone)?;
        redirect(&service().tables().create(&ensure_guest().await?, table).await?.id().path());
        Ok(())
    }

    fn into_table(
        self,
        game: GameKind,
        options: GameOptions,
        zone: Option<String>,
    ) -> Result<NewTable, AppError> {
        let Self { public, rated, .. } = self;
        let (turn_limit, bank) = chosen_limit(&self.turn_limit, &self.bank, &self.live_bank)
            .ok_or_else(|| refusal!(Invalid, "bank-and-limit"))?;
        let weekends_off = zone.filter(|_| turn_limit != TurnLimit::Unlimited && !turn_limit.is_live(bank));
        let table = NewTable { options, ..NewTable::new(game, self.seats) };
        let others = usize::from(self.seats.saturating_sub(1));
        let given = |name: &String| Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        Ok(match self.with {
            With::Friends => {
                let mut challenge = Vec::from_iter(self.challenge.iter().take(others).filter_map(given));
                let picked =
                    Vec::from_iter(self.picked.into_values().filter(|name| !challenge.contains(name)));
                challenge.extend(picked);
                NewTable { turn_limit, bank, weekends_off, public, rated, challenge, ..table }
            }
            With::Anyone => NewTable { turn_limit, bank, weekends_off, public: true, rated, ..table },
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
        })
    }
}

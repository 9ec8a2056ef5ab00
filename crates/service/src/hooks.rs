//! What other features do inside the transaction that changes a table. A table's revision lets each change be saved
//! once, so each hook runs exactly once for it.

use std::sync::Arc;

use jiff::civil::Date;
use protocol::{
    AccountId, Timestamp,
    tables::{Seat, TableId},
    tournaments::Fixture,
};

use crate::{
    Result,
    db::{Db, Tx},
    games::{AnyGame, Award, Tally},
    history,
};

pub(crate) struct GameOver {
    pub table: TableId,
    pub at: Timestamp,
    pub rated: bool,
    /// The day whose game it is.
    pub day: Option<Date>,
    pub fixture: Option<Fixture>,
    /// How the seats stood, if an organiser has ended the game.
    pub adjourned: Option<Vec<Tally>>,
    pub game: Arc<dyn AnyGame>,
    pub host_seat: Option<Seat>,
    /// But for accounts that have been deleted.
    pub players: Vec<Finisher>,
}

pub(crate) struct Finisher {
    /// The account that acted for them. None for a bot.
    pub account: Option<AccountId>,
    /// For a bot, or a person at somebody's device.
    pub name: Option<String>,
    /// None if the game does not count for them.
    pub rank: Option<u8>,
}

pub(crate) async fn on_game_over(db: &Db, tx: &mut Tx, games: &[GameOver]) -> Result<()> {
    history::note_encounters(db, tx, games).await?;
    for game in games.iter().filter(|game| game.rated) {
        let ranks = game.players.iter().filter_map(|player| player.account.zip(player.rank));
        history::rate(tx, game.table, game.at, ranks.collect()).await?;
    }
    for game in games {
        crate::daily::note_result(tx, game).await?;
        crate::tournaments::note_result(tx, game).await?;
    }
    Ok(())
}

/// It is the player's at once, however the game goes on.
pub(crate) struct Awarded<'a> {
    pub account: AccountId,
    pub award: &'a Award,
    pub table: TableId,
    pub event: u32,
    pub at: Timestamp,
}

pub(crate) async fn on_award(tx: &mut Tx, awarded: Awarded<'_>) -> Result<()> {
    crate::collection::credit(tx, awarded).await
}

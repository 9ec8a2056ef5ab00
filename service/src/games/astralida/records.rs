//! Tables that begin from a record: for practice, and for review.

use protocol::{
    Viewer,
    astralida::AstralidaOptions,
    refusal,
    tables::{BotLevel, GameKind, GameOptions, Seat, TableKind},
};
use rules::astralida::{Options, Record};

use super::{Astralida, invalid};
use crate::{
    Result, SeenTable, Tables,
    games::{Game, Progress},
    tables::{Resumed, ResumedPlayer, random_seed},
};

impl Tables<'_> {
    /// Plays on from the end of `record` with fresh dice: `me` at `seat`, and bots at the others.
    /// Cut the record's events short to branch off earlier, or to take a turn back.
    pub async fn practise(
        &self,
        me: &Viewer,
        record: &Record,
        seat: Seat,
        level: BotLevel,
    ) -> Result<SeenTable> {
        let mut game = Astralida { inherited: Some(record.events.len()), ..Astralida::after(record)? };
        let seats = record.setup.planets.len() as Seat;
        if game.position.is_over() || seat >= seats || game.has_left(seat) {
            return Err(refusal!(Invalid, "bad-position"));
        }
        let seed = random_seed();
        let events: Vec<_> = record.events.iter().copied().chain(game.throw_dice(&seed)?).collect();
        let player = |other| if other == seat { ResumedPlayer::Me } else { ResumedPlayer::Bot(level) };
        let resumed = Resumed {
            game: GameKind::Astralida,
            options: table_options(record),
            kind: TableKind::Practice,
            players: (0..seats).map(player).collect(),
            seed,
            progress: Progress::opening(game, &events),
        };
        self.resume(me, resumed).await
    }

    /// Keeps a record, whole or not, as a closed table that only `me` can see.
    pub async fn import(&self, me: &Viewer, record: &Record) -> Result<SeenTable> {
        let game = Astralida { inherited: record.inherited, proof: record.dice, ..Astralida::after(record)? };
        let name = |seat: usize| ResumedPlayer::Named(record.names.get(seat).cloned().unwrap_or_default());
        let resumed = Resumed {
            game: GameKind::Astralida,
            options: table_options(record),
            kind: TableKind::Imported,
            players: (0..record.setup.planets.len()).map(name).collect(),
            seed: random_seed(),
            progress: Progress::opening(game, &record.events),
        };
        self.resume(me, resumed).await
    }
}

impl Astralida {
    fn after(record: &Record) -> Result<Self> {
        let position = record.position().map_err(invalid)?;
        Ok(Self { date: record.date.clone(), ..Self::at(position, record.setup.clone()) })
    }
}

fn table_options(record: &Record) -> GameOptions {
    let Options { rounds, purse, even_planets, short_exile } = record.options;
    GameOptions::of(&AstralidaOptions { rounds, purse, even_planets, short_exile, sky: record.date.clone() })
}

//! Tables that begin from a record: for practice, and for review.

use protocol::{
    Viewer,
    astralida::AstralidaOptions,
    refusal,
    tables::{BotLevel, GameKind, GameOptions, Seat, Status, TableId, TableKind},
};
use rules::{
    astralida::{Event, Options, Position, Record},
    dice::Die,
    record::{self, AnyRecord},
};

use super::{Astralida, invalid};
use crate::{
    Result, SeenTable, Tables,
    games::{Game, Progress, damaged},
    tables::{Resumed, ResumedPlayer, random_id},
};

/// Where a practice table leaves another game.
pub(crate) struct Fork {
    pub record: Record,
    /// How many of the record's events are kept.
    pub at: usize,
    /// The player's seat. None is the seat to move.
    pub seat: Option<Seat>,
    /// By seat. The player's own is not used.
    pub bots: Vec<BotLevel>,
}

impl Tables<'_> {
    /// Plays on with fresh dice. But if the next event was the player's turn, they try it again with its die.
    pub(crate) async fn practise(
        &self,
        me: &Viewer,
        Fork { mut record, at, seat, bots }: Fork,
    ) -> Result<SeenTable> {
        let nowhere = || refusal!(Invalid, "bad-position");
        let next = record.events.get(at..).ok_or_else(nowhere)?.first().copied();
        record.events.truncate(at);
        let mut game = Astralida { inherited: Some(at), ..Astralida::after(&record)? };
        let mover = game.position.to_move().ok_or_else(nowhere)? as Seat;
        let seat = seat.unwrap_or(mover);
        if usize::from(seat) >= bots.len() || game.has_left(seat) {
            return Err(nowhere());
        }
        let seed = self.service.config.seeds.draw();
        record.events.extend(game.throw_dice(&seed)?);
        if let Some(Event::Turn { die, .. }) = next.filter(|_| seat == mover) {
            (game.die, game.inherited) = (Some(die), Some(at + 1));
        }
        let player =
            |(other, level)| if other == seat { ResumedPlayer::Me } else { ResumedPlayer::Bot(level) };
        let resumed = Resumed {
            id: random_id(),
            game: GameKind::Astralida,
            options: table_options(&record),
            kind: TableKind::Practice,
            players: (0..).zip(bots).map(player).collect(),
            seed,
            progress: Progress::opening(game, &record.events),
        };
        self.resume(me, resumed).await
    }

    /// Keeps a record, whole or not, as a closed table that only `me` can see.
    pub(crate) async fn import_game(&self, me: &Viewer, id: TableId, record: &Record) -> Result<SeenTable> {
        let game = Astralida { inherited: record.inherited, proof: record.dice, ..Astralida::after(record)? };
        let resumed = Resumed {
            id,
            game: GameKind::Astralida,
            options: table_options(record),
            kind: TableKind::Imported,
            players: record.names.iter().cloned().map(ResumedPlayer::Named).collect(),
            seed: self.service.config.seeds.draw(),
            progress: Progress::opening(game, &record.events),
        };
        self.resume(me, resumed).await
    }
}

impl SeenTable {
    /// Read as a file is, and so with every die checked against the seed once that is shown.
    pub(crate) async fn astralida_record(&self) -> Result<Record> {
        if self.game() != GameKind::Astralida {
            return Err(refusal!(Invalid, "other-game"));
        }
        let record = record::read(self.record().await?.as_bytes());
        record.ok().and_then(AnyRecord::astralida).ok_or_else(|| damaged("a record"))
    }

    /// Whether the record is of this very game, and people are still playing it against each other.
    pub(crate) fn is_contest_of(&self, record: &AnyRecord) -> bool {
        let is_same = matches!(
            (self.state::<Astralida>(), record),
            (Some(game), AnyRecord::Astralida(record)) if game.setup == record.setup
        );
        is_same && {
            let table = self.table();
            table.status == Status::Playing
                && table.players.iter().any(|other| !other.yours && other.bot.is_none())
        }
    }
}

impl Astralida {
    pub(crate) fn awaited_turn(&self) -> Option<(Position, Die)> {
        Some((self.position, self.die?))
    }

    fn after(record: &Record) -> Result<Self> {
        let position = record.position().map_err(invalid)?;
        Ok(Self { date: record.date.clone(), ..Self::at(position, record.setup.clone()) })
    }
}

fn table_options(record: &Record) -> GameOptions {
    let Options { rounds, purse, even_planets, short_exile } = record.options;
    GameOptions::of(&AstralidaOptions { rounds, purse, even_planets, short_exile, sky: record.date.clone() })
}

//! Tables that begin from a record: for practice, and for review.

use protocol::{
    Viewer,
    astralida::AstralidaOptions,
    refusal,
    tables::{BotLevel, GameKind, GameOptions, Seat, TableId, TableKind},
};
use rules::{
    astralida::{Event, Options, Position, Record, Setup},
    dice::Die,
    record::{self, AnyRecord, Played},
};

use super::{Astralida, invalid};
use crate::{
    Result, SeenTable, Tables,
    games::{Game, Progress, damaged, to_json},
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
            played: None,
            progress: Progress::opening(game, &record.events),
        };
        self.resume(me, resumed).await
    }

    /// Keeps a record, whole or not, as a closed table that only `me` can see.
    pub(crate) async fn import_game(
        &self,
        me: &Viewer,
        id: TableId,
        record: &Record,
        played: Option<Played>,
    ) -> Result<SeenTable> {
        let game = Astralida { inherited: record.inherited, proof: record.dice, ..Astralida::after(record)? };
        let resumed = Resumed {
            id,
            game: GameKind::Astralida,
            options: table_options(record),
            kind: TableKind::Imported,
            players: record.names.iter().cloned().map(ResumedPlayer::Named).collect(),
            seed: self.service.config.seeds.draw(),
            played,
            progress: Progress::opening(game, &record.events),
        };
        self.resume(me, resumed).await
    }

    /// The place of the first record whose game people are still playing against each other, at any table.
    pub(crate) async fn first_in_play(&self, records: &[AnyRecord]) -> Result<Option<usize>> {
        let games = Vec::from_iter(records.iter().enumerate().filter_map(|(place, record)| match record {
            AnyRecord::Astralida(record) => Some((place, record)),
            AnyRecord::Sympathia(_) => None,
        }));
        let fingerprints = Vec::from_iter(games.iter().map(|(_, record)| fingerprint(&record.setup)));
        let contests = self.contests(&fingerprints).await?;
        let running = Vec::from_iter(contests.iter().filter_map(SeenTable::state::<Astralida>));
        let in_play = games.iter().find(|(_, record)| running.iter().any(|game| game.may_be(record)));
        Ok(in_play.map(|&(place, _)| place))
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
}

impl Astralida {
    pub(crate) fn awaited_turn(&self) -> Option<(Position, Die)> {
        Some((self.position, self.die?))
    }

    /// Games under one day's real sky often share a set-up. But a running game's seed is secret, so a record
    /// whose every die follows from a seed that it shows is of another game.
    fn may_be(&self, record: &Record) -> bool {
        let shows_own_dice =
            record.inherited.is_none() && record.dice.is_some_and(|dice| dice.seed.is_some());
        self.setup == record.setup && !(self.date.is_some() && shows_own_dice)
    }

    fn after(record: &Record) -> Result<Self> {
        let position = record.position().map_err(invalid)?;
        Ok(Self { date: record.date.clone(), ..Self::at(position, record.setup.clone()) })
    }
}

/// As the stored state spells it, which is how a migration fills it in.
pub(super) fn fingerprint(setup: &Setup) -> String {
    to_json(setup)
}

fn table_options(record: &Record) -> GameOptions {
    let Options { rounds, purse, even_planets, short_exile } = record.options;
    GameOptions::of(&AstralidaOptions { rounds, purse, even_planets, short_exile, sky: record.date.clone() })
}

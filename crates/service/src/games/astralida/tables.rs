//! What only a table of Astralida can do, built on what every table can.

use protocol::{
    Viewer, refusal,
    tables::{BotLevel, GameKind, Seat, TableId, TableKind, Version},
};
use rules::{
    astralida::{Event, Order, Position, Record, Turn},
    record::{self, AnyRecord},
};

use super::{
    Astralida,
    records::{fingerprint, table_options},
};
use crate::{
    Result, SeenTable, Service, Submission,
    games::{Game, Progress, damaged, from_stored, to_json},
    tables::{Resumed, ResumedPlayer, random_id},
};

#[derive(Clone, Copy)]
pub struct AstralidaTables<'a> {
    service: &'a Service,
}

impl Service {
    pub fn astralida(&self) -> AstralidaTables<'_> {
        AstralidaTables { service: self }
    }
}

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

impl AstralidaTables<'_> {
    /// Takes a turn, unless the table has moved on from the version that the player saw.
    pub async fn play(&self, id: TableId, me: &Viewer, seen: Version, turn: Turn) -> Result<SeenTable> {
        self.service
            .tables()
            .submit::<Astralida>(id, me, Submission { seat: None, version: Some(seen) }, turn)
            .await
    }

    /// Leaves a standing order for the player's next turn, or takes it back.
    pub async fn order(&self, id: TableId, me: &Viewer, order: Option<Order>) -> Result<SeenTable> {
        let json = order.map(|Order { mut cards, most }| {
            let mut named = std::collections::HashSet::new();
            cards.retain(|&card| named.insert(card));
            to_json(&Order { cards, most })
        });
        self.service.tables().leave_order(id, me, json.as_deref()).await
    }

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
        let mover = game.position.to_move().ok_or_else(nowhere)?;
        let seat = seat.unwrap_or(mover);
        if seat >= bots.len() || game.has_left(seat) {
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
            predecessors: Vec::new(),
            players: (0..).zip(bots).map(player).collect(),
            seed,
            played: None,
            progress: Progress::opening(game, &record.events),
        };
        self.service.tables().resume(me, resumed).await
    }

    /// Read as a file is, and so with every die checked against the seed once that is shown.
    pub(crate) async fn record(&self, seen: &SeenTable) -> Result<Record> {
        if seen.game() != GameKind::Astralida {
            return Err(refusal!(Invalid, "other-game"));
        }
        let record = record::read(seen.record().await?.as_bytes());
        record.ok().and_then(AnyRecord::astralida).ok_or_else(|| damaged("a record"))
    }

    /// The place of the first record whose game people are still playing against each other, at any table.
    pub(crate) async fn first_in_play(&self, games: &[(usize, &Record)]) -> Result<Option<usize>> {
        let fingerprints = Vec::from_iter(games.iter().map(|(_, record)| fingerprint(&record.setup)));
        let tables = self.service.imports().running_with(&fingerprints).await?;
        let running = Vec::from_iter(tables.iter().filter_map(SeenTable::state::<Astralida>));
        let in_play = games.iter().find(|(_, record)| running.iter().any(|game| game.may_be(record)));
        Ok(in_play.map(|&(place, _)| place))
    }
}

/// What a table shows if it is a game of Astralida that has started.
pub trait SeenAstralida {
    fn position(&self) -> Option<Position>;

    /// Every turn open to the seat to move.
    fn legal_turns(&self) -> Vec<Turn>;

    /// The board as it stands, as if it were the viewer's turn.
    fn at_next_turn(&self) -> Result<Position>;

    /// The viewer's own.
    fn order(&self) -> Option<Order>;
}

impl SeenAstralida for SeenTable {
    fn position(&self) -> Option<Position> {
        self.state::<Astralida>().map(|game| game.position)
    }

    fn legal_turns(&self) -> Vec<Turn> {
        let turns = |game: &Astralida| Some(game.position.legal_turns(game.die?).collect());
        self.state().filter(|_| !self.is_called_off()).and_then(turns).unwrap_or_default()
    }

    fn at_next_turn(&self) -> Result<Position> {
        let table = self.table();
        let seat = table.you.ok_or_else(|| refusal!(Forbidden, "not-playing"))?;
        let position = self.position().ok_or_else(|| refusal!(Invalid, "other-game"))?;
        let is_running = table.may.resign && table.kind == TableKind::Standard;
        position
            .at_next_turn_of(seat)
            .filter(|_| is_running)
            .ok_or_else(|| refusal!(Conflict, "no-next-turn"))
    }

    fn order(&self) -> Option<Order> {
        from_stored(self.standing_order()?).ok()
    }
}

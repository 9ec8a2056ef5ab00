//! Reading tables, through a cache that is checked against the database's revision.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures::future::BoxFuture;
use protocol::{
    AccountId, Timestamp,
    rooms::RoomId,
    tables::{
        Absence, BotLevel, Cancellation, GameKind, GameOptions, Seat, Standing, Status, TableId, TableKind,
        TurnLimit,
    },
    tournaments::Fixture,
    webhooks::WebhookFormat,
};
use sqlx::FromRow;

use super::{
    clocks::Clocks,
    store::Store,
    table::{Holder, Offer, Participant, Predecessor, Roster, Table, Terms, no_such_table},
};
use crate::{
    Result,
    db::with_ids,
    games::{AnyGame, AnyRules, damaged, from_stored, to_json},
    lock,
    preferences::PreferencesRow,
};

const CACHED_TABLES: usize = 4096;

/// Tables as this instance last saw them. Any of them may be out of date.
#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<TableId, Arc<Table>>>);

impl Cache {
    pub fn get(&self, id: TableId) -> Option<Arc<Table>> {
        lock(&self.0).get(&id).cloned()
    }

    pub fn keep(&self, table: &Arc<Table>) {
        let mut tables = lock(&self.0);
        if tables.len() >= CACHED_TABLES {
            tables.retain(|_, _| rand::random());
        }
        if tables.get(&table.id).is_none_or(|kept| kept.revision <= table.revision) {
            tables.insert(table.id, table.clone());
        }
    }

    pub fn forget(&self, id: TableId) {
        lock(&self.0).remove(&id);
    }
}

impl Store<'_> {
    /// The table as it is now.
    pub(super) async fn load(&self, id: TableId) -> Result<Arc<Table>> {
        if let Some(cached) = self.service.tables.cache.get(id) {
            let revision = sqlx::query_scalar("SELECT revision FROM tables WHERE id = $1").bind(id.get());
            if revision.fetch_optional(self.service.db.read()).await? == Some(cached.revision) {
                return Ok(cached);
            }
            self.service.tables.cache.forget(id);
        }
        let table = self.load_all(&[id.get()]).await?.pop().ok_or_else(no_such_table)?;
        self.service.tables.cache.keep(&table);
        Ok(table)
    }

    /// A table never changes its game, so any copy will tell.
    pub(super) async fn rules_at(&self, id: TableId) -> Result<&'static dyn AnyRules> {
        match self.service.tables.cache.get(id) {
            Some(cached) => Ok(cached.rules()),
            None => Ok(self.load(id).await?.rules()),
        }
    }

    /// Reads the tables afresh, in the order given.
    pub(super) fn load_all<'a>(&'a self, ids: &'a [i64]) -> BoxFuture<'a, Result<Vec<Arc<Table>>>> {
        Box::pin(self.read_all(ids))
    }

    async fn read_all(&self, ids: &[i64]) -> Result<Vec<Arc<Table>>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let (db, list) = (&self.service.db, to_json(&ids));
        let tables = with_ids!(
            db,
            "SELECT *, (SELECT format FROM webhooks w WHERE w.table_id = tables.id AND off_at IS NULL) AS webhook
             FROM tables WHERE id",
            ""
        );
        let participants = with_ids!(
            db,
            "SELECT p.*, a.name AS account_name, a.kind AS account_kind,
                a.time_zone, a.digest_hour, a.quiet_from, a.quiet_until, a.straight_to_next, a.play_forced_turns
             FROM participants p LEFT JOIN accounts a ON a.id = p.account_id
             WHERE p.table_id",
            "ORDER BY p.table_id, p.slot"
        );
        let holidays = with_ids!(
            db,
            "SELECT DISTINCT h.account_id, h.starts_at, h.ends_at
             FROM participants p JOIN holidays h ON h.account_id = p.account_id
             WHERE p.finished_at IS NULL AND p.table_id",
            "ORDER BY h.starts_at"
        );
        let mut tx = db.snapshot().await?;
        let mut tables: Vec<TableRow> = sqlx::query_as(tables).bind(&list).fetch_all(&mut *tx).await?;
        let participants: Vec<ParticipantRow> =
            sqlx::query_as(participants).bind(&list).fetch_all(&mut *tx).await?;
        let holidays: Vec<HolidayRow> = sqlx::query_as(holidays).bind(&list).fetch_all(&mut *tx).await?;
        let mut predecessors: Vec<PredecessorRow> = Vec::new();
        if tables.iter().any(|row| row.predecessor_count > 0) {
            let sql = with_ids!(
                db,
                "SELECT p.*, a.name AS account_name, a.kind AS account_kind
                 FROM predecessors p LEFT JOIN accounts a ON a.id = p.account_id
                 WHERE p.table_id",
                "ORDER BY p.until_event"
            );
            predecessors = sqlx::query_as(sql).bind(&list).fetch_all(&mut *tx).await?;
        }
        tx.commit().await?;

        let mut by_table: HashMap<i64, Vec<Participant>> = HashMap::new();
        for row in participants {
            by_table.entry(row.table_id).or_default().push(row.into_participant(&holidays)?);
        }
        tables.sort_by_cached_key(|row| ids.iter().position(|&id| id == row.id));
        let mut loaded = Vec::new();
        for mut row in tables {
            let (participants, cached) =
                (by_table.remove(&row.id).unwrap_or_default(), std::mem::take(&mut row.cached));
            let earlier =
                predecessors.extract_if(.., |earlier| earlier.table_id == row.id).map(Into::into).collect();
            loaded.push(Arc::new(self.with_cached(row.into_table(participants, earlier)?, cached).await?));
        }
        Ok(loaded)
    }

    /// Adds the game and the clocks. What is of another version is made again, and the next change saves it.
    async fn with_cached(&self, mut table: Table, cached: CachedRow) -> Result<Table> {
        if let Some(state) = &cached.state {
            let is_current = cached.state_format == i64::from(table.rules().state_format());
            table.game = Some(if is_current {
                table.rules().load(state)?
            } else {
                self.rebuild(&table, state).await?
            });
        }
        if cached.clocks_format == i64::from(Clocks::FORMAT) {
            table.clocks = from_stored(&cached.clocks)?;
            table.clocks.add_downtime(Duration::from_millis(cached.downtime.unsigned_abs()));
        } else if let Some(game) = table.game.as_ref().filter(|_| table.roster.status == Status::Playing) {
            // Whoever is awaited gets a whole turn.
            let pace = table.pace();
            table.clocks.follow(game.step(), &game.awaiting(), pace, self.service.now());
        }
        Ok(table)
    }

    pub(super) async fn rebuild(&self, table: &Table, state: &str) -> Result<Arc<dyn AnyGame>> {
        table.rules().rebuild(state, &table.terms.options, &self.load_events(table).await?, table.own_seed())
    }
}

#[derive(FromRow)]
struct TableRow {
    id: i64,
    game: String,
    kind: String,
    options: String,
    turn_limit: String,
    bank: Option<String>,
    weekends_off: Option<String>,
    public: i64,
    rated: i64,
    invite: String,
    seed: String,
    day: Option<String>,
    tournament: Option<i64>,
    tournament_game: Option<i64>,
    created_at: i64,
    status: String,
    seats: i64,
    started_at: Option<i64>,
    finished_at: Option<i64>,
    cancellation: Option<String>,
    rematch: Option<i64>,
    rematch_of: Option<i64>,
    offer: Option<String>,
    offer_listed: i64,
    predecessor_count: i64,
    shown_at: Option<i64>,
    revision: i64,
    version: i64,
    event_count: i64,
    played: i64,
    orders: Option<String>,
    webhook: Option<String>,
    #[sqlx(flatten)]
    cached: CachedRow,
}

#[derive(Default, FromRow)]
struct CachedRow {
    downtime: i64,
    clocks: String,
    clocks_format: i64,
    state: Option<String>,
    state_format: i64,
}

#[derive(FromRow)]
struct HolidayRow {
    account_id: i64,
    starts_at: i64,
    ends_at: i64,
}

impl TableRow {
    fn into_table(self, participants: Vec<Participant>, predecessors: Vec<Predecessor>) -> Result<Table> {
        let terms = Terms {
            game: named(GameKind::from_id, &self.game)?,
            kind: named(TableKind::from_id, &self.kind)?,
            options: GameOptions(self.options),
            turn_limit: named(TurnLimit::from_id, &self.turn_limit)?,
            bank: self.bank.as_deref().map(from_stored).transpose()?,
            weekends_off: self.weekends_off,
            public: self.public != 0,
            rated: self.rated != 0,
            invite: self.invite,
            seed: self.seed.parse().map_err(|_| damaged("a seed"))?,
            day: self.day.map(|day| day.parse().map_err(|_| damaged("a day"))).transpose()?,
            fixture: self
                .tournament
                .zip(self.tournament_game)
                .map(|(id, game)| Fixture { tournament: RoomId::new(id), game: game as u32 }),
            created_at: Timestamp(self.created_at),
            rematch_of: self.rematch_of.map(TableId::new),
        };
        let roster = Roster {
            status: named(Status::from_id, &self.status)?,
            seats: self.seats as u8,
            participants,
            started_at: self.started_at.map(Timestamp),
            finished_at: self.finished_at.map(Timestamp),
            cancellation: self.cancellation.map(|id| named(Cancellation::from_id, &id)).transpose()?,
            rematch: self.rematch.map(TableId::new),
            offer: self.offer.map(|key| Offer { key, listed: self.offer_listed != 0 }),
            predecessors,
            shown_at: self.shown_at.map(Timestamp),
        };
        Ok(Table {
            id: TableId::new(self.id),
            game: None,
            terms: Arc::new(terms),
            roster: Arc::new(roster),
            revision: self.revision,
            version: self.version as u32,
            event_count: self.event_count as u32,
            played: self.played,
            clocks: Clocks::default(),
            orders: self.orders.as_deref().map(from_stored).transpose()?.unwrap_or_default(),
            webhook: self.webhook.as_deref().and_then(WebhookFormat::from_id),
        })
    }
}

#[derive(FromRow)]
struct PersonRow {
    account_id: Option<i64>,
    account_name: Option<String>,
    account_kind: Option<String>,
    name: Option<String>,
}

impl From<PersonRow> for Holder {
    fn from(row: PersonRow) -> Self {
        match (row.account_id.map(AccountId), row.name, row.account_kind.as_deref()) {
            (None, ..) | (.., Some("deleted")) => Self::Deleted,
            (Some(account), Some(name), _) => Self::Named { account, name },
            (Some(id), None, kind) => Self::Account {
                id,
                name: row.account_name.unwrap_or_default(),
                is_guest: kind == Some("guest"),
            },
        }
    }
}

#[derive(FromRow)]
struct PredecessorRow {
    table_id: i64,
    until_event: i64,
    seat: i64,
    #[sqlx(flatten)]
    person: PersonRow,
    is_author: i64,
    agrees_to_show: i64,
}

impl From<PredecessorRow> for Predecessor {
    fn from(row: PredecessorRow) -> Self {
        Self {
            holder: row.person.into(),
            seat: row.seat as Seat,
            until: row.until_event as u32,
            is_author: row.is_author != 0,
            agrees_to_show: row.agrees_to_show != 0,
        }
    }
}

#[derive(FromRow)]
struct ParticipantRow {
    table_id: i64,
    seat: Option<i64>,
    #[sqlx(flatten)]
    person: PersonRow,
    #[sqlx(flatten)]
    preferences: PreferencesRow,
    bot: Option<String>,
    chat_after: i64,
    agrees_to_show: i64,
    challenged: i64,
    role: Option<String>,
    rank: Option<i64>,
    won: Option<i64>,
    score: Option<i64>,
    called_off: i64,
    listed: i64,
}

impl ParticipantRow {
    fn into_participant(self, holidays: &[HolidayRow]) -> Result<Participant> {
        let account = self.person.account_id;
        let holder = match self.bot.as_deref() {
            Some(Holder::RIVAL) => Holder::Rival,
            Some(level) => Holder::Bot(named(BotLevel::from_id, level)?),
            None => self.person.into(),
        };
        let standing = self.rank.map(|rank| Standing {
            rank: rank as u8,
            won: self.won == Some(1),
            score: self.score.unwrap_or(0) as u32,
            role: self.role,
        });
        let own = holidays.iter().filter(|away| Some(away.account_id) == account);
        Ok(Participant {
            holder,
            seat: self.seat.map(|seat| seat as Seat),
            challenged: self.challenged != 0,
            standing,
            called_off: self.called_off != 0,
            put_aside: self.listed == 0,
            chat_after: self.chat_after as u32,
            agrees_to_show: self.agrees_to_show != 0,
            preferences: self.preferences.into(),
            holidays: own
                .map(|away| Absence {
                    starts_at: Timestamp(away.starts_at),
                    ends_at: Timestamp(away.ends_at),
                })
                .collect(),
        })
    }
}

pub(crate) fn named<T>(from_id: fn(&str) -> Option<T>, id: &str) -> Result<T> {
    from_id(id).ok_or_else(|| damaged(id))
}

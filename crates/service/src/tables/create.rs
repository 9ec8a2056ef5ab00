//! Making a table.

use std::{sync::Arc, time::Duration};

use protocol::{
    Timestamp, Viewer, refusal,
    tables::{
        BotLevel, GameKind, GameOptions, MAX_DEVICE_NAME_LENGTH, NewTable, Seat, Status, TableId, TableKind,
        TurnLimit,
    },
};
use rules::{dice::Seed, record::Played};

use super::{
    SeenTable, SharedSeed, Tables,
    change::Change,
    clocks::Clocks,
    pace::checked_limit,
    succession::MAX_PREDECESSORS,
    table::{Holder, Participant, Predecessor, Roster, Table, Terms, new_key},
};
use crate::{
    Result,
    games::{Progress, rules_of},
    notifications::NoticeKind,
    rates::Rate,
    text::clean_line,
};

const NEW_TABLES: Rate = Rate::new("new-table", 60, Duration::from_secs(10));
/// Choosing a seed plays games out, and so is counted before the work.
const CHOSEN_SEEDS: Rate = Rate::new("chosen-seed", 60, Duration::from_secs(10));

/// A game that comes from a record rather than from a set-up.
pub(crate) struct Resumed<'a> {
    /// If a table has this id already, that table is the answer.
    pub id: TableId,
    pub game: GameKind,
    pub options: GameOptions,
    /// `Practice` or `Imported`.
    pub kind: TableKind,
    /// By seat.
    pub players: Vec<ResumedPlayer>,
    /// Those whose seats newcomers took: the seat, the number of the event by which they did, and the name.
    pub predecessors: Vec<(Seat, usize, &'a str)>,
    pub seed: Seed,
    pub progress: Progress,
    /// Without it, the game is dated now.
    pub played: Option<Played>,
}

pub(crate) enum ResumedPlayer {
    Me,
    Bot(BotLevel),
    Named(String),
}

impl Tables<'_> {
    /// Makes a table with `me` as its host. It starts at once if no seat is left to fill.
    pub async fn create(&self, me: &Viewer, new: NewTable) -> Result<SeenTable> {
        let rules = rules_of(new.game);
        let new =
            checked_limit(NewTable { options: rules.complete(&new.options, new.kind, me.locale)?, ..new })?;
        let allowed = rules.seats(&new.options)?;
        if !allowed.contains(&new.seats) {
            return Err(refusal!(Invalid, "bad-seats", least = *allowed.start(), most = *allowed.end()));
        }
        if new.rated && rules.is_arranged(&new.options)? {
            return Err(refusal!(Invalid, "chosen-not-rated"));
        }
        check_company(me, &new)?;

        let mut participants = Vec::new();
        if new.kind == TableKind::OneDevice {
            for name in &new.names {
                participants
                    .push(Participant::new(Holder::Named { account: me.id, name: device_name(name)? }));
            }
        } else {
            participants.push(Participant::new(me.into()));
        }
        participants.extend(new.bots.iter().map(|&level| Participant::new(Holder::Bot(level))));
        if new.kind == TableKind::Solo {
            participants.resize(new.seats.into(), Participant::new(Holder::Rival));
        }
        for name in &new.challenge {
            let challenged = self.challenged(me, (&self.service.accounts().find(name).await?).into()).await?;
            if participants.iter().any(|other| other.account() == challenged.account()) {
                return Err(refusal!(Invalid, "seated-twice", name = name.trim()));
            }
            participants.push(challenged);
        }
        self.create_with(me, random_id(), new, participants, None)
            .await?
            .ok_or_else(|| refusal!(Unavailable, "busy"))
    }

    /// Gives None if a table has that id already.
    pub(super) async fn create_with(
        &self,
        me: &Viewer,
        id: TableId,
        new: NewTable,
        participants: Vec<Participant>,
        rematch_of: Option<TableId>,
    ) -> Result<Option<SeenTable>> {
        let seed = self.seed_for(me, &new, &participants).await?;
        let terms = Terms { rematch_of, ..Terms::new(&new, seed, self.service.now()) };
        self.set_up(me, Table::new(id, terms, new.seats, participants)).await
    }

    /// A day's game between `me` and its bots. Gives None if a table has that id already.
    pub(crate) async fn create_sharing(
        &self,
        me: &Viewer,
        id: TableId,
        new: NewTable,
        SharedSeed { day, seed }: SharedSeed,
    ) -> Result<Option<SeenTable>> {
        let holders = [Holder::from(me)].into_iter().chain(new.bots.iter().map(|&level| Holder::Bot(level)));
        let terms = Terms { day: Some(day), ..Terms::new(&new, seed, self.service.now()) };
        let table = Table::new(id, terms, new.seats, holders.map(Participant::new).collect());
        self.set_up(me, table).await
    }

    /// Drawn, or chosen by the game if the options ask for that.
    async fn seed_for(&self, me: &Viewer, new: &NewTable, participants: &[Participant]) -> Result<Seed> {
        let (rules, seeds) = (rules_of(new.game), self.service.config.seeds.clone());
        if !rules.chooses_seed(&new.options)? {
            return Ok(seeds.draw());
        }
        self.service.limit(CHOSEN_SEEDS, me.id)?;
        let is_person = |slot| participants.get(slot).is_none_or(|other: &Participant| other.bot().is_none());
        let (options, people) =
            (new.options.clone(), Vec::from_iter((0..usize::from(new.seats)).map(is_person)));
        let chosen = tokio::task::spawn_blocking(move || rules.choose_seed(&options, &people, &seeds)).await;
        chosen.map_err(|_| refusal!(Internal, "internal"))?
    }

    async fn set_up(&self, me: &Viewer, table: Table) -> Result<Option<SeenTable>> {
        let now = table.terms.created_at;
        let mut change = Change::creating(table, now);
        change.renew_offer();
        change.settled.push(me.id);
        for participant in change.table.roster.clone().participants.iter().filter(|other| other.challenged) {
            participant
                .account()
                .into_iter()
                .for_each(|account| change.notify(account, NoticeKind::Challenge));
        }
        change.start_if_full()?;
        self.commit_new(me, change).await
    }

    pub(crate) async fn resume(&self, me: &Viewer, resumed: Resumed<'_>) -> Result<SeenTable> {
        let Resumed { id, game, options, kind, players, predecessors, seed, progress, played } = resumed;
        let seats = players.len() as u8;
        // The host comes first, wherever their seat is.
        let host = players.iter().position(|player| matches!(player, ResumedPlayer::Me)).unwrap_or(0) as u8;
        let order: Vec<u8> = (0..seats).map(|seat| (seat + seats - host) % seats).collect();
        let holder = |player| match player {
            ResumedPlayer::Me => me.into(),
            ResumedPlayer::Bot(level) => Holder::Bot(level),
            ResumedPlayer::Named(name) => Holder::Named { account: me.id, name: record_name(&name) },
        };
        let mut participants: Vec<_> = players.into_iter().map(holder).map(Participant::new).collect();
        participants.rotate_left(host.into());

        let new = NewTable { options, kind, ..NewTable::new(game, seats) };
        let [start, end] = match played {
            Some(played) => [played.started, played.end()].map(|at| Timestamp(at.as_millisecond())),
            None => [self.service.now(); 2],
        };
        let mut change =
            Change::creating(Table::new(id, Terms::new(&new, seed, start), seats, participants), end);
        change.start(&order, progress)?;
        change.roster().started_at = Some(start);
        let predecessor = |(seat, until, name): (Seat, usize, &str)| Predecessor {
            holder: Holder::Named { account: me.id, name: record_name(name) },
            seat,
            until: until as u32,
            is_author: true,
            agrees_to_show: false,
        };
        change.roster().predecessors =
            predecessors.into_iter().take(MAX_PREDECESSORS).map(predecessor).collect();
        if kind == TableKind::Imported {
            change.close();
        }
        match self.commit_new(me, change).await? {
            Some(table) => Ok(table),
            None => self.open(id, Some(me), None).await,
        }
    }

    async fn commit_new(&self, me: &Viewer, change: Change) -> Result<Option<SeenTable>> {
        if change.table.roster.status != Status::Over {
            self.service.limit(NEW_TABLES, me.id)?;
        }
        Ok(self.service.table_store().commit(change).await?.map(|table| self.seen(table, Some(me))))
    }

    /// A seat kept for `holder`, unless they have blocked the host.
    pub(super) async fn challenged(&self, me: &Viewer, holder: Holder) -> Result<Participant> {
        if let Holder::Account { id, name, .. } = &holder
            && self.service.blocks().has_blocked(*id, me.id).await?
        {
            return Err(refusal!(Forbidden, "challenge-refused", name = name.as_str()));
        }
        Ok(Participant { challenged: true, ..Participant::new(holder) })
    }
}

impl Terms {
    pub(super) fn new(new: &NewTable, seed: Seed, now: Timestamp) -> Self {
        let is_standard = new.kind == TableKind::Standard;
        Self {
            game: new.game,
            kind: new.kind,
            options: new.options.clone(),
            turn_limit: if is_standard { new.turn_limit } else { TurnLimit::Unlimited },
            bank: new.bank,
            weekends_off: new.weekends_off.clone(),
            public: is_standard && new.public,
            rated: new.rated,
            invite: new_key(),
            seed,
            day: None,
            fixture: None,
            created_at: now,
            rematch_of: None,
        }
    }
}

impl Table {
    pub(super) fn new(id: TableId, terms: Terms, seats: u8, participants: Vec<Participant>) -> Self {
        let roster = Roster {
            status: Status::Open,
            seats,
            participants,
            started_at: None,
            finished_at: None,
            cancellation: None,
            rematch: None,
            offer: None,
            predecessors: Vec::new(),
            shown_at: None,
        };
        Self {
            id,
            terms: Arc::new(terms),
            roster: Arc::new(roster),
            revision: 1,
            version: 0,
            event_count: 0,
            played: 0,
            game: None,
            clocks: Clocks::default(),
            orders: Vec::new(),
            webhook: None,
        }
    }
}

/// Checks that the bots, the challenged and the people in the room suit the seats and the table's kind.
fn check_company(me: &Viewer, new: &NewTable) -> Result<()> {
    if !new.bots.is_empty() {
        check_bots(new.game, new.rated)?;
    }
    if new.rated && (new.kind != TableKind::Standard || !rules_of(new.game).has_ratings()) {
        return Err(refusal!(Invalid, "cannot-be-rated"));
    }
    if new.rated && me.is_guest {
        return Err(refusal!(Forbidden, "rated-members"));
    }
    let (people, seats) = (new.names.len().max(1), usize::from(new.seats));
    let taken = people + new.bots.len() + new.challenge.len();
    match new.kind {
        _ if taken > seats => Err(refusal!(Invalid, "too-many-players", seats = seats)),
        TableKind::Standard if new.names.is_empty() => Ok(()),
        TableKind::Practice if new.names.is_empty() && 1 + new.bots.len() == seats => Ok(()),
        TableKind::Practice => Err(refusal!(Invalid, "practice-needs-bots")),
        TableKind::OneDevice if !new.names.is_empty() && people + new.bots.len() == seats => Ok(()),
        TableKind::OneDevice | TableKind::Standard => Err(refusal!(Invalid, "device-needs-names")),
        TableKind::Solo if !rules_of(new.game).has_rivals() => Err(refusal!(Invalid, "no-rivals")),
        TableKind::Solo if new.names.is_empty() && taken == 1 => Ok(()),
        TableKind::Solo => Err(refusal!(Invalid, "solo-has-company")),
        TableKind::Imported => Err(refusal!(Invalid, "import-needs-record")),
    }
}

pub(super) fn check_bots(game: GameKind, rated: bool) -> Result<()> {
    if !rules_of(game).has_bots() {
        Err(refusal!(Invalid, "no-bots"))
    } else if rated {
        Err(refusal!(Invalid, "rated-members"))
    } else {
        Ok(())
    }
}

fn device_name(name: &str) -> Result<String> {
    let name = clean_line(name);
    if (1..=MAX_DEVICE_NAME_LENGTH).contains(&name.chars().count()) {
        Ok(name)
    } else {
        Err(refusal!(Invalid, "bad-player-name", limit = MAX_DEVICE_NAME_LENGTH))
    }
}

/// A record is not refused for a name that is merely long.
fn record_name(name: &str) -> String {
    clean_line(name).chars().take(4 * MAX_DEVICE_NAME_LENGTH).collect()
}

pub(crate) fn random_id() -> TableId {
    TableId::new(rand::random())
}

//! Coming and going before the start.

use protocol::{
    Viewer, refusal,
    tables::{BotLevel, Cancellation, TableId},
};

use super::{
    SeenTable, Tables,
    change::Change,
    create::check_bots,
    table::{Holder, Participant, Table},
};
use crate::{Result, notifications::NoticeKind};

impl Tables<'_> {
    /// Takes an empty seat or one that is offered again, or accepts a challenge. For one who has a seat already, it changes nothing.
    pub async fn join(&self, id: TableId, me: &Viewer, invite: Option<&str>) -> Result<SeenTable> {
        let table = self.service.table_store().load(id).await?;
        table.admit(Some(me.id), invite)?;
        if table.require_player(me.id).is_ok() {
            return Ok(self.seen(table, Some(me)));
        }
        if table.is_offered_to(invite) {
            return self.take_seat(id, me, invite, None).await;
        }
        self.require_welcome(&table, me).await?;
        self.change_as(id, me, |change| {
            let table = &change.table;
            let place = table.participants().iter().position(|other| other.account() == Some(me.id));
            match place {
                Some(slot) if !table.participants()[slot].challenged => return Ok(()),
                _ if !table.is_open() => return Err(refusal!(Conflict, "table-closed")),
                Some(slot) => change.roster().participants[slot].challenged = false,
                None if table.terms.rated && me.is_guest => return Err(refusal!(Forbidden, "rated-members")),
                None => change.seat(me.into())?,
            }
            change.table.version += 1;
            change.start_if_full()
        })
        .await
    }

    pub(super) async fn require_welcome(&self, table: &Table, me: &Viewer) -> Result<()> {
        match table.founder() {
            Some(host) if self.service.blocks().has_blocked(host, me.id).await? => {
                Err(refusal!(Forbidden, "not-welcome"))
            }
            _ => Ok(()),
        }
    }

    /// Gives up a seat before the start, or declines a challenge. For the host, it withdraws the table.
    pub async fn leave(&self, id: TableId, me: &Viewer) -> Result<()> {
        self.change_as(id, me, |change| {
            let table = &change.table;
            table.admit(Some(me.id), None)?;
            let leaver = table.participant(me.id).ok_or_else(|| refusal!(Forbidden, "not-playing"))?;
            require_open(table)?;
            let (declines, host) = (leaver.challenged, table.host());
            if host == Some(me.id) {
                change.withdraw();
                return Ok(());
            }
            change.roster().participants.retain(|other| other.account() != Some(me.id));
            if let Some(host) = host.filter(|_| declines) {
                // A challenge to one person ends with their answer.
                if change.table.roster.seats == 2 {
                    change.cancel(Cancellation::Declined);
                }
                change.notify(host, NoticeKind::ChallengeDeclined);
            }
            Ok(())
        })
        .await
        .map(drop)
    }

    pub async fn withdraw(&self, id: TableId, me: &Viewer) -> Result<()> {
        let withdraw = |change: &mut Change| {
            change.withdraw();
            Ok(())
        };
        self.change_as_host(id, me, withdraw).await.map(drop)
    }

    pub async fn add_bot(&self, id: TableId, me: &Viewer, level: BotLevel) -> Result<SeenTable> {
        self.change_as_host(id, me, |change| {
            check_bots(change.table.terms.game, change.table.terms.rated)?;
            change.seat(Holder::Bot(level))?;
            change.table.version += 1;
            change.start_if_full()
        })
        .await
    }

    /// Starts with those present. Challenges that are still unanswered lapse.
    pub async fn start(&self, id: TableId, me: &Viewer) -> Result<SeenTable> {
        self.change_as_host(id, me, |change| {
            let (present, least) = (change.table.present(), change.table.fewest_seats()?);
            if present < least.into() {
                return Err(refusal!(Conflict, "too-few-players", least = least));
            }
            change.drop_challenges();
            change.roster().seats = present as u8;
            change.start_if_full()
        })
        .await
    }

    /// Leaves an unfinished table out of its players' lists. It stays at its address.
    pub(crate) async fn put_aside(&self, id: TableId) -> Result<()> {
        let put_aside = |change: &mut Change| {
            change.roster().participants.iter_mut().for_each(|player| player.put_aside = true);
            Ok(())
        };
        self.service.table_store().change(id, put_aside).await.map(drop)
    }

    async fn change_as_host(
        &self,
        id: TableId,
        me: &Viewer,
        edit: impl Fn(&mut Change) -> Result<()> + Sync,
    ) -> Result<SeenTable> {
        self.change_as(id, me, |change| {
            change.table.admit(Some(me.id), None)?;
            if change.table.host() != Some(me.id) {
                return Err(refusal!(Forbidden, "not-host"));
            }
            require_open(&change.table)?;
            edit(change)
        })
        .await
    }
}

impl Table {
    pub(super) fn fewest_seats(&self) -> Result<u8> {
        Ok(*self.rules().seats(&self.terms.options)?.start())
    }
}

impl Change {
    fn seat(&mut self, holder: Holder) -> Result<()> {
        if !self.table.has_empty_seat() {
            return Err(refusal!(Conflict, "table-full"));
        }
        self.roster().participants.push(Participant::new(holder));
        Ok(())
    }

    fn withdraw(&mut self) {
        self.settled = self.table.accounts().collect();
        self.cancel(Cancellation::Withdrawn);
    }

    fn drop_challenges(&mut self) {
        let challenged = self.table.participants().iter().filter(|participant| participant.challenged);
        self.settled.extend(challenged.filter_map(Participant::account));
        self.roster().participants.retain(|participant| !participant.challenged);
    }
}

fn require_open(table: &Table) -> Result<()> {
    if table.is_open() { Ok(()) } else { Err(refusal!(Conflict, "table-closed")) }
}

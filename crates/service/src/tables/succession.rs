//! Seats that were given up, and the newcomers who take them.

use protocol::{
    AccountId, Viewer, refusal,
    tables::{
        Origin, Player, Predecessor as ShownPredecessor, Seat, SeatOffer, Status, TableId, TableKind, Vacancy,
    },
};

use super::{
    SeenTable, Tables,
    change::Change,
    table::{Holder, Offer, Participant, Predecessor, Table, bits, new_key},
};
use crate::{Result, notifications::NoticeKind};

/// How often one table's seats may change hands.
pub(super) const MAX_PREDECESSORS: usize = 100;

impl Table {
    fn vacant_seats(&self) -> Vec<Seat> {
        let is_running = self.terms.kind == TableKind::Standard && self.roster.status == Status::Playing;
        let game =
            self.game.as_ref().filter(|_| is_running && self.roster.predecessors.len() < MAX_PREDECESSORS);
        game.map_or_else(Vec::new, |game| {
            self.roster.all_seats().filter(|&seat| game.is_vacant(seat)).collect()
        })
    }

    fn is_playing(&self, account: AccountId) -> bool {
        self.game
            .as_ref()
            .is_some_and(|game| self.seats_of(account).into_iter().any(|seat| !game.has_left(seat)))
    }

    /// The lobby lets anybody read the table. Its host chose to keep it private, so that is theirs to undo,
    /// and once they have gone, it is for those who were there from the start.
    fn offers_open_to(&self, account: AccountId) -> Vec<SeatOffer> {
        let first_players = self.roster.all_seats().filter_map(|seat| self.holder_at(seat, 0)?.account());
        let first_players = Vec::from_iter(first_players.filter(|&player| self.is_playing(player)));
        let speaks_for_host = match self.founder().filter(|host| first_players.contains(host)) {
            Some(host) => host == account,
            None => first_players.is_empty() || first_players.contains(&account),
        };
        match self.is_playing(account) {
            true if self.terms.public || speaks_for_host => SeatOffer::ALL.to_vec(),
            true => vec![SeatOffer::Link],
            false => Vec::new(),
        }
    }

    /// Who had the seat when this event happened.
    pub(super) fn holder_at(&self, seat: Seat, event: u32) -> Option<&Holder> {
        let earlier =
            self.roster.predecessors.iter().find(|earlier| earlier.seat == seat && event < earlier.until);
        earlier.map(|earlier| &earlier.holder).or_else(|| Some(&self.at_seat(seat)?.holder))
    }

    /// The account that made the table, even if a newcomer now has its seat.
    pub(super) fn founder(&self) -> Option<AccountId> {
        self.host_seat().map_or(self.host(), |seat| self.holder_at(seat, 0)?.account())
    }
}

impl SeenTable {
    /// None unless a newcomer could take a seat.
    pub fn vacancy(&self) -> Option<Vacancy> {
        let (seats, offer) = (self.table.vacant_seats(), self.table.roster.offer.as_ref());
        let may_offer = self.viewer.map(|viewer| self.table.offers_open_to(viewer)).unwrap_or_default();
        (!seats.is_empty()).then(|| Vacancy {
            seats,
            offer: offer.map(|offer| if offer.listed { SeatOffer::Lobby } else { SeatOffer::Link }),
            invite: offer.filter(|_| !may_offer.is_empty()).map(|offer| offer.key.clone()),
            may_offer,
        })
    }

    /// In the order in which their seats were taken.
    pub fn predecessors(&self) -> Vec<ShownPredecessor> {
        let (table, now) = (&self.table, self.service.now());
        if table.roster.predecessors.is_empty() {
            return Vec::new();
        }
        let names = table.shown_names().into_iter().skip(table.participants().len());
        let shown = |(earlier, name): (&Predecessor, _)| {
            let slot = table.participants().iter().position(|player| player.seat == Some(earlier.seat));
            let player = self.player(
                slot.unwrap_or_default() as u8,
                &Participant::new(earlier.holder.clone()),
                name,
                now,
            );
            ShownPredecessor {
                player: Player { seat: Some(earlier.seat), left: true, ..player },
                until: earlier.until,
            }
        };
        table.roster.predecessors.iter().zip(names).map(shown).collect()
    }

    /// Whether the viewer, with this key or none, could take a vacant seat once signed in.
    pub fn is_offered_to(&self, invite: Option<&str>) -> bool {
        self.table.is_offered_to(invite) && !self.viewer.is_some_and(|viewer| self.table.is_playing(viewer))
    }
}

impl Tables<'_> {
    /// Opens every vacant seat to newcomers, or with None closes them, and the link stops working.
    pub async fn offer_seats(&self, id: TableId, me: &Viewer, how: Option<SeatOffer>) -> Result<SeenTable> {
        self.change_as(id, me, |change| {
            let table = &change.table;
            table.require_player(me.id)?;
            if !table.is_playing(me.id) {
                return Err(refusal!(Forbidden, "not-playing"));
            }
            if table.vacant_seats().is_empty() {
                return Err(refusal!(Conflict, "no-vacant-seat"));
            }
            if how.is_some_and(|how| !table.offers_open_to(me.id).contains(&how)) {
                return Err(refusal!(Forbidden, "not-host"));
            }
            let key = table.roster.offer.as_ref().map_or_else(new_key, |offer| offer.key.clone());
            change.roster().offer = how.map(|how| Offer { key, listed: how == SeatOffer::Lobby });
            Ok(())
        })
        .await
    }

    /// Takes a vacant seat that is offered: the one named, or else the first.
    pub async fn take_seat(
        &self,
        id: TableId,
        me: &Viewer,
        invite: Option<&str>,
        seat: Option<Seat>,
    ) -> Result<SeenTable> {
        let table = self.service.table_store().load(id).await?;
        table.admit(Some(me.id), invite)?;
        self.require_welcome(&table, me).await?;
        let messages = sqlx::query_scalar("SELECT message_count FROM tables WHERE id = $1").bind(id.get());
        let messages: i64 = messages.fetch_one(self.service.db.read()).await?;
        self.change_as(id, me, |change| {
            let (table, own) = (&change.table, change.table.seats_of(me.id));
            // Somebody who has left can come back, but only to their own seat.
            let suits = |vacant: &Seat| {
                seat.is_none_or(|seat| seat == *vacant) && own.iter().all(|own| own == vacant)
            };
            match table.vacant_seats().into_iter().find(suits).filter(|_| table.is_offered_to(invite)) {
                Some(seat) => change.succeed(seat, me, messages as u32),
                None => Err(refusal!(Conflict, "seat-taken")),
            }
        })
        .await
    }
}

impl Change {
    fn succeed(&mut self, seat: Seat, newcomer: &Viewer, messages: u32) -> Result<()> {
        let (game, until) = (self.table.started_game()?.clone(), self.table.event_count);
        let progress = game.take_over(seat, &self.table.terms.seed)?;
        let roster = self.roster();
        for place in roster.participants.iter_mut().filter(|player| player.seat == Some(seat)) {
            let chat_after = if place.account() == Some(newcomer.id) { place.chat_after } else { messages };
            let successor = Participant { seat: Some(seat), chat_after, ..Participant::new(newcomer.into()) };
            let holder = std::mem::replace(place, successor).holder;
            let is_author = game.is_author(seat);
            roster.predecessors.push(Predecessor { holder, seat, until, is_author, agrees_to_show: false });
        }
        self.table.played &= !bits([seat]);
        self.table.clocks.came_back(seat);
        // Votes go by seat, and the newcomer has cast none.
        self.table.clocks.ballot = None;
        self.advance(progress, Origin::Player)?;
        if self.table.vacant_seats().is_empty() {
            self.roster().offer = None;
        }
        self.tell_the_others(NoticeKind::OutOfTurn);
        Ok(())
    }
}

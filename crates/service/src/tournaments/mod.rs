//! Tournaments. Their tables are ordinary ones, and `tables::fixtures` is all that they ask of them.
//!
//! A game's tables are made in the transaction that moves the tournament on, and a result is written in the one that
//! ends its table. Standings are reckoned from those results at each reading, so nothing can be counted twice.

mod dealing;
mod orders;
mod progress;
mod state;
mod view;

use protocol::{
    Viewer, refusal,
    rooms::{MemberState, RoomId, RoomKind},
    tables::{NewTable, TableKind, TurnLimit},
    tournaments::{Fixture, GAMES, NewTournament, Tournament},
};
use state::TournamentState;
pub(crate) use state::note_result;

use crate::{Result, Service, games::rules_of, rooms::Room};

#[derive(Clone, Copy)]
pub struct Tournaments<'a> {
    service: &'a Service,
}

impl Service {
    pub fn tournaments(&self) -> Tournaments<'_> {
        Tournaments { service: self }
    }
}

impl Tournaments<'_> {
    /// Its organiser has no place in it unless they join.
    pub async fn create(self, me: &Viewer, new: NewTournament) -> Result<Tournament> {
        let terms = checked_terms(me, new.table)?;
        if !GAMES.contains(&new.games) {
            return Err(refusal!(Invalid, "bad-games", least = *GAMES.start(), most = *GAMES.end()));
        }
        if new.listed && me.is_guest {
            return Err(refusal!(Forbidden, "listing-needs-member"));
        }
        let (mut tx, id) =
            self.service.rooms().create(me, RoomKind::Tournament, &new.name, new.listed).await?;
        sqlx::query(
            "INSERT INTO tournaments (id, table_game, options, turn_limit, table_size, same_deal, by_hand, games)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        )
        .bind(id.get())
        .bind(terms.game.id())
        .bind(terms.options.0)
        .bind(terms.turn_limit.id())
        .bind(i64::from(terms.seats))
        .bind(i64::from(new.same_deal))
        .bind(i64::from(new.by_hand))
        .bind(i64::from(new.games))
        .execute(&mut *tx)
        .await?;
        tx.commit().await?;
        self.get(id, Some(me), None).await
    }

    /// After the start, a newcomer waits for the organiser to admit them.
    pub async fn join(self, id: RoomId, me: &Viewer, invite: Option<&str>) -> Result<Tournament> {
        // The id must not be that of a class or a table.
        self.read(id).await?;
        self.service.rooms().enter(id, me, invite, None).await?;
        self.get(id, Some(me), None).await
    }

    /// Resigns the game in play. The results so far stand.
    pub async fn withdraw(self, id: RoomId, me: &Viewer) -> Result<Tournament> {
        let (mut tx, room) = self.service.rooms().lock(id).await?;
        room.admit(Some(me), None)?;
        let TournamentState { room, .. } = TournamentState::read(&mut tx, room).await?;
        let own = room.membership(Some(me)).ok_or_else(|| refusal!(Forbidden, "not-entered"))?;
        room.require_unfinished()?;
        if own.state != MemberState::Removed {
            room.set_state(&mut tx, own.number, MemberState::Withdrawn).await?;
        }
        self.service.rooms().commit(tx, id).await?;
        self.resign_for(id, own.number).await?;
        self.get(id, Some(me), None).await
    }

    async fn read(self, id: RoomId) -> Result<TournamentState> {
        let mut tx = self.service.db.snapshot().await?;
        let room = Room::read(&mut tx, id).await?.ok_or_else(crate::rooms::no_such_room)?;
        let state = TournamentState::read(&mut tx, room).await?;
        tx.commit().await?;
        Ok(state)
    }

    /// Whether this game's tables share a seed that somebody is still playing with.
    pub(crate) async fn is_sealed(self, Fixture { tournament, game }: Fixture) -> Result<bool> {
        let running = sqlx::query(
            "SELECT t.id FROM tournaments c JOIN tables t ON t.tournament = c.id
             WHERE c.id = $1 AND c.same_deal = 1 AND t.tournament_game = $2 AND t.finished_at IS NULL LIMIT 1",
        );
        let running = running.bind(tournament.get()).bind(i64::from(game));
        Ok(running.fetch_optional(self.service.db.read()).await?.is_some())
    }

    /// Whether somebody who does not sit at this table may see it.
    pub(crate) async fn shows(self, fixture: Fixture, viewer: Option<&Viewer>) -> Result<bool> {
        let room = self.service.rooms().find(fixture.tournament).await?;
        let Some(room) = room.filter(|room| room.admit(viewer, None).is_ok()) else { return Ok(false) };
        Ok(is_referee(&room, viewer) || !self.is_sealed(fixture).await?)
    }
}

/// An organiser who plays is a player like any other.
fn is_referee(room: &Room, viewer: Option<&Viewer>) -> bool {
    room.is_host(viewer) && room.membership(viewer).is_none()
}

fn checked_terms(me: &Viewer, terms: NewTable) -> Result<NewTable> {
    let rules = rules_of(terms.game);
    // An odd player needs an opponent, and an abandoned seat somebody to play it.
    if !rules.has_bots() {
        return Err(refusal!(Invalid, "no-tournaments"));
    }
    let options = rules.complete(&terms.options, TableKind::Standard, me.locale)?;
    let allowed = rules.seats(&options)?;
    if !allowed.contains(&terms.seats) {
        return Err(refusal!(Invalid, "bad-seats", least = *allowed.start(), most = *allowed.end()));
    }
    let has_company = !(terms.bots.is_empty() && terms.challenge.is_empty() && terms.names.is_empty());
    if terms.kind != TableKind::Standard || terms.rated || has_company || rules.chooses_seed(&options)? {
        return Err(refusal!(Invalid, "tournament-terms"));
    }
    if terms.turn_limit == TurnLimit::Bank || terms.bank.is_some() || terms.weekends_off.is_some() {
        return Err(refusal!(Invalid, "tournament-limit"));
    }
    Ok(NewTable { options, ..terms })
}

//! A tournament for one viewer, and for the big screen.

use protocol::{
    Viewer,
    rooms::{Member, MemberState, RoomId},
    tables::TableId,
    tournaments::{SeatedTable, TableProgress, TableTerms, Tournament, TournamentStanding},
};

use super::{TournamentState, Tournaments, is_referee};
use crate::Result;

impl Tournaments<'_> {
    pub async fn get(self, id: RoomId, viewer: Option<&Viewer>, invite: Option<&str>) -> Result<Tournament> {
        let state = self.read(id).await?;
        state.room.admit(viewer, invite)?;
        let mut tournament = state.seen_by(viewer);
        if tournament.is_organiser {
            self.add_progress(&mut tournament, &state).await?;
        }
        if let (Some(me), Some(table)) = (viewer, tournament.your_table) {
            // The organiser may have given the seat to a bot.
            let seat = sqlx::query("SELECT seat FROM participants WHERE table_id = $1 AND account_id = $2");
            let seat = seat.bind(table.get()).bind(me.id.0).fetch_optional(self.service.db.read()).await?;
            tournament.your_table = seat.map(|_| table);
        }
        Ok(tournament)
    }

    pub(crate) async fn for_screen(self, id: RoomId) -> Result<Tournament> {
        let state = self.read(id).await?;
        let mut tournament = state.seen_by(None);
        self.add_progress(&mut tournament, &state).await?;
        Ok(tournament)
    }

    async fn add_progress(self, tournament: &mut Tournament, state: &TournamentState) -> Result<()> {
        let ids = Vec::from_iter(state.running.iter().map(|table| table.get()));
        let running = self.service.lists().list(&ids, None).await?;
        for table in &mut tournament.seating {
            let Some(seen) = running.iter().find(|seen| seen.id() == table.id) else { continue };
            let awaiting = seen.table().awaiting.into_iter().map(|seat| table.players[seat]).collect();
            table.progress = seen.rounds().map(|(round, rounds)| TableProgress { round, rounds, awaiting });
        }
        Ok(())
    }
}

impl TournamentState {
    /// The whole room sees the big screen, so it shows no table whose deal another is playing.
    pub(super) fn may_feature(&self) -> bool {
        !self.is_sealed() || self.tables.len() == 1
    }

    fn seen_by(&self, viewer: Option<&Viewer>) -> Tournament {
        let (room, is_organiser) = (&self.room, self.room.is_host(viewer));
        let members = room.members_for(viewer);
        let you = members.iter().find(|member| member.yours).cloned();
        let is_you = |player| you.as_ref().is_some_and(|you| you.number == player);
        let own_table = self.seats().find(|(_, sitting)| is_you(sitting.player)).map(|(table, _)| table);
        let is_in = you.as_ref().is_some_and(|you| you.state == MemberState::In);
        let has_played =
            |member: &Member| self.sittings.iter().any(|sitting| sitting.player == member.number);
        let (ranked, outside): (Vec<_>, Vec<_>) =
            members.into_iter().partition(|member| member.state == MemberState::In || has_played(member));
        let may_watch = room.admit(viewer, None).is_ok() && (is_referee(room, viewer) || !self.is_sealed());
        Tournament {
            id: room.id,
            name: room.name.clone(),
            status: self.status,
            game: self.game.max(1),
            games: self.games,
            table_size: self.terms.seats,
            same_deal: self.same_deal,
            by_hand: self.by_hand,
            listed: room.listed,
            paused: self.paused,
            table: TableTerms {
                game: self.terms.game,
                turn_limit: self.terms.turn_limit,
                options: self.terms.options.clone(),
            },
            is_organiser,
            invite: is_organiser.then(|| room.invite.clone()),
            your_table: own_table.filter(|table| is_in && self.running.contains(table)),
            you,
            tables: self.tables.clone(),
            seating: (1..)
                .zip(&self.tables)
                .map(|(number, &id)| self.seated(number, id, may_watch))
                .collect(),
            featured: self.featured.filter(|_| self.may_feature()),
            standings: self.standings(&ranked),
            outside: if is_organiser { outside } else { Vec::new() },
        }
    }

    fn seated(&self, number: u32, id: TableId, may_watch: bool) -> SeatedTable {
        let players =
            self.seats().filter(|&(table, _)| table == id).map(|(_, sitting)| sitting.player).collect();
        SeatedTable { id, number, players, is_over: !self.running.contains(&id), may_watch, progress: None }
    }

    fn standings(&self, members: &[Member]) -> Vec<TournamentStanding> {
        let players = Vec::from_iter(members.iter().map(|member| member.number));
        let standing = |line: tournament::Line| {
            let points_in = |game| line.games.iter().find(|played| played.0 == game).map(|played| played.1);
            Some(TournamentStanding {
                place: line.place,
                player: members.iter().find(|member| member.number == line.player)?.clone(),
                points: line.points,
                wins: line.wins,
                score: line.score,
                reserve: line.reserve,
                games: (1..=self.game).map(points_in).collect(),
            })
        };
        tournament::standings(&players, &self.sittings, self.same_deal)
            .into_iter()
            .filter_map(standing)
            .collect()
    }
}

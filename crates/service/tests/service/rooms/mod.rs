//! Tournaments, classes, and the way into them.

mod codes;
mod lessons;
mod organiser;
mod places;
mod tournament;

use std::fmt::Debug;

use futures::future::join_all;
use protocol::{
    Viewer,
    astralida::AstralidaOptions,
    rooms::RoomId,
    tables::{GameKind, GameOptions, NewTable, Status, TableId, TableView, TurnLimit},
    tournaments::{NewTournament, Order, OrderKind, Tournament},
};
use service::{Service, games::SeenAstralida};
use testkit::Database;

use crate::{member, open, visitor};

fn code<T: Debug>(refused: service::Result<T>) -> String {
    refused.expect_err("a refusal").code
}

async fn guest(service: &Service) -> Viewer {
    service.accounts().admit_guest(&visitor()).await.unwrap().viewer
}

/// Live games of two rounds.
fn terms(games: u32, table_size: u8) -> NewTournament {
    let options = GameOptions::of(&AstralidaOptions { rounds: 2, ..AstralidaOptions::default() });
    let table =
        NewTable { options, turn_limit: TurnLimit::Live, ..NewTable::new(GameKind::Astralida, table_size) };
    NewTournament {
        name: "Thursday".to_owned(),
        games,
        same_deal: false,
        by_hand: false,
        listed: false,
        table,
    }
}

/// A tournament that has started. Player `n` is `players[n - 1]`.
struct Evening {
    service: Service,
    id: RoomId,
    invite: String,
    organiser: Viewer,
    players: Vec<Viewer>,
}

impl Evening {
    async fn gather(database: &Database, players: usize, new: NewTournament) -> Self {
        let service = open(database).await;
        let organiser = member(&service, "Olga").await;
        let Tournament { id, invite, .. } = service.tournaments().create(&organiser, new).await.unwrap();
        let mut evening = Self { service, id, invite: invite.unwrap(), organiser, players: Vec::new() };
        for _ in 0..players {
            evening.arrive().await;
        }
        evening
    }

    async fn start(database: &Database, players: usize, new: NewTournament) -> Self {
        let evening = Self::gather(database, players, new).await;
        evening.order(OrderKind::Start).await.unwrap();
        evening
    }

    async fn arrive(&mut self) -> Viewer {
        let (player, nickname) = (guest(&self.service).await, format!("Player {}", self.players.len() + 1));
        self.service.rooms().enter(self.id, &player, Some(&self.invite), Some(&nickname)).await.unwrap();
        self.players.push(player.clone());
        player
    }

    fn player(&self, number: u32) -> &Viewer {
        &self.players[number as usize - 1]
    }

    async fn order(&self, order: impl Into<Order>) -> service::Result<Tournament> {
        self.service.tournaments().order(self.id, &self.organiser, order.into()).await
    }

    async fn view(&self) -> Tournament {
        self.service.tournaments().get(self.id, Some(&self.organiser), None).await.unwrap()
    }

    async fn table(&self, id: TableId) -> TableView {
        self.service.tables().open(id, Some(&self.organiser), None).await.unwrap().table()
    }

    /// The awaited seat takes its first legal turn.
    async fn play_a_turn(&self, id: TableId, players: &[u32]) -> service::Result<()> {
        let seen = self.service.tables().open(id, Some(&self.organiser), None).await?;
        let (table, turn) = (seen.table(), seen.legal_turns()[0]);
        let seat = table.awaiting[0];
        if table.players[seat].bot.is_some() {
            return self.service.scheduler().attend_to_all_due().await;
        }
        self.service.astralida().play(id, self.player(players[seat]), table.version, turn).await.map(drop)
    }

    async fn play_table(&self, id: TableId, players: &[u32]) {
        while self.table(id).await.status == Status::Playing {
            self.play_a_turn(id, players).await.unwrap();
        }
    }

    /// Plays every table to its end, and does not move the tournament on.
    async fn play_game(&self) {
        for tables in self.view().await.seating.chunks(10) {
            join_all(tables.iter().map(|table| self.play_table(table.id, &table.players))).await;
        }
    }

    async fn move_on(&self) -> Tournament {
        self.service.tournaments().attend_to_all_due().await.unwrap();
        self.view().await
    }
}

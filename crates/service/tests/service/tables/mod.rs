//! Tables, played with Astralida.

mod agreement;
mod banks;
mod calling_off;
mod caps;
mod chat;
mod daily;
mod ending;
mod finding;
mod formats;
mod history;
mod ladder;
mod live;
mod my_games;
mod notes;
mod orders;
mod people;
mod play;
mod practice;
mod ratings;
pub mod records;
mod rematch;
mod review;
mod seating;
mod time;

use std::{fmt::Debug, time::Duration};

use protocol::{
    Viewer,
    astralida::AstralidaOptions,
    tables::{GameKind, GameOptions, NewTable, Status, TableId, TableView},
};
use rules::astralida::Record;
use service::{SeenTable, Service, games::SeenAstralida};
use testkit::Database;

use crate::{member, open};

const DAY: Duration = Duration::from_hours(24);

fn astralida(seats: u8, rounds: u16) -> NewTable {
    let options = GameOptions::of(&AstralidaOptions { rounds, ..AstralidaOptions::default() });
    NewTable { options, ..NewTable::new(GameKind::Astralida, seats) }
}

fn code<T: Debug>(refused: service::Result<T>) -> String {
    refused.expect_err("a refusal").code
}

async fn members<const N: usize>(service: &Service) -> [Viewer; N] {
    let mut members = Vec::new();
    for name in &["Ada", "Boris", "Chloé", "Дарья"][..N] {
        members.push(member(service, name).await);
    }
    members.try_into().unwrap()
}

/// The kind of what stands first in the account's inbox.
async fn notice(service: &Service, of: &Viewer) -> Option<String> {
    Some(service.notifications().inbox(of).await.unwrap().first()?.kind.id().to_owned())
}

/// A game that has started, with its people in the order of their seats.
struct Game {
    service: Service,
    id: TableId,
    seats: Vec<Viewer>,
}

impl Game {
    async fn of_two(database: &Database, new: NewTable) -> Self {
        let service = open(database).await;
        Self::start(&service, &members::<2>(&service).await, new).await
    }

    async fn start(service: &Service, people: &[Viewer], new: NewTable) -> Self {
        let tables = service.tables();
        let TableView { id, invite, .. } = tables.create(&people[0], new).await.unwrap().table();
        for guest in &people[1..] {
            tables.join(id, guest, invite.as_deref()).await.unwrap();
        }
        for person in people {
            tables.visit(id, Some(person), None).await.unwrap();
        }
        let mut seats = people.to_vec();
        let players = tables.open(id, Some(&people[0]), None).await.unwrap().table().players;
        seats.sort_by_key(|person| players.iter().position(|player| player.name == person.name));
        Self { service: service.clone(), id, seats }
    }

    async fn seen_by(&self, seat: usize) -> SeenTable {
        self.service.tables().open(self.id, Some(&self.seats[seat]), None).await.unwrap()
    }

    async fn table(&self) -> TableView {
        self.seen_by(0).await.table()
    }

    /// The awaited seat takes the turn that works through and buys most.
    async fn play_a_turn(&self) -> SeenTable {
        let seen = self.seen_by(0).await;
        let table = seen.table();
        let turn = seen.legal_turns().into_iter().max_by_key(|turn| (turn.work, turn.buy)).unwrap();
        let mover = &self.seats[table.awaiting[0].min(self.seats.len() - 1)];
        self.service.astralida().play(self.id, mover, table.version, turn).await.unwrap()
    }

    async fn play_to_the_end(&self) {
        while self.table().await.status == Status::Playing {
            self.play_a_turn().await;
            self.service.scheduler().attend_to_all_due().await.unwrap();
        }
    }

    async fn record(&self) -> Record {
        record_of(&self.seen_by(0).await).await
    }

    async fn wait(&self, span: Duration) {
        self.service.scheduler().skip_time(span).await.unwrap();
    }
}

async fn record_of(seen: &SeenTable) -> Record {
    rules::record::read(seen.record().await.unwrap().as_bytes()).unwrap().astralida().unwrap()
}

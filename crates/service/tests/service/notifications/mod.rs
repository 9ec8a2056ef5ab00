mod addresses;
mod bell;
mod chat;
mod inbox;
mod mail;
mod push;
mod schedule;
mod webhooks;

use std::time::Duration;

use protocol::{
    Viewer,
    tables::{GameKind, NewTable, TableId, TurnLimit},
};
use service::{Config, MAIL_GAP, MailSettings, Service, games::SeenAstralida};
use testkit::{Database, Mail, MailServer};

use crate::{PASSWORD, config, member};

const SITE: &str = "https://games.example.org";

/// Ann and Bob, on a site with a mail server.
pub struct Post {
    pub service: Service,
    pub server: MailServer,
    pub ann: Viewer,
    pub bob: Viewer,
}

impl Post {
    pub async fn open(database: &Database) -> Self {
        let server = MailServer::start().await;
        let site = || SITE.parse().unwrap();
        let mail = MailSettings::new(&server.url(), "Astralida <games@example.org>", site()).ok();
        let config = Config { mail, public_url: Some(site()), push_to_private: true, ..config(database) };
        let service = Service::open(config).await.unwrap();
        let (ann, bob) = (member(&service, "Ann").await, member(&service, "Bob").await);
        Self { service, server, ann, bob }
    }

    /// The mail that is sent within this time.
    async fn mail_within(&self, span: Duration) -> Vec<Mail> {
        self.service.scheduler().skip_time(span).await.unwrap();
        self.service.run_due_jobs().await.unwrap();
        self.server.take()
    }

    /// Waits long enough for news to be mailed even just after other news.
    async fn mail(&self) -> Vec<Mail> {
        self.mail_within(MAIL_GAP).await
    }

    #[track_caller]
    fn one<T: std::fmt::Debug>(all: Vec<T>) -> T {
        let [one] = all.try_into().expect("exactly one");
        one
    }

    async fn ask_for_address(&self, me: &Viewer, address: &str) -> String {
        self.service.accounts().set_email(me, PASSWORD, address).await.unwrap();
        Self::one(self.mail().await).link_after(&format!("{SITE}/confirm-email/"))
    }

    async fn give_address(&self, me: &Viewer, address: &str) {
        self.service.accounts().confirm_email(&self.ask_for_address(me, address).await).await.unwrap();
    }

    /// Bob challenges Ann.
    pub async fn challenge(&self) -> TableId {
        self.challenge_with(TurnLimit::default()).await
    }

    async fn challenge_with(&self, turn_limit: TurnLimit) -> TableId {
        let new = NewTable {
            challenge: vec!["Ann".to_owned()],
            turn_limit,
            ..NewTable::new(GameKind::Astralida, 2)
        };
        self.service.tables().create(&self.bob, new).await.unwrap().id()
    }

    /// A game of one day a turn that Ann accepts and never opens. Bob always moves at once.
    /// Gives what `collect` finds, hour by hour, until she has lost her seat.
    async fn ann_never_comes_back<T>(&self, collect: impl AsyncFn() -> Vec<T>) -> Vec<T> {
        let (table, tables) = (self.challenge_with(TurnLimit::OneDay).await, self.service.tables());
        tables.join(table, &self.ann, None).await.unwrap();
        let mut all = Vec::new();
        for _ in 0..4 * 24 {
            if tables.open(table, Some(&self.bob), None).await.unwrap().table().awaits_you() {
                self.play(table, &self.bob).await;
            }
            all.extend(collect().await);
        }
        all
    }

    /// A game in which Bob has just moved, and Ann is awaited.
    pub async fn game_awaiting_ann(&self) -> TableId {
        let table = self.challenge().await;
        if self.service.tables().join(table, &self.ann, None).await.unwrap().table().awaits_you() {
            self.play(table, &self.ann).await;
        }
        self.play(table, &self.bob).await;
        table
    }

    async fn play(&self, table: TableId, me: &Viewer) {
        let tables = self.service.tables();
        let seen = tables.open(table, Some(me), None).await.unwrap();
        self.service.astralida().play(table, me, seen.table().version, seen.legal_turns()[0]).await.unwrap();
    }
}

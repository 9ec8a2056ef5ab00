//! Accounts, tables, deadlines, notifications and ratings, with the SQL behind them. Knows no HTTP.

mod accounts;
pub mod admin;
pub mod allowance;
pub mod backup;
mod calendar;
pub mod charts;
mod clock;
mod collection;
mod config;
mod daily;
mod db;
mod download;
pub mod games;
mod history;
mod hooks;
mod housekeeping;
pub mod idempotency;
mod jobs;
mod ladder;
pub mod lessons;
pub mod live;
mod local_time;
mod notifications;
mod outbound;
mod people;
mod preferences;
mod puzzles;
pub mod queue;
mod rates;
mod review;
mod rooms;
mod seeds;
pub mod skill;
pub mod storage;
pub mod stories;
mod tables;
mod text;
mod tournaments;
mod webhooks;

use std::{
    ops::Deref,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use accounts::{
    Accounts, Credential, CredentialKind, Details, MAX_NAME_LENGTH, MIN_PASSWORD_LENGTH, Member, Principal,
    SESSION_LIFE, SignUpPolicy, Visitor,
};
pub use calendar::Calendar;
pub use clock::Clock;
pub use collection::Collection;
pub use config::Config;
pub use daily::{ARCHIVE_DAYS, Begun, Daily};
use db::Db;
pub use db::OpenError;
pub use history::{History, HistoryPage, MAX_IMPORTED_RECORDS, PROVISIONAL_GAMES, PROVISIONAL_OPPONENTS};
pub use ladder::Ladder;
pub use local_time::LocalTime;
pub use notifications::{
    MAIL_DELAY, MAIL_GAP, MailSettings, MailSettingsError, News, Notifications, PushSubscription,
};
pub use people::People;
use protocol::{AppError, Timestamp};
pub use review::{Analysed, DecidingTurn, Ending, MAX_QUEUED_ANALYSES, Review, WonBy, WonCard};
pub use rooms::{Rooms, Screen, Shown};
pub use seeds::Seeds;
pub use tables::{
    Blocks, Chat, Checker, GAMES_A_PAGE, Holidays, Imports, Lists, MAX_IMPORTED_GAMES, MyGame, MyGames,
    Notes, PAGE_SIZE, Presets, ReportedText, Scheduler, SeenTable, SettingsChange, Submission, Tables, Texts,
    UsualLength,
};
pub use text::excerpt;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use self::{
    puzzles::Puzzles,
    tournaments::Tournaments,
    webhooks::{NewWebhook, Webhooks},
};

pub type Result<T, E = AppError> = std::result::Result<T, E>;

/// One instance of the site. Clones are cheap, and share everything.
#[derive(Clone)]
pub struct Service(Arc<Instance>);

/// What the clones of a [`Service`] share.
pub struct Instance {
    config: Config,
    db: Db,
    hasher: accounts::Hasher,
    pusher: notifications::Pusher,
    outbound: outbound::Outbound,
    rates: rates::Rates,
    live: Arc<live::Hub>,
    tables: tables::Shared,
    analyses: Arc<review::Queue>,
    /// Held while a day's game is being dealt.
    dealing: tokio::sync::Mutex<()>,
    bulletin: admin::Bulletin,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Deref for Service {
    type Target = Instance;

    fn deref(&self) -> &Instance {
        &self.0
    }
}

impl Service {
    /// Connects and migrates. Nothing runs in the background until [`Service::start_jobs`].
    pub async fn open(config: Config) -> Result<Self, OpenError> {
        let db = Db::open(&config.database).await?;
        accounts::add_missing_skeletons(&db).await?;
        Ok(Self::on(db, config))
    }

    /// For the operator's tools, which must neither create a database nor migrate one under a running site.
    pub async fn open_served(config: Config) -> Result<Self, OpenError> {
        Ok(Self::on(Db::open_served(&config.database).await?, config))
    }

    fn on(db: Db, config: Config) -> Self {
        Self(Arc::new(Instance {
            config,
            db,
            hasher: Default::default(),
            pusher: Default::default(),
            outbound: Default::default(),
            rates: Default::default(),
            live: Arc::default(),
            tables: Default::default(),
            analyses: Arc::default(),
            dealing: Default::default(),
            bulletin: Default::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }))
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn now(&self) -> Timestamp {
        self.config.clock.now()
    }

    /// Succeeds if the database answers.
    pub async fn check_health(&self) -> Result<()> {
        sqlx::query("SELECT 1").execute(self.db.read()).await?;
        Ok(())
    }

    /// Asks background jobs and live streams to end.
    pub fn stop(&self) {
        self.stopping.cancel();
    }

    /// Resolves once [`Service::stop`] has been called.
    pub async fn stopped(&self) {
        self.stopping.cancelled().await;
    }

    /// Stops, waits for the background jobs, and closes the database.
    pub async fn close(&self) {
        self.stop();
        self.tasks.close();
        self.tasks.wait().await;
        self.db.close().await;
    }
}

/// What these locks guard is sound between any two statements, so a panic elsewhere spoils nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! A Postgres that is blocked, slow or silent costs a refusal, and never a restart.

use std::time::Duration;

use i18n::Locale;
use protocol::live::Hint;
use service::{Config, Service, live::Interest};
use sqlx::{AnyConnection, Connection, Executor};
use testkit::Database;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time::{sleep, timeout},
};
use url::Url;

use crate::{accounts::refusal, config, member, notifications::Post, open, visitor};

/// Only so that a site that hangs fails its test instead of hanging it.
const FOR_EVER: Duration = Duration::from_mins(3);

#[tokio::test]
async fn a_write_that_is_blocked_or_slow_is_refused_and_the_next_succeeds() {
    let database = Database::postgres().await;
    let service = open(&database).await;
    let ann = member(&service, "Ann").await;
    let mut other = AnyConnection::connect(database.url()).await.unwrap();
    let write = async || timeout(FOR_EVER, service.holidays().take_holiday(&ann, 1)).await.unwrap();

    other.execute("BEGIN; LOCK TABLE holidays").await.unwrap();
    assert_eq!(refusal(write().await), "unavailable");
    let slow = "ROLLBACK;
        CREATE FUNCTION slow() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(600); RETURN NEW; END' LANGUAGE plpgsql;
        CREATE TRIGGER slow BEFORE INSERT ON holidays FOR EACH ROW EXECUTE FUNCTION slow()";
    other.execute(slow).await.unwrap();
    assert_eq!(refusal(write().await), "unavailable");
    // This would wait if the statement were still running on the server.
    timeout(FOR_EVER, other.execute("DROP TRIGGER slow ON holidays")).await.unwrap().unwrap();
    write().await.unwrap();
}

#[tokio::test]
async fn migrations_and_backups_wait_longer_than_requests_may() {
    let (database, folder) = (Database::postgres().await, tempfile::TempDir::new().unwrap());
    open(&database).await.close().await;
    let mut other = AnyConnection::connect(database.url()).await.unwrap();
    other.execute("BEGIN; LOCK TABLE _sqlx_migrations").await.unwrap();

    let (file, mut progress) = (folder.path().join("backup"), |_: &str, _, _| {});
    let (opened, saved, unlocked) = tokio::join!(
        Service::open(config(&database)),
        service::backup::save(database.url(), &file, &mut progress),
        other.execute("SELECT pg_sleep(11); ROLLBACK"),
    );
    assert!(opened.is_ok() && saved.is_ok() && unlocked.is_ok(), "{:?} {saved:?}", opened.err());
}

/// A way to the database that can be cut, as a network is: no connection that it had ever hears again.
struct Network {
    url: String,
    is_cut: watch::Sender<bool>,
}

impl Network {
    async fn to(database: &Database) -> Self {
        let mut url: Url = database.url().parse().unwrap();
        let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let (is_cut, watched) = watch::channel(false);
        tokio::spawn(async move {
            while let Ok((mut near, _)) = listener.accept().await {
                let (mut far, mut is_cut) = (TcpStream::connect(&server).await.unwrap(), watched.clone());
                tokio::spawn(async move {
                    tokio::select! {
                        biased;
                        _ = is_cut.wait_for(|&is_cut| is_cut) => {}
                        _ = tokio::io::copy_bidirectional(&mut near, &mut far) => return,
                    }
                    std::future::pending::<()>().await;
                });
            }
        });
        Self { url: url.into(), is_cut }
    }
}

#[tokio::test]
async fn a_silent_server_is_answered_for_and_the_site_recovers() {
    let database = Database::postgres().await;
    let (post, network) = (Post::open(&database).await, Network::to(&database).await);
    let table = post.game_awaiting_ann().await;
    let service = Service::open(Config { database: network.url.clone(), ..config(&database) }).await.unwrap();
    service.start_jobs();
    let interest = Interest { table: Some(table), ..Interest::default() };
    let page = service.live().subscribe(Some(&post.ann), visitor().address, interest).await.unwrap();
    let hears_the_other_site = async || {
        loop {
            post.service.chat().say(table, &post.bob, "Hello").await.unwrap();
            if timeout(Duration::from_secs(1), page.next()).await == Ok(Some(Hint::Chat(table))) {
                return;
            }
        }
    };
    timeout(FOR_EVER, hears_the_other_site()).await.unwrap();
    let fill_the_pool = || futures::future::join_all((0..32).map(|_| service.check_health()));
    fill_the_pool().await;

    network.is_cut.send_replace(true);
    let (accounts, holidays) = (service.accounts(), service.holidays());
    let requests = async {
        tokio::join!(
            accounts.set_language(&post.ann, Locale::Fr),
            holidays.take_holiday(&post.ann, 1),
            fill_the_pool()
        )
    };
    let (statement, transaction, reads) = timeout(FOR_EVER, requests).await.unwrap();
    assert_eq!([refusal(statement), refusal(transaction)], ["unavailable"; 2]);
    assert!(reads.iter().all(Result::is_err));

    network.is_cut.send_replace(false);
    let recovery = async {
        while service.chat().say(table, &post.ann, "Back").await.is_err() {
            sleep(Duration::from_millis(100)).await;
        }
        while timeout(Duration::from_secs(1), page.next()).await.is_ok() {}
        hears_the_other_site().await;
    };
    timeout(FOR_EVER, recovery).await.unwrap();
}

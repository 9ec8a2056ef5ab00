//! The rates and counts that the docs state, at their edge and just past it, on a clock that stands still.

use std::time::Duration;

use protocol::{
    Viewer,
    history::Search,
    tables::{GameKind, NewTable, TableId, TableKind},
};
use service::{Config, CredentialKind, Result, Service, games::SeenAstralida};
use sqlx::{AnyConnection, Connection};
use testkit::Database;

use crate::{PASSWORD, config, member, visitor};

const SECOND: Duration = Duration::from_secs(1);

async fn limited(database: &Database) -> Service {
    Service::open(Config { rate_limits: true, ..config(database) }).await.unwrap()
}

/// `burst` at once, and then one `every` so often. What is refused for another reason has passed the rate.
async fn assert_rate<T>(service: &Service, burst: u32, every: Duration, act: impl AsyncFn() -> Result<T>) {
    let passes = async || act().await.err().is_none_or(|error| error.code != "too-often");
    for count in 1..=burst {
        assert!(passes().await, "{count} of {burst}");
    }
    let (clock, moment) = (&service.config().clock, Duration::from_millis(1));
    clock.advance(every - moment);
    assert!(!passes().await, "past {burst}");
    clock.advance(moment);
    assert_eq!((passes().await, passes().await), (true, false), "after {every:?}");
}

async fn at_one_device(service: &Service, me: &Viewer) -> Result<TableId> {
    let names = vec!["Ada".to_owned(), "Boris".to_owned()];
    let table = NewTable { kind: TableKind::OneDevice, names, ..NewTable::new(GameKind::Astralida, 2) };
    Ok(service.tables().create(me, table).await?.id())
}

#[tokio::test]
async fn an_accounts_rates_are_as_stated() {
    let database = Database::sqlite().await;
    let service = limited(&database).await;
    let (ada, tables, history) = (member(&service, "Ada").await, service.tables(), service.history());
    let id = tables.create(&ada, NewTable::new(GameKind::Astralida, 2)).await.unwrap().id();

    assert_rate(&service, 20, SECOND * 2, async || service.chat().say(id, &ada, "Hello").await).await;
    assert_rate(&service, 30, SECOND * 20, async || history.import(&ada, "{}".into(), ada.locale).await)
        .await;
    assert_rate(&service, 10, SECOND * 60, async || history.export(&ada, Search::default()).await).await;
    assert_rate(&service, 60, SECOND * 10, async || at_one_device(&service, &ada).await).await;
    assert_rate(&service, 20, SECOND * 60, async || service.accounts().delete(&ada, "wrong").await).await;

    service.config().clock.advance(SECOND * 10);
    let game = tables.open(at_one_device(&service, &ada).await.unwrap(), Some(&ada), None).await.unwrap();
    let turn = game.legal_turns()[0];
    assert_rate(&service, 1000, SECOND / 50, async || {
        service.astralida().play(game.id(), &ada, 0, turn).await
    })
    .await;
}

#[tokio::test]
async fn an_account_may_be_in_200_unfinished_games() {
    let database = Database::sqlite().await;
    let service = limited(&database).await;
    let ada = member(&service, "Ada").await;
    for _ in 0..200 {
        at_one_device(&service, &ada).await.unwrap();
        service.config().clock.advance(SECOND * 10);
    }
    assert_eq!(at_one_device(&service, &ada).await.unwrap_err().code, "too-many-games");
}

#[tokio::test]
async fn an_account_keeps_its_100_latest_sessions() {
    let database = Database::sqlite().await;
    let service = crate::open(&database).await;
    let accounts = service.accounts();
    let mut principal = accounts.sign_up(&visitor(), "Ada", PASSWORD, None).await.unwrap();
    for number in 1..=101 {
        assert_eq!(accounts.session("1").await.unwrap().is_some(), number > 1);
        principal.id = number;
        accounts.start_session(&number.to_string(), &principal, "").await.unwrap();
        service.config().clock.advance(SECOND);
    }
    assert_eq!(accounts.session("1").await, Ok(None));
    assert_eq!(accounts.credentials(&principal.viewer, CredentialKind::Session).await.unwrap().len(), 100);
}

#[tokio::test]
async fn an_account_may_block_1000_players() {
    let database = Database::sqlite().await;
    let service = crate::open(&database).await;
    let ada = member(&service, "Ada").await;
    let mut connection = AnyConnection::connect(database.url()).await.unwrap();
    for statement in [
        "WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 999)
         INSERT INTO accounts (kind, name, name_key, locale, created_at) SELECT 'member', n, n, 'en', 0 FROM counted",
        "INSERT INTO blocks (account_id, blocked_id)
         SELECT ada.id, other.id FROM accounts ada JOIN accounts other ON other.id <> ada.id WHERE ada.name = 'Ada'",
    ] {
        sqlx::query(statement).execute(&mut connection).await.unwrap();
    }
    for name in ["Boris", "Chloé"] {
        member(&service, name).await;
    }
    assert_eq!(service.blocks().block(&ada, "Boris").await, Ok(()));
    assert_eq!(service.blocks().block(&ada, "Chloé").await.unwrap_err().code, "too-many-blocks");
}

//! Throw-away databases, mail servers and receivers of push and webhooks for the tests.

mod mail_server;
mod push_receiver;
mod webhook_receiver;

pub use mail_server::{Mail, MailServer};
pub use push_receiver::{Push, PushReceiver};
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use url::Url;
pub use webhook_receiver::{Posted, WebhookReceiver};

/// An empty database that is removed when this is dropped.
pub struct Database {
    url: String,
    home: Home,
}

enum Home {
    Folder { _kept_until_dropped: TempDir },
    Postgres { name: String },
}

impl Database {
    pub async fn sqlite() -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let url = format!("sqlite://{}", folder.path().join("astralida.db").display());
        Self { url, home: Home::Folder { _kept_until_dropped: folder } }
    }

    pub async fn postgres() -> Self {
        let name = format!("test_{:016x}", rand::random::<u64>());
        administer(format!("CREATE DATABASE {name}")).await.expect("a new Postgres database");
        let mut url = postgres_server();
        url.set_path(&name);
        Self { url: url.into(), home: Home::Postgres { name } }
    }

    pub fn url(&self) -> &str {
        &self.url
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Home::Postgres { name } = &self.home else { return };
        let statement = format!("DROP DATABASE {name} WITH (FORCE)");
        // The test's own runtime cannot be blocked on from inside.
        let _ = std::thread::spawn(|| {
            tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()?
                .block_on(administer(statement))
        })
        .join();
    }
}

fn postgres_server() -> Url {
    std::env::var("ASTRALIDA_TEST_POSTGRES")
        .expect(
            "this test needs Postgres: run scripts/test, or set ASTRALIDA_TEST_POSTGRES to a server's URL",
        )
        .parse()
        .expect("ASTRALIDA_TEST_POSTGRES is a URL")
}

async fn administer(statement: String) -> sqlx::Result<()> {
    let mut connection = PgConnection::connect(postgres_server().as_str()).await?;
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await?;
    connection.close().await
}

/// Makes two tests of each `async fn(&Database)`: `name::sqlite` and `name::postgres`.
#[macro_export]
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            async fn sqlite() {
                super::$test(&$crate::Database::sqlite().await).await;
            }

            #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            async fn postgres() {
                super::$test(&$crate::Database::postgres().await).await;
            }
        }
    )+};
}

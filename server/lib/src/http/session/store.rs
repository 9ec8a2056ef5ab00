use std::fmt;

use app::SessionData;
use async_trait::async_trait;
use service::{SESSION_LIFE, Service};
use time::OffsetDateTime;
use tower_sessions::{
    SessionStore,
    session::{Id, Record},
    session_store::{Error, Result as Stored},
};

/// Keeps sessions in the site's own database, where an account can list and end them.
#[derive(Clone)]
pub struct Store(pub Service);

#[async_trait]
impl SessionStore for Store {
    async fn create(&self, record: &mut Record) -> Stored<()> {
        let (SessionData { principal, device }, secret) = (data_in(record)?, record.id.to_string());
        self.0.accounts().start_session(&secret, &principal, &device).await.map_err(backend)
    }

    /// Never inserts, so that a request in flight cannot bring back a session that has been ended.
    async fn save(&self, record: &Record) -> Stored<()> {
        self.0.accounts().renew(&data_in(record)?.principal).await;
        Ok(())
    }

    async fn load(&self, id: &Id) -> Stored<Option<Record>> {
        let Some(principal) = self.0.accounts().session(&id.to_string()).await.map_err(backend)? else {
            return Ok(None);
        };
        let data = serde_json::to_value(SessionData { principal, device: String::new() }).map_err(backend)?;
        let expiry_date = OffsetDateTime::now_utc() + SESSION_LIFE;
        Ok(Some(Record { id: *id, data: [(SessionData::KEY.to_owned(), data)].into(), expiry_date }))
    }

    async fn delete(&self, id: &Id) -> Stored<()> {
        self.0.accounts().end_session(&id.to_string()).await.map_err(backend)
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Store")
    }
}

fn data_in(record: &Record) -> Stored<SessionData> {
    serde_json::from_value(record.data.get(SessionData::KEY).cloned().unwrap_or_default()).map_err(backend)
}

fn backend(error: impl ToString) -> Error {
    Error::Backend(error.to_string())
}

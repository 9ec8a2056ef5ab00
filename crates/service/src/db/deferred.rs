//! Statements of a transaction that are sent later, and on SQLite together.
//!
//! A trip to SQLite's thread takes longer than most statements do, and every waiting move waits for it.

use std::fmt::Write;

use sqlx::{AnyConnection, AssertSqlSafe, Result};

use super::timeouts::Timeout;

#[derive(Debug)]
pub(crate) enum Argument {
    Number(i64),
    Text(String),
}

#[derive(Debug)]
pub(super) struct Deferred {
    /// Postgres takes only one prepared statement at a time.
    can_join: bool,
    queries: Vec<Query>,
}

#[derive(Debug)]
struct Query {
    sql: String,
    arguments: Vec<Argument>,
}

impl Deferred {
    pub fn new(can_join: bool) -> Self {
        Self { can_join, queries: Vec::new() }
    }

    pub fn push(&mut self, statement: &'static str, arguments: Vec<Argument>) {
        match self.queries.last_mut().filter(|_| self.can_join) {
            Some(query) => query.append(statement, arguments),
            None => self.queries.push(Query { sql: statement.to_owned(), arguments }),
        }
    }

    pub async fn send(&mut self, connection: &mut AnyConnection, timeout: Timeout) -> Result<()> {
        for Query { sql, arguments } in std::mem::take(&mut self.queries) {
            // It is made of static statements alone.
            let query = sqlx::query(AssertSqlSafe(sql));
            let query = arguments.into_iter().fold(query, |query, argument| match argument {
                Argument::Number(number) => query.bind(number),
                Argument::Text(text) => query.bind(text),
            });
            timeout.run(query.execute(&mut *connection)).await?;
        }
        Ok(())
    }
}

impl Query {
    /// The statements of a query share its arguments, so this one's `$1` is numbered after those before it.
    fn append(&mut self, statement: &'static str, arguments: Vec<Argument>) {
        let mut parts = statement.split('$');
        self.sql.extend(["; "].into_iter().chain(parts.next()));
        for part in parts {
            let rest = part.trim_start_matches(|letter: char| letter.is_ascii_digit());
            _ = match part[..part.len() - rest.len()].parse::<usize>() {
                Ok(number) => write!(self.sql, "${}{rest}", self.arguments.len() + number),
                Err(_) => write!(self.sql, "${part}"),
            };
        }
        self.arguments.extend(arguments);
    }
}

#[cfg(test)]
mod tests {
    use testkit::{Database, on_both_databases};

    use super::Argument::{Number, Text};
    use crate::db::Db;

    on_both_databases!(
        deferred_statements_run_in_order_before_whatever_follows,
        a_refused_one_undoes_its_transaction
    );

    const ADD: &str = "INSERT INTO sums (name, sum) VALUES ($2 || '$', $1)";

    async fn with_sums(database: &Database) -> Db {
        let db = Db::open(database.url()).await.unwrap();
        sqlx::query("CREATE TABLE sums (name TEXT PRIMARY KEY, sum BIGINT)")
            .execute(db.write())
            .await
            .unwrap();
        db
    }

    async fn sums(db: &Db) -> Vec<(String, i64)> {
        sqlx::query_as("SELECT name, sum FROM sums ORDER BY sum").fetch_all(db.read()).await.unwrap()
    }

    async fn deferred_statements_run_in_order_before_whatever_follows(database: &Database) {
        let db = with_sums(database).await;
        let mut tx = db.begin().await.unwrap();
        tx.defer(ADD, [Number(1), Text("a".into())]);
        for step in 1..=10 {
            tx.defer("UPDATE sums SET sum = sum * 2 + $1", [Number(step)]);
        }
        let sum: i64 = sqlx::query_scalar("SELECT sum FROM sums").fetch_one(&mut *tx).await.unwrap();
        assert_eq!(sum, (1..=10).fold(1, |sum, step| sum * 2 + step));

        tx.defer("DELETE FROM sums", []);
        assert!(sqlx::query("SELECT sum FROM sums").fetch_all(&mut *tx).await.unwrap().is_empty());
        tx.defer(ADD, [Number(2), Text("b".into())]);
        tx.defer(ADD, [Number(3), Text("$1; c".into())]);
        tx.commit().await.unwrap();
        assert_eq!(sums(&db).await, [("b$".into(), 2), ("$1; c$".into(), 3)]);
    }

    async fn a_refused_one_undoes_its_transaction(database: &Database) {
        let db = with_sums(database).await;
        let mut tx = db.begin().await.unwrap();
        for name in ["a", "a", "b"] {
            tx.defer(ADD, [Number(1), Text(name.into())]);
        }
        assert!(tx.commit().await.is_err());
        db.begin().await.unwrap().commit().await.unwrap();
        assert_eq!(sums(&db).await, []);
    }
}

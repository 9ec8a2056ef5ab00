//! Finding a text that a player reports, with what surrounds it, and hiding it.

use std::ops::RangeInclusive;

use protocol::{
    AccountId, Viewer,
    live::Hint,
    refusal,
    tables::{GameKind, GameOptions, TableId, TextRef},
};
use sqlx::FromRow;

use super::{
    load::named,
    table::{Holder, Table},
};
use crate::{
    Result, Service,
    admin::excerpt::{CONTEXT, Excerpt, ExcerptSource, Writing},
    db::Tx,
    games::rules_of,
    live::Topic,
};

/// How far to look for the passages around a reported one, since many events have no words.
const EVENTS_SEARCHED: u32 = 20;

/// A text that somebody may report.
pub struct ReportedText {
    /// None once the account is deleted.
    pub author: Option<AccountId>,
    pub text: String,
}

/// A message or an event.
#[derive(FromRow)]
struct Row {
    number: i64,
    #[sqlx(default)]
    account_id: Option<i64>,
    hidden: i64,
    body: String,
}

#[derive(FromRow)]
struct PremiseRow {
    game: String,
    options: String,
    state: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Texts<'a> {
    service: &'a Service,
}

impl Service {
    pub fn texts(&self) -> Texts<'_> {
        Texts { service: self }
    }
}

impl Texts<'_> {
    /// The text that `me` reports, if `me` may see its table or chat.
    pub async fn reported_text(&self, me: &Viewer, reference: TextRef) -> Result<ReportedText> {
        let table = self.service.table_store().load(reference.table()).await?;
        match reference {
            TextRef::Chat { number, .. } => {
                table.require_player(me.id)?;
                if table.participant(me.id).is_some_and(|own| number <= own.chat_after) {
                    return Err(refusal!(NotFound, "not-found"));
                }
            }
            TextRef::Event { .. } | TextRef::Premise { .. } => table.admit(Some(me.id), None)?,
        }
        let Writing { author, text } = self.excerpt_of(&table, reference).await?.reported;
        Ok(ReportedText { author, text: text.ok_or_else(|| refusal!(NotFound, "not-found"))? })
    }

    /// Empty if the table is gone.
    pub(crate) async fn excerpt(&self, reference: TextRef) -> Result<Excerpt> {
        match self.service.table_store().load_all(&[reference.table().get()]).await?.pop() {
            Some(table) => self.excerpt_of(&table, reference).await,
            None => Ok(Excerpt::default()),
        }
    }

    /// Hides a text from everyone.
    pub async fn hide_text(&self, reference: TextRef) -> Result<()> {
        let mut tx = self.service.db.begin().await?;
        let hints = self.blank(&mut tx, reference).await?;
        self.service.live().commit(tx, &hints).await
    }

    /// The same within a transaction, which is to be committed with the hints that this gives.
    pub(crate) async fn blank(&self, tx: &mut Tx, reference: TextRef) -> Result<Vec<(Topic, Hint)>> {
        let id = reference.table();
        match reference {
            TextRef::Chat { number, .. } => {
                let hide = sqlx::query("UPDATE messages SET hidden = 1 WHERE table_id = $1 AND number = $2");
                hide.bind(id.get()).bind(i64::from(number)).execute(&mut **tx).await?;
                Ok(vec![(Topic::Table(id), Hint::Chat(id))])
            }
            TextRef::Event { number, .. } => {
                hide_every_version(tx, id, number).await?;
                Ok(vec![(Topic::Table(id), Hint::Table(id))])
            }
            TextRef::Premise { .. } => {
                blank_premise(tx, id).await?;
                Ok(vec![(Topic::Table(id), Hint::Table(id)), (Topic::Lobby, Hint::Lobby)])
            }
        }
    }

    async fn excerpt_of(&self, table: &Table, reference: TextRef) -> Result<Excerpt> {
        let around = |number: u32, reach: u32| number.saturating_sub(reach)..=number.saturating_add(reach);
        let mut excerpt = match reference {
            TextRef::Chat { number, .. } => {
                Excerpt::around(number, self.messages(table, around(number, CONTEXT as u32)).await?)
            }
            TextRef::Event { number, .. } => {
                let mut excerpt =
                    Excerpt::around(number, self.passages(table, around(number, EVENTS_SEARCHED)).await?);
                let latest = table.game.as_ref().map_or(number, |game| game.latest_version(number));
                if let Some(text) = excerpt.reported.text.as_mut().filter(|_| latest != number) {
                    let correction = self.passages(table, latest..=latest).await?.pop();
                    text.extend(
                        correction
                            .and_then(|(_, version)| version.text)
                            .map(|version| format!("\n→ {version}")),
                    );
                }
                excerpt
            }
            TextRef::Premise { .. } => {
                let text = table.rules().premise(&table.terms.options)?;
                Excerpt { reported: Writing { author: table.founder(), text }, ..Excerpt::default() }
            }
        };
        let mut accounts = Vec::from_iter(table.accounts());
        // One account enters every part at a shared device.
        accounts.dedup();
        let (game, public) = (table.terms.game, table.terms.public);
        excerpt.table = Some(ExcerptSource { id: table.id, game, public, accounts });
        Ok(excerpt)
    }

    async fn messages(&self, table: &Table, numbers: RangeInclusive<u32>) -> Result<Vec<(i64, Writing)>> {
        let sql = "SELECT number, account_id, hidden, body FROM messages
                   WHERE table_id = $1 AND number BETWEEN $2 AND $3 ORDER BY number";
        let message = |row: Row| {
            let text = (row.hidden == 0 && !row.body.is_empty()).then_some(row.body);
            (row.number, Writing { author: row.account_id.map(AccountId), text })
        };
        Ok(self.numbered_rows(sql, table, numbers).await?.into_iter().map(message).collect())
    }

    /// Only the words that the whole table may read.
    async fn passages(&self, table: &Table, numbers: RangeInclusive<u32>) -> Result<Vec<(i64, Writing)>> {
        let sql = "SELECT number, hidden, body FROM events
                   WHERE table_id = $1 AND number BETWEEN $2 AND $3 ORDER BY number";
        let mut passages = Vec::new();
        for row in self.numbered_rows(sql, table, numbers).await? {
            if let Some((seat, text)) = table.rules().public_text(&row.body)? {
                let author = table.holder_at(seat, row.number as u32).and_then(Holder::account);
                passages.push((row.number, Writing { author, text: (row.hidden == 0).then_some(text) }));
            }
        }
        Ok(passages)
    }

    async fn numbered_rows(
        &self,
        sql: &'static str,
        table: &Table,
        numbers: RangeInclusive<u32>,
    ) -> Result<Vec<Row>> {
        let (first, last) = (i64::from(*numbers.start()), i64::from(*numbers.end()));
        let rows = sqlx::query_as(sql).bind(table.id.get()).bind(first).bind(last);
        Ok(rows.fetch_all(self.service.db.read()).await?)
    }
}

async fn hide_every_version(tx: &mut Tx, id: TableId, number: u32) -> Result<()> {
    // The new revision locks the row, and makes a move that is under way start again.
    let touch = sqlx::query_scalar("UPDATE tables SET revision = revision + 1 WHERE id = $1 RETURNING game");
    let Some(game): Option<String> = touch.bind(id.get()).fetch_optional(&mut **tx).await? else {
        return Ok(());
    };
    let rules = rules_of(named(GameKind::from_id, &game)?);
    let events = sqlx::query_as("SELECT number, hidden, body FROM events WHERE table_id = $1").bind(id.get());
    let events: Vec<Row> = events.fetch_all(&mut **tx).await?;
    let original_of = |event: &Row| rules.amends(&event.body).map_or(event.number, i64::from);
    let original = events.iter().find(|event| event.number == i64::from(number)).map(original_of);
    for version in events.iter().filter(|event| Some(original_of(event)) == original) {
        let hide = sqlx::query("UPDATE events SET hidden = 1 WHERE table_id = $1 AND number = $2");
        hide.bind(id.get()).bind(version.number).execute(&mut **tx).await?;
    }
    Ok(())
}

/// A premise is part of the table's terms and of its game's state, so it is written over in both.
async fn blank_premise(tx: &mut Tx, id: TableId) -> Result<()> {
    // The new revision locks the row, and makes a move that is under way start again.
    let touch = sqlx::query_as(
        "UPDATE tables SET revision = revision + 1 WHERE id = $1 RETURNING game, options, state",
    );
    let row: Option<PremiseRow> = touch.bind(id.get()).fetch_optional(&mut **tx).await?;
    let Some(PremiseRow { game, options, state }) = row else { return Ok(()) };
    let rules = rules_of(named(GameKind::from_id, &game)?);
    let options = rules.options_without_premise(&GameOptions(options))?;
    let state = state.map(|state| rules.state_without_premise(&state)).transpose()?;
    let write = sqlx::query("UPDATE tables SET options = $2, state = $3 WHERE id = $1");
    write.bind(id.get()).bind(options.0).bind(state).execute(&mut **tx).await?;
    Ok(())
}

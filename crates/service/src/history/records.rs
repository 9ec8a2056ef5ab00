//! Exporting many records as one file, and importing any file of them.

use std::time::Duration;

use futures::{StreamExt, TryStreamExt, stream, stream::BoxStream};
use i18n::{Locale, tr};
use protocol::{
    AppError, ErrorKind, Viewer,
    history::Search,
    input, refusal,
    tables::{TableId, TableKind},
};
use rules::record::{self, AnyRecord, Played, RecordError};
use sha2::{Digest, Sha256};

use super::History;
use crate::{
    Result, SeenTable, allowance, download,
    games::{self, Imported, to_json},
    rates::Rate,
    tables::{Resumed, ResumedPlayer},
};

pub const MAX_IMPORTED_RECORDS: usize = 1000;
const IMPORTS: Rate = Rate::new("import", 30, Duration::from_secs(20));
const EXPORTS: Rate = Rate::new("export-records", 10, Duration::from_secs(60));
/// Tables that are made together share a commit.
const IMPORTED_AT_ONCE: usize = 32;

impl History<'_> {
    /// The records of all the games that a search finds: a JSON array, a record to a line, in pieces.
    pub async fn export(self, me: &Viewer, mut search: Search) -> Result<BoxStream<'static, Result<String>>> {
        self.service.limit(EXPORTS, me.id)?;
        // The first page is read here, so that a bad search is refused before anything has been sent.
        let (mut ids, mut next) = self.find(me, &search).await?;
        let (service, me) = (self.service.clone(), me.clone());
        Ok(download::pieces(|mut out| async move {
            out.open('[');
            loop {
                // One at a time, since a story can run to megabytes.
                for id in ids {
                    let Some(seen) = service.lists().list(&[id], Some(&me)).await?.pop() else { continue };
                    out.json_item(seen.record().await?).await?;
                }
                let Some(after) = next else { break };
                search.after = Some(after);
                (ids, next) = service.history().find(&me, &search).await?;
            }
            out.close(']');
            out.finish().await
        }))
    }

    /// Keeps each record in a file as a closed table that only `me` can see. One bad record refuses the whole
    /// file. A game that `me` has played here, or imported before, gives the table that it has.
    pub async fn import(self, me: &Viewer, file: Vec<u8>, language: Locale) -> Result<Vec<SeenTable>> {
        self.service.limit(IMPORTS, me.id)?;
        let read = tokio::task::spawn_blocking(move || record::read_all(&file)).await;
        let read = read.map_err(|_| refusal!(Internal, "internal"))?;
        let read = read.map_err(|(index, fault)| refused(index, fault, language))?;
        let (records, dates): (Vec<_>, Vec<_>) =
            read.into_iter().map(|dated| (dated.record, dated.played)).unzip();
        if records.len() > MAX_IMPORTED_RECORDS {
            return Err(refusal!(TooLarge, "too-many-records", limit = MAX_IMPORTED_RECORDS));
        }
        if let Some(index) = games::first_in_play(self.service, &records).await? {
            let place = place((records.len() > 1).then_some(index), language);
            return Err(refusal!(Conflict, "record-in-play", place = place));
        }
        let originals = self.originals(me, &records, &dates).await?;
        let new = records.iter().zip(&originals).filter(|(_, original)| original.is_none());
        let (ids, bytes): (Vec<_>, Vec<_>) =
            new.map(|(record, _)| (table_for(me, record), bytes_for(record))).unzip();
        self.service.imports().check_room_for_imports(me, &ids).await?;
        allowance::check_room(&self.service.db, me.id, &ids, bytes.into_iter().sum()).await?;
        let games = records.iter().zip(dates).zip(originals);
        let imports = Vec::from_iter(games.map(|((record, played), original)| async move {
            match original {
                Some(table) => Ok(table),
                None => self.import_one(me, record, played).await,
            }
        }));
        stream::iter(imports).buffered(IMPORTED_AT_ONCE).try_collect().await
    }

    async fn import_one(self, me: &Viewer, record: &AnyRecord, played: Option<Played>) -> Result<SeenTable> {
        let Imported { game, options, progress } = games::imported(record)?;
        let resumed = Resumed {
            id: table_for(me, record),
            game,
            options,
            kind: TableKind::Imported,
            players: record.names().into_iter().map(|name| ResumedPlayer::Named(name.to_owned())).collect(),
            predecessors: games::predecessors(record),
            seed: self.service.config.seeds.draw(),
            progress,
            played,
        };
        self.service.tables().resume(me, resumed).await
    }
}

/// About what its table will be charged, and rather more than less.
fn bytes_for(record: &AnyRecord) -> i64 {
    let events = match record {
        AnyRecord::Astralida(record) => record.events.len(),
        AnyRecord::Sympathia(record) => record.events().count(),
    };
    to_json(record).len() as i64 + allowance::ROW_BYTES * events as i64
}

/// The id depends on the record alone, however its file was saved, and on who imports it.
fn table_for(me: &Viewer, record: &AnyRecord) -> TableId {
    let digest = Sha256::digest(to_json(&(me.id, record)));
    TableId::new(digest.iter().take(8).fold(0, |number, &byte| number << 8 | i64::from(byte)))
}

/// What a refusal starts with, where the file holds several records.
fn place(index: Option<usize>, language: Locale) -> String {
    index.map(|index| tr!(language, "import-record-number", number = index + 1) + " ").unwrap_or_default()
}

fn refused(index: Option<usize>, fault: RecordError, language: Locale) -> AppError {
    let place = place(index, language);
    // With no more said, it is what a player who broke this rule at a table would read.
    let detail = fault
        .problem
        .as_deref()
        .map_or_else(|| AppError::new(ErrorKind::Invalid, fault.code), input::explain);
    let detail = detail.message(language).trim_end_matches('.').to_owned();
    match (fault.code, fault.event, fault.field) {
        ("bad-seed", event, _) => {
            let event = event.map_or_else(|| "none".to_owned(), |event| event.to_string());
            refusal!(Invalid, "bad-seed", place = place, event = event)
        }
        (rule, Some(event), _) => {
            refusal!(
                Invalid,
                "illegal-event",
                place = place,
                event = event.to_string(),
                rule = rule,
                detail = detail
            )
        }
        (_, None, field) => {
            let field = field.unwrap_or_else(|| "none".to_owned());
            refusal!(Invalid, "bad-record", place = place, field = field, detail = detail)
        }
    }
}

//! Recognises the records of games that a player has in their history already.

use std::collections::HashSet;

use protocol::{Viewer, refusal};
use rules::{
    dice::Seed,
    record::{self, AnyRecord, Played},
};
use sqlx::FromRow;

use super::History;
use crate::{Result, SeenTable};

/// What a record calls a guest, who may have signed up since, and an account that has been deleted.
const STAND_INS: [&str; 2] = ["guest", "anonymous"];

#[derive(FromRow)]
struct Finished {
    id: i64,
    seed: String,
    finished_at: i64,
}

impl History<'_> {
    /// For each record, the finished table of `me` that it is the record of.
    pub(super) async fn originals(
        self,
        me: &Viewer,
        records: &[AnyRecord],
        dates: &[Option<Played>],
    ) -> Result<Vec<Option<SeenTable>>> {
        let mut originals = vec![None; records.len()];
        for table in self.candidates(me, records, dates).await? {
            let json = table.record().await?;
            let own = tokio::task::spawn_blocking(move || record::read(json.as_bytes())).await;
            let Ok(own) = own.map_err(|_| refusal!(Internal, "internal"))? else { continue };
            for (original, record) in originals.iter_mut().zip(records) {
                if original.is_none() && own.is_same_play(record) && have_same_players(&own, record) {
                    *original = Some(table.clone());
                }
            }
        }
        Ok(originals)
    }

    /// The tables with the dice or the end of any of these games. An imported table has only the end.
    async fn candidates(
        self,
        me: &Viewer,
        records: &[AnyRecord],
        dates: &[Option<Played>],
    ) -> Result<Vec<SeenTable>> {
        let commitments = Vec::from_iter(records.iter().filter_map(AnyRecord::commitment));
        let ends: HashSet<i64> = dates.iter().flatten().map(|played| played.end().as_millisecond()).collect();
        let finished = sqlx::query_as(
            "SELECT t.id, t.seed, p.finished_at FROM participants p CROSS JOIN tables t
             WHERE p.account_id = $1 AND p.listed = 1 AND p.finished_at IS NOT NULL
               AND t.id = p.table_id AND t.state IS NOT NULL",
        );
        let finished: Vec<Finished> = finished.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        let is_candidate = |table: &&Finished| {
            ends.contains(&table.finished_at)
                || table.seed.parse::<Seed>().is_ok_and(|seed| commitments.contains(&seed.commitment()))
        };
        let ids = Vec::from_iter(finished.iter().filter(is_candidate).map(|table| table.id));
        self.service.lists().list(&ids, Some(me)).await
    }
}

fn have_same_players(a: &AnyRecord, b: &AnyRecord) -> bool {
    // The second guest at a table is `guest 2`.
    let stands_in = |name: &str| STAND_INS.contains(&name.trim_end_matches(char::is_numeric).trim_end());
    let is_same = |(a, b): (&str, &str)| a == b || stands_in(a) || stands_in(b);
    a.names().into_iter().zip(b.names()).all(is_same)
}

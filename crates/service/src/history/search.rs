//! Each filter has an index in the order of the pages, so a page costs the same however many games there are.

use jiff::{civil::Date, tz::TimeZone};
use protocol::{
    Timestamp, Viewer,
    history::{Search, Verdict},
    refusal,
    tables::TableId,
};
use sqlx::AssertSqlSafe;

use super::{History, opponents::Opponent};
use crate::{PAGE_SIZE, Result, SeenTable, clock::DAY};

#[derive(Debug)]
pub struct HistoryPage {
    /// Newest first.
    pub games: Vec<SeenTable>,
    /// What to search `after` for the next page, if there is one.
    pub next: Option<TableId>,
}

/// A game's place in the history: when it finished, and its id to break a tie.
type Place = (i64, i64);

impl History<'_> {
    pub async fn search(self, me: &Viewer, search: &Search) -> Result<HistoryPage> {
        let (ids, next) = self.find(me, search).await?;
        Ok(HistoryPage { games: self.service.lists().list(&ids, Some(me)).await?, next })
    }

    /// The ids of a page's games, and what to search `after` for the next.
    pub(super) async fn find(self, me: &Viewer, search: &Search) -> Result<(Vec<i64>, Option<TableId>)> {
        let (since, before) = self.span(me, search).await?;
        let mut places = Vec::new();
        let opponents = match given(&search.opponent) {
            Some(name) => self.opponents(me, name).await?.into_iter().map(Some).collect(),
            None => vec![None],
        };
        for opponent in opponents {
            let mut query = sqlx::query_as(AssertSqlSafe(sql(search, opponent.is_some())))
                .bind(me.id.0)
                .bind(since)
                .bind(before.0)
                .bind(before.1)
                .bind(PAGE_SIZE as i64 + 1);
            if let Some(Opponent { id, name, .. }) = opponent {
                query = query.bind(id).bind(name);
            }
            places.extend::<Vec<Place>>(query.fetch_all(self.service.db.read()).await?);
        }
        places.sort_unstable_by(|a, b| b.cmp(a));
        places.dedup();
        let ids = Vec::from_iter(places.iter().take(PAGE_SIZE).map(|&(_, id)| id));
        let next = ids.last().filter(|_| places.len() > PAGE_SIZE).copied().map(TableId::new);
        Ok((ids, next))
    }

    /// The earliest moment to include, and the place before which the page starts.
    async fn span(self, me: &Viewer, search: &Search) -> Result<(i64, Place)> {
        let [from, to] = [&search.from, &search.to].map(|day| given(day).map(midnight).transpose());
        let (since, until) = (from?.map_or(i64::MIN, |day| day.0), to?.map_or(i64::MAX, |day| (day + DAY).0));
        if since >= until {
            return Err(refusal!(Invalid, "days-reversed"));
        }
        let mut before = (until, 0);
        if let Some(id) = search.after {
            let last = self.service.tables().open(id, Some(me), None).await?.table();
            before = before.min((last.finished_at.unwrap_or_default().0, id.get()));
        }
        Ok((since, before))
    }
}

/// Only the ids of enums are written into it. Whatever a person typed is bound.
fn sql(search: &Search, has_opponent: bool) -> String {
    let (ordered, source) = match has_opponent {
        false => ("p", "participants p WHERE p.account_id = $1"),
        // SQLite reads a cross join in order, and `+ 0` makes it find each seat by its table, not its account.
        true => (
            "e",
            "encounters e CROSS JOIN participants p
             WHERE e.account_id = $1 AND e.opponent_id = $6 AND e.opponent_name = $7
               AND p.table_id = e.table_id AND p.account_id + 0 = $1",
        ),
    };
    // At a shared device or in an imported record, no planet and no result is the account's own.
    let filters = [
        search.game.map(|game| format!("AND p.game = '{}'", game.id())),
        search.planet.map(|planet| format!("AND p.role = '{}' AND p.name IS NULL", planet.id())),
        search.result.map(|result| {
            format!(
                "AND p.won = {} AND p.name IS NULL AND p.called_off = 0",
                u8::from(result == Verdict::Won)
            )
        }),
    ];
    let filters = Vec::from_iter(filters.into_iter().flatten()).join(" ");
    format!(
        "SELECT {ordered}.finished_at, {ordered}.table_id FROM {source} AND p.listed = 1 {filters}
           AND {ordered}.finished_at >= $2 AND ({ordered}.finished_at, {ordered}.table_id) < ($3, $4)
         ORDER BY {ordered}.finished_at DESC, {ordered}.table_id DESC LIMIT $5"
    )
}

fn given(field: &Option<String>) -> Option<&str> {
    field.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

fn midnight(day: &str) -> Result<Timestamp> {
    let start = day.parse::<Date>().and_then(|day| day.to_zoned_datetime(TimeZone::UTC));
    start.map(|start| Timestamp(start.timestamp().as_millisecond())).map_err(|_| refusal!(Invalid, "bad-day"))
}

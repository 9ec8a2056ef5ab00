//! Whom a part of a name means, among all whom a player has met.

use i18n::{Locale, tr};
use protocol::{Viewer, refusal, tables::BotLevel};
use sqlx::FromRow;

use super::History;
use crate::{Result, accounts::fold};

/// Each is one query of the search.
const MAX_OPPONENTS: usize = 500;

/// Each step goes down the index to the next opponent, so the games against one cost nothing.
const MET: &str = "
    WITH RECURSIVE
        members (id) AS (
            SELECT MIN(opponent_id) FROM encounters WHERE account_id = $1 AND opponent_id > 0
            UNION ALL
            SELECT (SELECT MIN(opponent_id) FROM encounters WHERE account_id = $1 AND opponent_id > members.id)
            FROM members WHERE id IS NOT NULL),
        others (name) AS (
            SELECT MIN(opponent_name) FROM encounters WHERE account_id = $1 AND opponent_id = 0
            UNION ALL
            SELECT (SELECT MIN(opponent_name) FROM encounters
                    WHERE account_id = $1 AND opponent_id = 0 AND opponent_name > others.name)
            FROM others WHERE name IS NOT NULL)
    SELECT a.id, '' AS name, a.name AS called FROM members JOIN accounts a ON a.id = members.id
    UNION ALL
    SELECT 0, name, name FROM others WHERE name IS NOT NULL";

/// As the `encounters` table names one.
#[derive(FromRow)]
pub(super) struct Opponent {
    pub id: i64,
    pub name: String,
    called: String,
}

impl History<'_> {
    pub(super) async fn opponents(self, me: &Viewer, part_of_name: &str) -> Result<Vec<Opponent>> {
        let part = fold(part_of_name);
        let mut met: Vec<Opponent> =
            sqlx::query_as(MET).bind(me.id.0).fetch_all(self.service.db.read()).await?;
        met.retain(|opponent| opponent.names().any(|name| fold(&name).contains(&part)));
        if met.len() > MAX_OPPONENTS { Err(refusal!(Invalid, "too-many-opponents")) } else { Ok(met) }
    }
}

impl Opponent {
    /// A bot goes by what pages call it, in any language.
    fn names(&self) -> impl Iterator<Item = String> {
        let in_each_language = |level: BotLevel| {
            Locale::ALL.map(|language| {
                tr!(language, "table-bot", level = tr!(language, "table-level", level = level.id()))
            })
        };
        BotLevel::from_id(&self.name).into_iter().flat_map(in_each_language).chain([self.called.clone()])
    }
}

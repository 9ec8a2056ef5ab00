//! The finished stories that their authors have agreed to show.

use i18n::Locale;
use protocol::{Viewer, tables::TableId};

use super::Stories;
use crate::{PAGE_SIZE, Result, SeenTable};

#[derive(Clone, Debug, Default)]
pub struct ShelfFilter {
    pub language: Option<Locale>,
    /// The id of a ready premise, or [`ShelfFilter::OWN_PREMISE`].
    pub premise: Option<String>,
    /// The last story of the page before.
    pub after: Option<TableId>,
}

impl ShelfFilter {
    pub const OWN_PREMISE: &str = "own";
}

macro_rules! shelved {
    ($options:literal) => {
        concat!(
            "SELECT id FROM (SELECT id, shown_at, ",
            $options,
            " AS options FROM tables WHERE shown_at IS NOT NULL) AS t
             WHERE $1 IN ('', options->>'language')
               AND $2 IN ('', CASE WHEN options->>'title' IS NULL THEN options->>'premise' ELSE 'own' END)
               AND ($3 < 0 OR (shown_at, id) < (SELECT shown_at, id FROM tables WHERE id = $3))
               AND NOT EXISTS (SELECT 1 FROM participants p CROSS JOIN accounts a
                               WHERE p.table_id = t.id AND a.id = p.account_id AND a.banned_at IS NOT NULL)
               AND NOT EXISTS (SELECT 1 FROM predecessors p CROSS JOIN accounts a
                               WHERE p.table_id = t.id AND a.id = p.account_id AND a.banned_at IS NOT NULL)
             ORDER BY shown_at DESC, id DESC LIMIT $4"
        )
    };
}

impl Stories<'_> {
    /// A page of it, the latest first. A story with a banned player is left out.
    pub async fn shelf(self, viewer: Option<&Viewer>, filter: &ShelfFilter) -> Result<Vec<SeenTable>> {
        let db = &self.service.db;
        let ids = sqlx::query_scalar(db.pick(shelved!("options"), shelved!("CAST(options AS JSON)")))
            .bind(filter.language.map_or("", Locale::code))
            .bind(filter.premise.as_deref().unwrap_or_default().replace('\0', " "))
            .bind(filter.after.map_or(-1, TableId::get))
            .bind(PAGE_SIZE as i64);
        self.service.lists().list(&ids.fetch_all(db.read()).await?, viewer).await
    }

    /// The stories that another author would show, and that wait for the consent of `me`.
    pub async fn awaiting_consent(self, me: &Viewer) -> Result<Vec<SeenTable>> {
        let ids = sqlx::query_scalar(
            "SELECT table_id FROM (
                 SELECT table_id FROM participants WHERE account_id = $1 AND game = 'sympathia' AND agrees_to_show = 0
                 UNION SELECT table_id FROM predecessors WHERE account_id = $1 AND agrees_to_show = 0) AS own
             WHERE EXISTS (SELECT 1 FROM participants p WHERE p.table_id = own.table_id AND p.agrees_to_show = 1)
                OR EXISTS (SELECT 1 FROM predecessors p WHERE p.table_id = own.table_id AND p.agrees_to_show = 1)
             LIMIT $2",
        );
        let ids = ids.bind(me.id.0).bind(PAGE_SIZE as i64).fetch_all(self.service.db.read()).await?;
        let mut tables = self.service.lists().list(&ids, Some(me)).await?;
        tables.retain(|seen| seen.showing().is_some());
        Ok(tables)
    }
}

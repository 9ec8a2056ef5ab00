//! The charts that a member keeps. Another's chart does not exist, but through its link.

use protocol::{
    AppError, Timestamp, Viewer,
    charts::{Birth, MAX_CHART_NAME_LENGTH, MAX_CHARTS, NewChart, SavedChart, SharedChart},
    refusal, routes,
};
use rules::astralida::AnyCard;
use sqlx::FromRow;

use super::{Chart, Charts};
use crate::{
    Result,
    db::Tx,
    games::{from_stored, to_json},
    tables::begin_as,
    text::clean_line,
};

#[derive(FromRow)]
struct ChartRow {
    id: i64,
    name: String,
    birth: String,
    own: i64,
    link: Option<String>,
    created_at: i64,
}

impl ChartRow {
    fn read(self) -> Result<SavedChart> {
        Ok(SavedChart {
            id: self.id,
            name: self.name,
            birth: from_stored::<Birth>(&self.birth)?,
            own: self.own != 0,
            link: self.link.as_deref().map(routes::shared_chart),
            created_at: Timestamp(self.created_at),
        })
    }
}

impl Charts<'_> {
    /// The member's own first, and then the oldest.
    pub async fn list(self, me: &Viewer) -> Result<Vec<SavedChart>> {
        let rows = sqlx::query_as("SELECT * FROM charts WHERE account_id = $1 ORDER BY own DESC, id");
        let rows: Vec<ChartRow> = rows.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        rows.into_iter().map(ChartRow::read).collect()
    }

    pub async fn get(self, me: &Viewer, id: i64) -> Result<SavedChart> {
        let row = sqlx::query_as("SELECT * FROM charts WHERE account_id = $1 AND id = $2");
        found(row.bind(me.id.0).bind(id).fetch_optional(self.service.db.read()).await?)
    }

    pub async fn save(self, me: &Viewer, new: NewChart) -> Result<SavedChart> {
        let (mut tx, new) = self.prepare(me, new).await?;
        let kept = sqlx::query_scalar("SELECT COUNT(*) FROM charts WHERE account_id = $1");
        let kept: i64 = kept.bind(me.id.0).fetch_one(&mut *tx).await?;
        if kept >= MAX_CHARTS as i64 {
            return Err(refusal!(Conflict, "too-many-charts", limit = MAX_CHARTS));
        }
        let row: ChartRow = sqlx::query_as(
            "INSERT INTO charts (account_id, name, birth, own, created_at) VALUES ($1, $2, $3, $4, $5) RETURNING *",
        )
        .bind(me.id.0)
        .bind(new.name)
        .bind(to_json(&new.birth))
        .bind(i64::from(new.own))
        .bind(self.service.now().0)
        .fetch_one(&mut *tx)
        .await?;
        tx.commit().await?;
        row.read()
    }

    /// It keeps its link.
    pub async fn replace(self, me: &Viewer, id: i64, new: NewChart) -> Result<SavedChart> {
        let (mut tx, new) = self.prepare(me, new).await?;
        let row = sqlx::query_as(
            "UPDATE charts SET name = $3, birth = $4, own = $5 WHERE account_id = $1 AND id = $2 RETURNING *",
        );
        let row =
            row.bind(me.id.0).bind(id).bind(new.name).bind(to_json(&new.birth)).bind(i64::from(new.own));
        let saved = found(row.fetch_optional(&mut *tx).await?)?;
        tx.commit().await?;
        Ok(saved)
    }

    /// Checks a chart and cleans it, and begins the transaction that stores it.
    async fn prepare(self, me: &Viewer, new: NewChart) -> Result<(Tx, NewChart)> {
        if me.is_guest {
            return Err(refusal!(Forbidden, "charts-for-members"));
        }
        let name = clean_line(&new.name);
        if !(1..=MAX_CHART_NAME_LENGTH).contains(&name.chars().count()) {
            return Err(refusal!(Invalid, "bad-chart-name", limit = MAX_CHART_NAME_LENGTH));
        }
        let birth = Chart::cast(&new.birth)?.birth;
        let mut tx = begin_as(&self.service.db, me.id).await?;
        if new.own {
            sqlx::query("UPDATE charts SET own = 0 WHERE account_id = $1")
                .bind(me.id.0)
                .execute(&mut *tx)
                .await?;
        }
        Ok((tx, NewChart { name, birth, own: new.own }))
    }

    pub async fn delete(self, me: &Viewer, id: i64) -> Result<()> {
        let deletion =
            sqlx::query("DELETE FROM charts WHERE account_id = $1 AND id = $2").bind(me.id.0).bind(id);
        let deleted = deletion.execute(self.service.db.write()).await?.rows_affected();
        if deleted == 0 { Err(no_such_chart()) } else { Ok(()) }
    }

    /// Gives the chart a link, unless it has one.
    pub async fn share(self, me: &Viewer, id: i64) -> Result<SavedChart> {
        let secret = hex::encode(rand::random::<[u8; 16]>());
        let update =
            sqlx::query("UPDATE charts SET link = COALESCE(link, $3) WHERE account_id = $1 AND id = $2");
        update.bind(me.id.0).bind(id).bind(secret).execute(self.service.db.write()).await?;
        self.get(me, id).await
    }

    /// The link never works again.
    pub async fn revoke_link(self, me: &Viewer, id: i64) -> Result<SavedChart> {
        let update = sqlx::query("UPDATE charts SET link = NULL WHERE account_id = $1 AND id = $2");
        update.bind(me.id.0).bind(id).execute(self.service.db.write()).await?;
        self.get(me, id).await
    }

    pub async fn shared(self, secret: &str) -> Result<SharedChart> {
        let secret = hex::encode(hex::decode(secret).map_err(|_| no_such_chart())?);
        let row = sqlx::query_as("SELECT * FROM charts WHERE link = $1").bind(secret);
        let SavedChart { name, birth, .. } = found(row.fetch_optional(self.service.db.read()).await?)?;
        Ok(SharedChart { name, birth })
    }

    /// The cards of the aspects in the member's own chart, tightest first. None if they have marked no chart.
    pub async fn own_cards(self, me: &Viewer) -> Result<Option<Vec<AnyCard>>> {
        let row = sqlx::query_as("SELECT * FROM charts WHERE account_id = $1 AND own = 1").bind(me.id.0);
        let row: Option<ChartRow> = row.fetch_optional(self.service.db.read()).await?;
        let Some(row) = row else { return Ok(None) };
        let chart = Chart::cast_anywhere(&row.read()?.birth)?;
        Ok(Some(chart.aspects.iter().map(|aspect| aspect.card()).collect()))
    }
}

fn found(row: Option<ChartRow>) -> Result<SavedChart> {
    row.ok_or_else(no_such_chart)?.read()
}

fn no_such_chart() -> AppError {
    refusal!(NotFound, "no-such-chart")
}

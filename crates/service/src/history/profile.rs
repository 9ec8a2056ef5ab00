use protocol::{
    AccountId, Viewer,
    history::{Profile, Tally},
    tables::GameKind,
};

use super::History;
use crate::{Result, SeenTable};

const RECENT_GAMES: i64 = 10;

impl History<'_> {
    /// A member's results. They count private games too, but name none.
    pub async fn profile(self, name: &str) -> Result<Profile> {
        let member = self.service.accounts().find(name).await?;
        let (rating, ratings) = self.ratings(member.id).await?;
        let highest_bot = self.service.ladder().climb_of(member.id).await?.highest;
        Ok(Profile {
            results: self.results(member.id).await?,
            name: member.name,
            rating,
            ratings,
            highest_bot,
        })
    }

    /// A member's latest standard games, of those that are public or that the viewer played in.
    pub async fn recent_games(self, name: &str, viewer: Option<&Viewer>) -> Result<Vec<SeenTable>> {
        let member = self.service.accounts().find(name).await?;
        let ids = sqlx::query_scalar(
            "SELECT p.table_id FROM participants p CROSS JOIN tables t
             WHERE p.account_id = $1 AND p.listed = 1 AND p.finished_at IS NOT NULL
               AND t.id = p.table_id AND t.kind = 'standard' AND (t.public = 1 OR EXISTS (
                   SELECT 1 FROM participants own WHERE own.table_id = t.id AND own.account_id = $2))
             ORDER BY p.finished_at DESC, p.table_id DESC LIMIT $3",
        )
        .bind(member.id.0)
        .bind(viewer.map_or(-1, |viewer| viewer.id.0))
        .bind(RECENT_GAMES);
        self.service.lists().list(&ids.fetch_all(self.service.db.read()).await?, viewer).await
    }

    async fn results(self, account: AccountId) -> Result<Vec<Tally>> {
        let rows: Vec<(String, Option<String>, i64, i64, i64)> = sqlx::query_as(
            "SELECT p.game, p.role, COUNT(*), CAST(SUM(p.won) AS BIGINT), CAST(SUM(p.score) AS BIGINT)
             FROM participants p CROSS JOIN tables t
             WHERE p.account_id = $1 AND p.listed = 1 AND p.rank IS NOT NULL AND p.called_off = 0
               AND t.id = p.table_id AND t.kind = 'standard'
             GROUP BY p.game, p.role ORDER BY p.game, COALESCE(p.role, '')",
        )
        .bind(account.0)
        .fetch_all(self.service.db.read())
        .await?;
        let tally = |(game, role, played, won, score): (String, _, i64, i64, i64)| {
            let [played, won, score] = [played, won, score].map(|count| count as u32);
            Some(Tally { game: GameKind::from_id(&game)?, role, played, won, score })
        };
        Ok(rows.into_iter().filter_map(tally).collect())
    }
}

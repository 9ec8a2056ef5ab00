//! A day's deal. The first instance to be asked for it stores it, and every other reads that one.

use jiff::civil::Date;
use protocol::{
    astralida::{AstralidaOptions, DealKind},
    daily::{ROUNDS, Score},
    refusal,
    tables::{BotLevel, GameKind, GameOptions, NewTable, TableKind, TurnLimit},
};
use rules::dice::Seed;
use sqlx::FromRow;

use super::{Daily, tries::score_of};
use crate::{
    Result, Seeds,
    games::{Astralida, Game, damaged},
    tables::SharedSeed,
};

/// It reckons in whole numbers alone, and so plays alike on every machine.
const BOT: BotLevel = BotLevel::Yardstick;

pub(super) struct Deal {
    pub date: Date,
    pub seed: Seed,
    pub bot: BotLevel,
    /// What `master` made of it.
    pub master: Score,
}

#[derive(FromRow)]
struct DealRow {
    seed: String,
    bot: String,
    master_cards: i64,
    master_wealth: i64,
}

impl Deal {
    /// A deal that is lively for the player and for the bot alike. It takes a fraction of a second.
    fn draw(date: Date, seeds: &Seeds) -> Result<Self> {
        let options = options(date);
        let seed = Astralida::choose_seed(&options, &[true, true], seeds)?;
        let master = Astralida::between_bots(&options, &seed, &[BotLevel::Master, BOT])?;
        Ok(Self { date, seed, bot: BOT, master: score_of(&master) })
    }

    pub fn table(&self, kind: TableKind) -> NewTable {
        NewTable {
            options: GameOptions::of(&options(self.date)),
            kind,
            turn_limit: TurnLimit::Unlimited,
            bots: vec![self.bot],
            ..NewTable::new(GameKind::Astralida, 2)
        }
    }

    pub fn shared(&self) -> SharedSeed {
        SharedSeed { day: self.date, seed: self.seed }
    }
}

fn options(date: Date) -> AstralidaOptions {
    AstralidaOptions {
        rounds: ROUNDS,
        sky: Some(date.to_string()),
        deal: DealKind::Daily,
        ..Default::default()
    }
}

impl Daily<'_> {
    pub(super) async fn deal(self, date: Date) -> Result<Deal> {
        let no_game = || refusal!(NotFound, "no-daily-game");
        if date > self.today() {
            return Err(no_game());
        }
        if let Some(deal) = self.stored(date).await? {
            return Ok(deal);
        }
        if date != self.today() && !self.archive().contains(&date) {
            return Err(no_game());
        }
        // In a task of its own, so that a visitor who hangs up neither wastes the work nor frees the lock early.
        let service = self.service.clone();
        let dealt = self.service.tasks.spawn(async move { service.daily().deal_once(date).await });
        dealt.await.map_err(|_| refusal!(Internal, "internal"))??;
        self.stored(date).await?.ok_or_else(no_game)
    }

    /// Everybody comes at midnight, and one of them need do the work.
    async fn deal_once(self, date: Date) -> Result<()> {
        let _dealing = self.service.dealing.lock().await;
        if self.stored(date).await?.is_some() {
            return Ok(());
        }
        let seeds = self.service.config.seeds.clone();
        let drawn = tokio::task::spawn_blocking(move || Deal::draw(date, &seeds)).await;
        self.store(&drawn.map_err(|_| refusal!(Internal, "internal"))??).await
    }

    async fn stored(self, date: Date) -> Result<Option<Deal>> {
        let row = sqlx::query_as("SELECT * FROM daily_games WHERE day = $1").bind(date.to_string());
        let row: Option<DealRow> = row.fetch_optional(self.service.db.read()).await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some(Deal {
            date,
            seed: row.seed.parse().map_err(|_| damaged("a seed"))?,
            bot: BotLevel::from_id(&row.bot).ok_or_else(|| damaged(&row.bot))?,
            master: Score {
                cards: row.master_cards as u32,
                wealth: row.master_wealth as u32,
                resigned: false,
            },
        }))
    }

    async fn store(self, deal: &Deal) -> Result<()> {
        sqlx::query(
            "INSERT INTO daily_games (day, seed, bot, master_cards, master_wealth) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT DO NOTHING",
        )
        .bind(deal.date.to_string())
        .bind(deal.seed.to_string())
        .bind(deal.bot.id())
        .bind(i64::from(deal.master.cards))
        .bind(i64::from(deal.master.wealth))
        .execute(self.service.db.write())
        .await?;
        Ok(())
    }
}

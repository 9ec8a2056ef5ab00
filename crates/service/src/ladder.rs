//! The ladder of bots. It stores nothing: a player's place on it is read from their finished games.

use protocol::{
    AccountId, Viewer,
    astralida::{AstralidaOptions, DealKind},
    ladder::{Climb, Rung},
    tables::{BotLevel, GameOptions},
};
use rules::astralida::Options;
use sqlx::FromRow;

use crate::{Result, Service};

/// How many games a player finishes before they are no newcomer.
const FIRST_GAMES: i64 = 3;

#[derive(Clone, Copy)]
pub struct Ladder<'a> {
    service: &'a Service,
}

impl Service {
    pub fn ladder(&self) -> Ladder<'_> {
        Ladder { service: self }
    }
}

/// An account's games alone against one bot, with the same options.
#[derive(FromRow)]
struct Duels {
    bot: String,
    options: String,
    played: i64,
    won: i64,
}

impl Ladder<'_> {
    pub async fn climb(self, viewer: Option<&Viewer>) -> Result<Climb> {
        match viewer {
            Some(me) => self.climb_of(me.id).await,
            None => Ok(climb(&[])),
        }
    }

    pub(crate) async fn climb_of(self, account: AccountId) -> Result<Climb> {
        let duels = sqlx::query_as(
            "SELECT rival.bot, t.options, COUNT(*) AS played,
                CAST(SUM(CASE WHEN own.rank < rival.rank THEN 1 ELSE 0 END) AS BIGINT) AS won
             FROM participants own CROSS JOIN tables t CROSS JOIN participants rival
             WHERE own.account_id = $1 AND own.listed = 1 AND own.game = 'astralida'
               AND own.finished_at IS NOT NULL AND own.rank IS NOT NULL AND own.called_off = 0
               AND t.id = own.table_id AND t.kind = 'standard' AND t.seats = 2 AND t.day IS NULL
               AND t.tournament IS NULL
               AND rival.table_id = t.id AND rival.bot IS NOT NULL
             GROUP BY rival.bot, t.options",
        );
        Ok(climb(&duels.bind(account.0).fetch_all(self.service.db.read()).await?))
    }

    /// Whether `me` has yet to finish their first few games of Astralida.
    pub async fn is_newcomer(self, me: &Viewer) -> Result<bool> {
        Ok(self.first_games_finished(me).await?.is_some())
    }

    /// How many games of Astralida a newcomer has finished. None for anybody else.
    pub async fn first_games_finished(self, me: &Viewer) -> Result<Option<i64>> {
        let finished = sqlx::query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM (
                 SELECT 1 FROM participants WHERE account_id = $1 AND listed = 1 AND game = 'astralida'
                   AND finished_at IS NOT NULL AND rank IS NOT NULL AND called_off = 0 AND name IS NULL LIMIT $2
             ) AS first_games",
        );
        let finished = finished.bind(me.id.0).bind(FIRST_GAMES).fetch_one(self.service.db.read()).await?;
        Ok((finished < FIRST_GAMES).then_some(finished))
    }
}

impl Duels {
    /// A short game is a toss of a coin, and a gentle deal is kind to the player.
    fn count_against(&self, bot: BotLevel) -> bool {
        let is_fair = |options: AstralidaOptions| {
            options.rounds >= Options::USUAL_ROUNDS[0]
                && options.purse == Options::default().purse
                && (options.deal == DealKind::Drawn || bot == BotLevel::Novice)
        };
        self.bot == bot.id() && GameOptions(self.options.clone()).read().is_ok_and(is_fair)
    }
}

fn climb(duels: &[Duels]) -> Climb {
    let rung = |&bot: &BotLevel| {
        let counted = || duels.iter().filter(move |duels| duels.count_against(bot));
        Rung {
            bot,
            played: counted().map(|duels| duels.played as u32).sum(),
            won: counted().map(|duels| duels.won as u32).sum(),
        }
    };
    let rungs = Vec::from_iter(BotLevel::ALL.iter().map(rung));
    let highest = rungs.iter().rposition(|rung| rung.won > 0);
    let next = rungs.get(highest.map_or(0, |beaten| beaten + 1)).map(|rung| rung.bot);
    Climb { highest: highest.map(|beaten| rungs[beaten].bot), next, rungs }
}

//! Each subject can be switched off in each channel. All start on.

use std::collections::HashSet;

use protocol::{
    AccountId, Viewer,
    notifications::{Channel, Subject, Switch},
    refusal,
};

use super::Notifications;
use crate::{Result, db::Tx};

impl Notifications<'_> {
    pub async fn switched_off(self, me: &Viewer) -> Result<Vec<Switch>> {
        let rows = sqlx::query_as("SELECT channel, subject FROM mutes WHERE account_id = $1 ORDER BY 1, 2");
        let rows: Vec<(String, String)> = rows.bind(me.id.0).fetch_all(self.service.db.read()).await?;
        let switch = |(channel, subject): &(String, String)| {
            Some(Switch { channel: Channel::from_id(channel)?, subject: Subject::from_id(subject)? })
        };
        Ok(rows.iter().filter_map(switch).collect())
    }

    /// Switches these off, and all others on.
    pub async fn switch_off(self, me: &Viewer, off: &[Switch]) -> Result<()> {
        let mut tx = self.service.db.begin().await?;
        sqlx::query("DELETE FROM mutes WHERE account_id = $1").bind(me.id.0).execute(&mut *tx).await?;
        for switch in HashSet::<Switch>::from_iter(off.iter().copied()) {
            turn_off(&mut tx, me.id, switch).await?;
        }
        self.commit(tx, me).await
    }

    /// Switches off all mail about games, for whoever holds the key that each mail carries.
    pub async fn unsubscribe(self, key: &str) -> Result<()> {
        let account = sqlx::query_scalar("SELECT id FROM accounts WHERE unsubscribe_key = $1");
        let account = account.bind(key.replace('\0', "")).fetch_optional(self.service.db.read()).await?;
        let account = AccountId(account.ok_or_else(|| refusal!(NotFound, "link-expired"))?);
        let mut tx = self.service.db.begin().await?;
        for subject in Subject::ALL {
            turn_off(&mut tx, account, Switch { channel: Channel::Mail, subject }).await?;
        }
        Ok(tx.commit().await?)
    }
}

async fn turn_off(tx: &mut Tx, account: AccountId, switch: Switch) -> Result<()> {
    sqlx::query(
        "INSERT INTO mutes (account_id, channel, subject) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
    )
    .bind(account.0)
    .bind(switch.channel.id())
    .bind(switch.subject.id())
    .execute(&mut **tx)
    .await?;
    Ok(())
}

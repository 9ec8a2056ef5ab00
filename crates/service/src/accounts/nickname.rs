//! What a guest goes by. It follows the rules for names, but is not theirs alone: any other guest may take it too.

use protocol::Viewer;

use super::{Accounts, name::Name};
use crate::{Result, tables};

impl Accounts<'_> {
    /// The nickname as it would be kept, or why it cannot be had.
    pub(crate) async fn check_nickname(self, typed: &str) -> Result<String> {
        let name = Name::parse(typed)?;
        self.check_name(&name.text, None).await?;
        Ok(name.text)
    }

    /// A member keeps their name.
    pub(crate) async fn set_nickname(self, me: &Viewer, typed: &str) -> Result<Viewer> {
        if !me.is_guest || !me.name.is_empty() && me.name == typed {
            return Ok(me.clone());
        }
        let name = self.check_nickname(typed).await?;
        let mut tx = self.service.db.begin().await?;
        let rename = sqlx::query("UPDATE accounts SET name = $2 WHERE id = $1 AND kind = 'guest'");
        rename.bind(me.id.0).bind(name.as_str()).execute(&mut *tx).await?;
        tables::outdate_tables_of(&self.service.db, &mut tx, me.id).await?;
        tx.commit().await?;
        Ok(Viewer { name, ..me.clone() })
    }
}

use protocol::{Viewer, refusal};

use super::{Accounts, CredentialKind, Principal, secret};
use crate::{Result, text::clean_line};

const MAX_TOKENS: usize = 20;
const MAX_LABEL_LENGTH: usize = 60;

impl Accounts<'_> {
    /// Makes a personal API token. Its secret is known only now.
    pub async fn create_token(self, me: &Viewer, password: &str, label: &str) -> Result<(i64, String)> {
        let label = clean_line(label);
        if !(1..=MAX_LABEL_LENGTH).contains(&label.chars().count()) {
            return Err(refusal!(Invalid, "label-length", limit = MAX_LABEL_LENGTH));
        }
        let account = self.confirm_password(me, password).await?;
        // The prefix lets a scanner recognise a token that has leaked.
        let (secret, principal) =
            (format!("astra_{}", secret::draw()), Principal::new(&account.identity, self.service.now()));
        let mut tx = self.service.db.begin().await?;
        crate::tables::lock_account(&self.service.db, &mut tx, me.id).await?;
        let held =
            sqlx::query_scalar("SELECT COUNT(*) FROM credentials WHERE account_id = $1 AND kind = 'token'");
        if held.bind(me.id.0).fetch_one(&mut *tx).await.map(|held: i64| held as usize)? >= MAX_TOKENS {
            return Err(refusal!(TooMany, "too-many-tokens", limit = MAX_TOKENS));
        }
        self.insert_credential(CredentialKind::Token, &secret, &principal, &label).execute(&mut *tx).await?;
        tx.commit().await?;
        Ok((principal.id, secret))
    }
}

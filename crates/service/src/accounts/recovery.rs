//! A new password: by the old one, by a link, or by the recovery code.

use std::time::Duration;

use protocol::{AccountId, Viewer, refusal};

use super::{
    Account, Accounts, Identity, Principal, Ticket, Visitor, email, guesses::GUESSES_FROM,
    password::NewPassword, secret,
};
use crate::{
    Result,
    db::Tx,
    live,
    notifications::MessageKind,
    rates::{Rate, network},
};

const RESETS_FROM: Rate = Rate::new("reset mails from an address", 10, Duration::from_mins(10));
const RESETS_TO: Rate = Rate::new("reset mails to an account", 3, Duration::from_mins(20));
const MAX_RESETS_AT_AN_ADDRESS: usize = 10;

impl Accounts<'_> {
    /// Ends all that a reset ends, and returns the principal with which this session goes on.
    pub async fn change_password(self, principal: &Principal, current: &str, new: &str) -> Result<Principal> {
        let (new, me) = (NewPassword::parse(new)?, principal.viewer.id);
        let before = self.confirm_password(&principal.viewer, current).await?.identity.generation;
        let hash = self.service.hasher.hash(new).await?;
        let mut tx = self.service.db.begin().await?;
        // Locks the row, and finds none if the password has changed since it was confirmed.
        let unchanged = sqlx::query("UPDATE accounts SET generation = $2 WHERE id = $1 AND generation = $2");
        if unchanged.bind(me.0).bind(before).execute(&mut *tx).await?.rows_affected() == 0 {
            return Err(refusal!(SignedOut, "signed-out"));
        }
        let identity = self.start_afresh(&mut tx, me, Some(hash)).await?;
        tx.commit().await?;
        Ok(principal.in_generation(identity.generation, self.service.now()))
    }

    /// Replaces any earlier code. The new one is known only now.
    pub async fn new_recovery_code(self, me: &Viewer, password: &str) -> Result<String> {
        self.confirm_password(me, password).await?;
        let code = rand::random::<[[u8; 2]; 6]>().map(hex::encode_upper).join("-");
        let keep = sqlx::query("UPDATE accounts SET recovery_hash = $2 WHERE id = $1");
        keep.bind(me.id.0).bind(recovery_hash(&code)).execute(self.service.db.write()).await?;
        Ok(code)
    }

    /// Sets a new password by the recovery code, which is then spent.
    pub async fn recover(
        self,
        visitor: &Visitor,
        name: &str,
        code: &str,
        password: &str,
    ) -> Result<Principal> {
        let (password, code) = (NewPassword::parse(password)?, recovery_hash(code));
        let wrong = || refusal!(Forbidden, "wrong-recovery-code");
        let mut accounts = self.guess_at(visitor, name).await?.into_iter().flatten();
        let account =
            accounts.find(|account| account.recovery_hash.as_ref() == Some(&code)).ok_or_else(wrong)?;
        account.refuse_if_banned()?;
        let hash = self.service.hasher.hash(password).await?;
        let mut tx = self.service.db.begin().await?;
        let spend =
            sqlx::query("UPDATE accounts SET recovery_hash = NULL WHERE id = $1 AND recovery_hash = $2");
        if spend.bind(account.identity.id).bind(code).execute(&mut *tx).await?.rows_affected() == 0 {
            return Err(wrong());
        }
        let identity = self.start_afresh(&mut tx, account.viewer().id, Some(hash)).await?;
        tx.commit().await?;
        self.admit(visitor, &identity).await
    }

    /// Mails a link to each account with this name or address. The answer does not tell whether there is one.
    pub async fn request_reset(self, visitor: &Visitor, name_or_email: &str) -> Result<()> {
        self.require_mail()?;
        self.service.limit(RESETS_FROM, network(visitor.address))?;
        let accounts = match email::parse(name_or_email) {
            Some(address) => self.at_address(&address, MAX_RESETS_AT_AN_ADDRESS).await?,
            None => {
                Vec::from_iter(self.named(name_or_email).await?.filter(|account| account.email.is_some()))
            }
        };
        let mut tx = self.service.db.begin().await?;
        for account in accounts {
            let account = account.identity.id;
            if self.service.limit(RESETS_TO, account).is_ok() {
                self.service
                    .notifications()
                    .post_letter(&mut tx, AccountId(account), MessageKind::Reset)
                    .await?;
            }
        }
        Ok(tx.commit().await?)
    }

    /// The name of the account that a reset link is for.
    pub async fn reset_is_for(self, secret: &str) -> Result<String> {
        Ok(self.account_to_reset(secret).await?.identity.name)
    }

    pub async fn reset(self, visitor: &Visitor, secret: &str, password: &str) -> Result<Principal> {
        let password = NewPassword::parse(password)?;
        self.service.limit(GUESSES_FROM, network(visitor.address))?;
        let account = self.account_to_reset(secret).await?.viewer().id;
        let hash = self.service.hasher.hash(password).await?;
        let mut tx = self.service.db.begin().await?;
        self.redeem(&mut tx, Ticket::RESET, secret)
            .await?
            .ok_or_else(|| refusal!(NotFound, "link-expired"))?;
        let identity = self.start_afresh(&mut tx, account, Some(hash)).await?;
        tx.commit().await?;
        self.admit(visitor, &identity).await
    }

    async fn account_to_reset(self, secret: &str) -> Result<Account> {
        let expired = || refusal!(NotFound, "link-expired");
        let stub = self.inspect(Ticket::RESET, secret).await?.ok_or_else(expired)?;
        let account = self.load(AccountId(stub.account_id.ok_or_else(expired)?)).await?;
        let account = account.filter(|account| stub.email.is_none() || stub.email == account.email);
        let account = account.ok_or_else(expired)?;
        account.refuse_if_banned()?;
        Ok(account)
    }

    /// Replaces the password, and takes away all that an intruder could have kept.
    pub(super) async fn start_afresh(
        self,
        tx: &mut Tx,
        account: AccountId,
        hash: Option<String>,
    ) -> Result<Identity> {
        let replace =
            sqlx::query("UPDATE accounts SET password_hash = $2, recovery_hash = NULL WHERE id = $1");
        replace.bind(account.0).bind(hash).execute(&mut **tx).await?;
        self.shut_out(tx, account).await
    }

    /// Ends the account's sessions, tokens, links and live streams, and whatever else an intruder could have left to listen.
    pub(super) async fn shut_out(self, tx: &mut Tx, account: AccountId) -> Result<Identity> {
        let identity = sqlx::query_as(
            "UPDATE accounts SET generation = generation + 1 WHERE id = $1
             RETURNING id, name, kind, locale, generation",
        );
        let identity = identity.bind(account.0).fetch_one(&mut **tx).await?;
        for statement in [
            "DELETE FROM credentials WHERE account_id = $1",
            "DELETE FROM tickets WHERE account_id = $1",
            "DELETE FROM unconfirmed_emails WHERE account_id = $1",
            "UPDATE accounts SET calendar_key = NULL WHERE id = $1",
        ] {
            sqlx::query(statement).bind(account.0).execute(&mut **tx).await?;
        }
        self.service.webhooks().switch_all_off(tx, account).await?;
        live::end_streams(tx, account, self.service.now()).await?;
        Ok(identity)
    }
}

/// The same however the code is copied out: in either case, with or without its dashes.
fn recovery_hash(code: &str) -> String {
    secret::hash(&code.replace(|letter: char| !letter.is_alphanumeric(), "").to_uppercase())
}

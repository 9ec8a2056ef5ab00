//! Finds the accounts that a name or an address means, and limits how often their secrets are guessed at.

use std::{net::IpAddr, time::Duration};

use super::{
    Account, Accounts, Visitor, email,
    name::{Name, fold},
};
use crate::{
    Result,
    rates::{Rate, network},
};

/// The burst is for a room of people on one network. The limits after it are what guard each account.
pub(super) const GUESSES_FROM: Rate = Rate::new("passwords from an address", 300, Duration::from_secs(6));
/// The strict limit counts by address too, so that a stranger cannot lock the owner out.
const GUESSES_FROM_AT: Rate = Rate::new("passwords from an address at a name", 10, Duration::from_mins(1));
const GUESSES_AT: Rate = Rate::new("passwords at a name", 60, Duration::from_secs(10));

/// A family may share an address. So many of its accounts, the oldest, sign in by it.
const ACCOUNTS_AT_AN_ADDRESS: usize = 3;

#[derive(Hash)]
enum Target {
    /// A folded name or an address, whether anybody has it or not. None is text that is neither.
    Typed(Option<String>),
    Account(i64),
}

impl Accounts<'_> {
    /// Counts one attempt at a secret, and gives the accounts to try it on.
    ///
    /// There are as many places whoever exists, so that the time taken tells nothing.
    pub(super) async fn guess_at(
        self,
        visitor: &Visitor,
        name_or_email: &str,
    ) -> Result<Vec<Option<Account>>> {
        let (from, address) = (network(visitor.address), email::parse(name_or_email));
        let name = Name::parse(name_or_email).ok().map(|name| fold(&name.text));
        self.service.limit(GUESSES_FROM, from)?;
        self.count_guess(from, &Target::Typed(address.as_deref().map(str::to_lowercase).or(name)))?;

        let (accounts, places) = match address {
            Some(address) => {
                (self.at_address(&address, ACCOUNTS_AT_AN_ADDRESS).await?, ACCOUNTS_AT_AN_ADDRESS)
            }
            None => (Vec::from_iter(self.named(name_or_email).await?), 1),
        };
        // An account's name and address share one allowance. Past it the account is as if it were not
        // there, since `too-often` would tell a stranger that the two belong together.
        let may_be_tried =
            |account: &Account| self.count_guess(from, &Target::Account(account.identity.id)).is_ok();
        let mut accounts = Vec::from_iter(accounts.into_iter().filter(may_be_tried).map(Some));
        accounts.resize_with(places, || None);
        Ok(accounts)
    }

    fn count_guess(self, from: IpAddr, at: &Target) -> Result<()> {
        self.service.limit(GUESSES_FROM_AT, (from, at))?;
        self.service.limit(GUESSES_AT, at)
    }
}

//! What the site's operators see and do. All of it goes through an [`Admin`], which only they can get.

mod bulletin;
pub(crate) mod excerpt;
mod filing;
mod health;
mod invitations;
mod log;
mod people;
mod reports;
mod roles;
mod site;

pub(crate) use bulletin::{Bulletin, keep_fresh};
pub use filing::{MAX_REASON_LENGTH, Reports, has_own_premise};
pub(crate) use filing::{adopt, silence_if_done};
pub use people::PeopleSearch;
use protocol::{Viewer, refusal};
pub use site::{MAX_BANNER_LENGTH, MAX_EXTRA_HOURS};

use crate::{Result, Service};

/// How many reports, people or entries of the log are read at once.
pub const PAGE_SIZE: usize = 25;

/// An operator at work. Whatever it changes goes into the log.
#[derive(Clone)]
pub struct Admin {
    service: Service,
    /// None on the command line.
    operator: Option<Viewer>,
}

impl Service {
    /// Refuses anybody who is not an operator at this moment.
    pub async fn admin(&self, me: &Viewer) -> Result<Admin> {
        if roles::operators(self.db.read()).await?.contains(&me.id) {
            Ok(Admin { service: self.clone(), operator: Some(me.clone()) })
        } else {
            Err(refusal!(Forbidden, "operators-only"))
        }
    }

    /// For whoever can open the database itself, and so needs no role.
    pub fn command_line(&self) -> Admin {
        Admin { service: self.clone(), operator: None }
    }
}

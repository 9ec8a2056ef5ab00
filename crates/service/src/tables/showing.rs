//! A finished game that its authors agree to show to anybody.

use protocol::{
    AccountId, Viewer, refusal,
    tables::{Showing, Status, TableId, TableKind},
};

use super::{
    SeenTable, Tables,
    change::Change,
    table::{Holder, Table},
};
use crate::{Result, notifications::NoticeKind};

/// One who has, or had, a seat.
struct Contributor<'a> {
    holder: &'a Holder,
    is_author: bool,
    agrees: bool,
}

impl Table {
    /// In the order of [`Table::shown_names`]. The host's own premise makes them an author too.
    fn contributors(&self) -> Vec<Contributor<'_>> {
        let has_premise = self.rules().premise(&self.terms.options).is_ok_and(|premise| premise.is_some());
        let founder = self.host_seat().and_then(|seat| self.holder_at(seat, 0)).filter(|_| has_premise);
        let is_founder = |holder: &Holder| founder.is_some_and(|founder| std::ptr::eq(founder, holder));
        let wrote = |seat| self.game.as_ref().is_some_and(|game| game.is_author(seat));
        let present = self.participants().iter();
        let present =
            present.map(|player| (&player.holder, player.seat.is_some_and(wrote), player.agrees_to_show));
        let earlier = self.roster.predecessors.iter();
        let earlier = earlier.map(|player| (&player.holder, player.is_author, player.agrees_to_show));
        let contributor =
            |(holder, wrote, agrees)| Contributor { holder, is_author: wrote || is_founder(holder), agrees };
        present.chain(earlier).map(contributor).collect()
    }

    fn has_author(&self, account: AccountId) -> bool {
        let is_ours = self.roster.status == Status::Over && self.terms.kind != TableKind::Imported;
        let is_theirs = |contributor: &Contributor| {
            contributor.is_author && contributor.holder.account() == Some(account)
        };
        is_ours
            && self.game.is_some()
            && self.rules().has_words()
            && self.contributors().iter().any(is_theirs)
    }

    /// Anybody can be a guest in a moment, and the shelf is on the site's public face.
    fn needs_member(&self, is_guest_asking: bool) -> bool {
        let is_member =
            |contributor: &Contributor| matches!(contributor.holder, Holder::Account { is_guest: false, .. });
        is_guest_asking
            && !self.contributors().iter().any(|contributor| contributor.is_author && is_member(contributor))
    }

    /// A private table that is on show, as a stranger may see it: whoever wrote nothing was not asked, and so has no name.
    pub(super) fn as_shown_to(&self, viewer: Option<AccountId>) -> Option<Self> {
        if self.roster.shown_at.is_none()
            || self.terms.public
            || viewer.is_some_and(|viewer| self.has_seated(viewer))
        {
            return None;
        }
        let mut roster = (*self.roster).clone();
        let earlier = roster.predecessors.iter_mut().map(|earlier| &mut earlier.holder);
        let holders = roster.participants.iter_mut().map(|player| &mut player.holder).chain(earlier);
        for (holder, _) in holders.zip(self.contributors()).filter(|(_, contributor)| !contributor.agrees) {
            if holder.account().is_some() {
                *holder = Holder::Deleted;
            }
        }
        Some(Self { roster: roster.into(), ..self.clone() })
    }
}

impl SeenTable {
    /// None unless the game is over and the viewer is one of its authors.
    pub fn showing(&self) -> Option<Showing> {
        let viewer = self.viewer.filter(|&viewer| self.table.has_author(viewer))?;
        let mut players = self.table().players;
        players.sort_by_key(|player| player.slot);
        players.extend(self.predecessors().into_iter().map(|earlier| earlier.player));
        let authors = self
            .table
            .contributors()
            .into_iter()
            .zip(players)
            .filter(|(contributor, _)| contributor.is_author);
        let (own, others): (Vec<_>, Vec<_>) =
            authors.partition(|(contributor, _)| contributor.holder.account() == Some(viewer));
        Some(Showing {
            shown: self.is_shown(),
            you_agree: own.iter().all(|(contributor, _)| contributor.agrees),
            needs_member: self.table.needs_member(self.is_guest),
            waiting_for: others
                .into_iter()
                .filter(|(contributor, _)| !contributor.agrees)
                .map(|(_, player)| player)
                .collect(),
        })
    }

    pub fn is_shown(&self) -> bool {
        self.table.roster.shown_at.is_some()
    }
}

impl Tables<'_> {
    /// Agrees that anybody may read a finished game, or takes that back.
    pub async fn agree_to_show(&self, id: TableId, me: &Viewer, agrees: bool) -> Result<SeenTable> {
        self.change_as(id, me, |change| {
            let table = &change.table;
            table.admit(Some(me.id), None)?;
            if !table.has_author(me.id) {
                return Err(refusal!(Forbidden, "not-an-author"));
            }
            if agrees && table.needs_member(me.is_guest) {
                return Err(refusal!(Forbidden, "shelf-needs-member"));
            }
            let contributors = table.contributors();
            let is_first = agrees && contributors.iter().all(|contributor| !contributor.agrees);
            let is_asked = |contributor: &&Contributor| is_first && contributor.is_author;
            let asked = Vec::from_iter(
                contributors.iter().filter(is_asked).filter_map(|contributor| contributor.holder.account()),
            );

            let roster = change.roster();
            let earlier =
                roster.predecessors.iter_mut().map(|player| (&player.holder, &mut player.agrees_to_show));
            let present =
                roster.participants.iter_mut().map(|player| (&player.holder, &mut player.agrees_to_show));
            for (_, consent) in present.chain(earlier).filter(|(holder, _)| holder.account() == Some(me.id)) {
                *consent = agrees;
            }
            for account in asked {
                if account != me.id && change.table.participant(account).is_some() {
                    change.notify(account, NoticeKind::OutOfTurn);
                }
            }
            change.review_showing();
            Ok(())
        })
        .await
    }
}

impl Change {
    /// Keeps the game on show for exactly as long as all its authors agree. An epilogue can make a new one.
    pub(super) fn review_showing(&mut self) {
        if self.table.roster.status != Status::Over {
            return;
        }
        let consents = self
            .table
            .contributors()
            .into_iter()
            .filter(|contributor| contributor.is_author)
            .map(|contributor| contributor.agrees);
        let (is_agreed, now) = (consents.reduce(|all, one| all && one).unwrap_or(false), self.now);
        if is_agreed != self.table.roster.shown_at.is_some() {
            self.roster().shown_at = is_agreed.then_some(now);
        }
    }
}

//! What takes effect only when all who are playing agree: a pause, its early end, and calling the game off.

use std::time::Duration;

use protocol::{
    AccountId, Timestamp, Viewer, refusal,
    tables::{Cancellation, Motion, Pause, Proposal, Seat, Status, TableId, TableKind},
};
use serde::{Deserialize, Serialize};

use super::{SeenTable, Tables, change::Change, table::Table};
use crate::{Result, clock::DAY, local_time::NEVER, notifications::NoticeKind, rates::Rate};

/// Each one is news to the others.
const PROPOSALS: Rate = Rate::new("proposal", 10, Duration::from_hours(1));
/// An offer to call a game off must not lie in wait until the game has turned.
const LIFE: Duration = DAY.saturating_mul(3);
const LIVE_LIFE: Duration = Duration::from_mins(5);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Ballot {
    motion: Motion,
    agreed: Vec<Seat>,
    expires_at: Timestamp,
}

impl Table {
    /// The people who are still playing, if there are several. A tournament's tables obey its organiser instead.
    fn voters(&self) -> Vec<Seat> {
        let is_own_master = self.terms.kind == TableKind::Standard && self.has_own_dice();
        let game = self.game.as_ref().filter(|_| is_own_master && self.roster.status == Status::Playing);
        let people = self.participants().iter().filter(|player| player.account().is_some());
        let seats =
            people.filter_map(|player| player.seat.filter(|&seat| game.is_some_and(|it| !it.has_left(seat))));
        Some(Vec::from_iter(seats)).filter(|seats| seats.len() > 1).unwrap_or_default()
    }

    fn voting_seat(&self, account: AccountId) -> Result<Seat> {
        let seat = self.acting_seat(account, None)?;
        self.voters().contains(&seat).then_some(seat).ok_or_else(|| refusal!(Conflict, "nothing-to-agree"))
    }

    fn is_in_order(&self, motion: Motion, now: Timestamp) -> bool {
        let is_paused_for_good = self.clocks.agreed_pause(now).is_some_and(|pause| pause.until.is_none());
        match motion {
            Motion::Pause => self.pace().is_timed && !is_paused_for_good,
            // After a notice, players have been shown deadlines that this would bring forward.
            Motion::Resume => is_paused_for_good,
            Motion::CallOff => true,
        }
    }

    fn proposal(&self, now: Timestamp) -> Option<Proposal> {
        let Ballot { motion, agreed, expires_at } = self.clocks.ballot.clone()?;
        let voters = self.voters();
        let stands = expires_at > now && voters.contains(agreed.first()?) && self.is_in_order(motion, now);
        let yet_to_answer = voters.into_iter().filter(|seat| !agreed.contains(seat)).collect();
        stands.then_some(Proposal { motion, agreed, yet_to_answer, expires_at })
    }
}

impl SeenTable {
    /// Only for the players.
    pub fn proposal(&self) -> Option<Proposal> {
        self.table.proposal(self.service.now()).filter(|_| self.is_player())
    }

    pub fn pause(&self) -> Option<Pause> {
        self.table.clocks.agreed_pause(self.service.now())
    }

    /// Whether the viewer could give a day's notice of the pause's end.
    pub fn may_end_pause(&self) -> bool {
        self.table().may.resign && self.pause().is_some_and(|pause| pause.until.is_none())
    }

    /// What the viewer could propose now.
    pub fn motions(&self) -> Vec<Motion> {
        let may_vote = self.viewer.is_some_and(|viewer| self.table.voting_seat(viewer).is_ok());
        let is_open = |&motion: &Motion| self.table.is_in_order(motion, self.service.now());
        Motion::ALL.into_iter().filter(|_| may_vote && self.proposal().is_none()).filter(is_open).collect()
    }
}

impl Tables<'_> {
    /// Proposes it, or agrees to it if it has been proposed.
    pub async fn agree(&self, id: TableId, me: &Viewer, motion: Motion) -> Result<SeenTable> {
        self.change_as(id, me, |change| {
            let (seat, now) = (change.table.voting_seat(me.id)?, change.now);
            if !change.table.is_in_order(motion, now) {
                return Err(refusal!(Conflict, "out-of-place", motion = motion.id()));
            }
            let (mut agreed, expires_at) = match change.table.proposal(now) {
                Some(other) if other.motion != motion => return Err(refusal!(Conflict, "other-proposal")),
                Some(proposal) => (proposal.agreed, proposal.expires_at),
                None => {
                    self.service.limit(PROPOSALS, (id, seat))?;
                    change.tell_the_others(NoticeKind::Proposal);
                    (Vec::new(), now + if change.table.is_live() { LIVE_LIFE } else { LIFE })
                }
            };
            if !agreed.contains(&seat) {
                agreed.push(seat);
            }
            change.table.clocks.ballot = Some(Ballot { motion, agreed, expires_at });
            change.count_votes();
            Ok(())
        })
        .await
    }

    /// Declines the proposal, or takes one's own back.
    pub async fn decline(&self, id: TableId, me: &Viewer) -> Result<SeenTable> {
        self.change_as(id, me, |change| {
            change.table.voting_seat(me.id)?;
            if change.table.proposal(change.now).is_some() {
                change.tell_the_others(NoticeKind::ProposalDeclined);
            }
            change.table.clocks.ballot = None;
            Ok(())
        })
        .await
    }

    /// The clocks run again in a day, whatever the others think.
    pub async fn end_pause(&self, id: TableId, me: &Viewer) -> Result<SeenTable> {
        self.change_as(id, me, |change| {
            let seat = change.table.acting_seat(me.id, None)?;
            if change.table.started_game()?.has_left(seat) {
                return Err(refusal!(Forbidden, "not-playing"));
            }
            match change.table.clocks.agreed_pause(change.now) {
                None => return Err(refusal!(Conflict, "out-of-place", motion = Motion::Resume.id())),
                Some(Pause { until: None, .. }) => change.pause_until(change.now + DAY, NoticeKind::Resuming),
                Some(_) => {}
            }
            Ok(())
        })
        .await
    }
}

impl Change {
    /// Carries out a proposal that nobody has yet to answer, as when the last of them has left the game.
    pub(super) fn count_votes(&mut self) {
        let Some(proposal) = self.table.proposal(self.now).filter(|it| it.yet_to_answer.is_empty()) else {
            return;
        };
        self.table.clocks.ballot = None;
        match proposal.motion {
            Motion::Pause => self.pause_until(NEVER, NoticeKind::Paused),
            Motion::Resume => self.pause_until(self.now, NoticeKind::Resuming),
            Motion::CallOff => self.call_off(Cancellation::Agreed),
        }
    }

    pub(super) fn pause_until(&mut self, end: Timestamp, news: NoticeKind) {
        self.table.clocks.pause_until(end, self.now);
        self.table.renew_reminders(self.now);
        self.tell_the_others(news);
    }
}

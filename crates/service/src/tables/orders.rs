//! Turns that play themselves: by a standing order, or for want of a choice.
//!
//! An order is part of the table's row, so the revision keeps it from racing with the turn that it is for.

use protocol::{
    Viewer, refusal,
    tables::{Origin, Seat, Status, TableId, TableKind},
};
use serde::{Deserialize, Serialize};

use super::{SeenTable, Tables, change::Change, moves::COMMANDS};
use crate::{Result, games::Progress, notifications::NoticeKind};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StandingOrder {
    pub seat: Seat,
    /// The game's own, as JSON.
    pub order: String,
}

impl SeenTable {
    /// The viewer's own order, as JSON.
    pub fn standing_order(&self) -> Option<&str> {
        let own = self.table.orders.iter().find(|order| self.seats().contains(&order.seat));
        own.map(|own| own.order.as_str())
    }
}

impl Tables<'_> {
    /// Leaves an order for the player's next turn, or takes it back. If that turn has just come, it is tried at once.
    pub(crate) async fn leave_order(
        &self,
        id: TableId,
        me: &Viewer,
        order: Option<&str>,
    ) -> Result<SeenTable> {
        self.service.limit(COMMANDS, me.id)?;
        let leave = |change: &mut Change| {
            let table = &mut change.table;
            let seat = table.acting_seat(me.id, None)?;
            table.orders.retain(|earlier| earlier.seat != seat);
            if let Some(order) = order {
                if table.terms.kind != TableKind::Standard || table.roster.status != Status::Playing {
                    return Err(refusal!(Conflict, "no-next-turn"));
                }
                table.started_game()?.check_order(seat, order)?;
                table.orders.push(StandingOrder { seat, order: order.to_owned() });
                change.play_without_asking()?;
            }
            // Not even a hint tells the others that there is an order.
            change.is_quiet = change.events.is_empty();
            change.settled.extend((!change.is_quiet).then_some(me.id));
            Ok(())
        };
        Ok(self.seen(self.service.table_store().change(id, leave).await?, Some(me)))
    }
}

impl Change {
    /// Plays on for as long as the awaited players have said how. Nobody is told of a turn that is already taken.
    pub(super) fn play_without_asking(&mut self) -> Result<()> {
        while let Some((seat, progress, origin)) = self.turn_without_asking()? {
            let account = self.table.at_seat(seat).and_then(|player| player.account());
            self.notices.retain(|notice| {
                Some(notice.account) != account
                    || !matches!(notice.kind, NoticeKind::YourTurn | NoticeKind::DeadlineNear)
            });
            self.note_own_turn(seat);
            self.table.clocks.came_back(seat);
            self.record(progress, origin)?;
        }
        Ok(())
    }

    /// An order is spent once its turn has come, whether or not anything meets it.
    fn turn_without_asking(&mut self) -> Result<Option<(Seat, Progress, Origin)>> {
        let table = &mut self.table;
        let is_running = table.roster.status == Status::Playing && !table.clocks.is_paused();
        let Some(game) = table.game.clone().filter(|_| is_running && table.terms.kind == TableKind::Standard)
        else {
            return Ok(None);
        };
        table.orders.retain(|order| !game.has_left(order.seat));
        for seat in Vec::from_iter(table.awaiting()) {
            let order = table.orders.extract_if(.., |order| order.seat == seat).next();
            if let Some(StandingOrder { order, .. }) = order
                && let Some(progress) = game.play_order(seat, &order, &table.terms.seed)?
            {
                return Ok(Some((seat, progress, Origin::Order)));
            }
            if table.at_seat(seat).is_some_and(|player| player.preferences.play_forced_turns)
                && let Some(progress) = game.play_forced(seat, &table.terms.seed)?
            {
                return Ok(Some((seat, progress, Origin::Forced)));
            }
        }
        Ok(None)
    }
}

//! What becomes of an account's rooms and lessons when it adopts a guest, downloads its data or is deleted.

use protocol::{AccountId, Viewer, rooms::RoomKind};

use super::Rooms;
use crate::{Result, db::Tx, download::Download};

/// Where both have a place, the account keeps its own, and the guest's is withdrawn.
pub(crate) async fn adopt(tx: &mut Tx, guest: AccountId, account: AccountId) -> Result<()> {
    for statement in [
        "UPDATE rooms SET host_id = $2 WHERE host_id = $1",
        "UPDATE lessons SET account_id = $2 WHERE account_id = $1",
        "UPDATE room_members SET account_id = $2 WHERE account_id = $1
         AND room_id NOT IN (SELECT room_id FROM room_members WHERE account_id = $2)",
        "UPDATE room_members SET state = 'withdrawn' WHERE account_id = $1 AND account_id <> $2",
    ] {
        sqlx::query(statement).bind(guest.0).bind(account.0).execute(&mut **tx).await?;
    }
    Ok(())
}

/// Its classes, its answers, and its tournaments that have not begun are erased. One that has begun is its players'
/// too: it loses its name, and runs on by itself.
pub(crate) async fn erase(tx: &mut Tx, account: AccountId) -> Result<()> {
    for statement in [
        "DELETE FROM rooms WHERE host_id = $1 AND NOT EXISTS (SELECT 1 FROM tournaments t WHERE t.id = rooms.id AND t.game > 0)",
        "UPDATE rooms SET name = '', listed = 0 WHERE host_id = $1",
        "UPDATE tournaments SET by_hand = 0, paused = 0 WHERE id IN (SELECT id FROM rooms WHERE host_id = $1)",
        "DELETE FROM class_answers WHERE (room_id, member) IN (SELECT room_id, number FROM room_members WHERE account_id = $1)",
        "DELETE FROM room_codes WHERE (room_id, member) IN (SELECT room_id, number FROM room_members WHERE account_id = $1)",
        "UPDATE room_members SET account_id = NULL, state = 'withdrawn' WHERE account_id = $1",
    ] {
        sqlx::query(statement).bind(account.0).execute(&mut **tx).await?;
    }
    Ok(())
}

impl Rooms<'_> {
    /// Each tournament and class as `me` sees it, one at a time.
    pub(crate) async fn export(self, me: &Viewer, out: &mut Download) -> Result<()> {
        let rooms = self.all_own(me).await?;
        out.key("tournaments");
        out.open('[');
        for room in rooms.iter().filter(|room| room.kind == RoomKind::Tournament) {
            out.item(self.service.tournaments().get(room.id, Some(me), None).await?).await?;
        }
        out.close(']');
        out.key("classes");
        out.open('[');
        for room in rooms.iter().filter(|room| room.kind == RoomKind::Class) {
            out.item(self.service.classes().export(room.id, me).await?).await?;
        }
        out.close(']');
        Ok(())
    }
}

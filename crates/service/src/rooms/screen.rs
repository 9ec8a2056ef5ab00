//! What the big screen shows. It is made for no viewer, so it has no more than a spectator may see.

use protocol::{
    lessons::Class,
    rooms::{JoinCode, RoomId, RoomKind},
    tables::{Status, TableId},
    tournaments::Tournament,
};

use super::{Rooms, no_such_room};
use crate::{Result, SeenTable};

pub struct Screen {
    /// While people can still come in.
    pub join_code: Option<JoinCode>,
    pub shown: Shown,
}

pub enum Shown {
    /// With the table that is to be seen in place of the standings.
    Tournament(Box<Tournament>, Option<SeenTable>),
    Class(Box<Class>),
    Table(SeenTable),
}

impl Rooms<'_> {
    pub async fn screen(self, id: RoomId, key: Option<&str>) -> Result<Screen> {
        let room = self.find(id).await?.filter(|room| room.opens_screen(key)).ok_or_else(no_such_room)?;
        let shown = match room.kind {
            RoomKind::Class => Shown::Class(Box::new(self.service.classes().for_screen(id).await?)),
            RoomKind::Table => Shown::Table(self.spectate(id).await?.ok_or_else(no_such_room)?),
            RoomKind::Tournament => {
                let tournament = self.service.tournaments().for_screen(id).await?;
                let table = match tournament.featured {
                    Some(table) => self.spectate(table).await?,
                    None => None,
                };
                Shown::Tournament(Box::new(tournament), table)
            }
        };
        let is_closed = matches!(&shown, Shown::Table(seen) if seen.table().status != Status::Open);
        Ok(Screen { join_code: if is_closed { None } else { self.join_code(&room).await? }, shown })
    }

    async fn spectate(self, table: TableId) -> Result<Option<SeenTable>> {
        Ok(self.service.lists().list(&[table.get()], None).await?.pop())
    }
}

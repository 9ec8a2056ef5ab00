//! What the island knows of the desk that the server has rendered.

use leptos::prelude::*;
use protocol::{
    AppError,
    tables::{Seat, TableId},
};
use rules::sympathia::Side;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct DeskState {
    /// Changes whenever the desk is to be rendered anew.
    pub key: String,
    /// None if no seat's drafts may be shown, as at one device until a player asks for their hand.
    pub writer: Option<Writer>,
    pub ruling: Option<Ruling>,
}

/// Who is at the desk. Several seats may share an account.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Writer {
    pub seat: Seat,
    /// The names of the forms that the site has lately had from this seat.
    pub received: Vec<String>,
}

/// An action that awaits the Narrator, with every claim standing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ruling {
    pub score: usize,
    pub difficulty: usize,
    pub strikes: Vec<StrikeBox>,
}

/// The checkbox that strikes a claim out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StrikeBox {
    pub field: String,
    pub side: Side,
}

impl Ruling {
    /// The score and the difficulty, given which boxes are ticked.
    pub fn after_strikes(&self, is_ticked: impl Fn(&str) -> bool) -> (usize, usize) {
        let struck = |side| {
            self.strikes.iter().filter(|strike| strike.side == side && is_ticked(&strike.field)).count()
        };
        (self.score - struck(Side::For), self.difficulty - struck(Side::Against))
    }
}

/// At one device, `seat` is the one whose hand has been asked for.
#[server(prefix = "/action", endpoint = "read-desk")]
pub async fn read_desk(
    table: TableId,
    seat: Option<Seat>,
    invite: Option<String>,
) -> Result<DeskState, AppError> {
    use ui::request::{service, viewer};
    crate::sympathia::pages::read_desk_state(
        &service().tables().open(table, viewer().as_ref(), invite.as_deref()).await?,
        seat,
    )
    .await
}

//! Tells the [hooks](crate::hooks) what a batch of changes has brought about.

use super::{
    change::Change,
    table::{Holder, Participant},
};
use crate::{
    Result,
    db::{Db, Tx},
    hooks::{self, Awarded, Finisher, GameOver},
};

pub(super) async fn run_hooks(db: &Db, tx: &mut Tx, changes: &[&Change]) -> Result<()> {
    hooks::on_game_over(db, tx, &Vec::from_iter(changes.iter().filter_map(|change| change.game_over())))
        .await?;
    for change in changes {
        for event in &change.events {
            let Some((account, award)) = &event.award else { continue };
            let awarded = Awarded {
                account: *account,
                award,
                table: change.table.id,
                event: event.number,
                at: change.now,
            };
            hooks::on_award(tx, awarded).await?;
        }
    }
    Ok(())
}

impl Change {
    /// If this is the change that ends the game.
    fn game_over(&self) -> Option<GameOver> {
        let table = &self.table;
        let game = table.game.as_ref().filter(|_| self.ends_game())?;
        Some(GameOver {
            table: table.id,
            at: self.now,
            rated: table.terms.rated,
            day: table.terms.day,
            fixture: table.terms.fixture,
            adjourned: self.adjourned.clone(),
            game: game.clone(),
            host_seat: table.host_seat(),
            players: table.participants().iter().filter_map(Participant::as_finisher).collect(),
        })
    }
}

impl Participant {
    fn as_finisher(&self) -> Option<Finisher> {
        let name = match &self.holder {
            Holder::Account { .. } => None,
            Holder::Bot(_) | Holder::Named { .. } => Some(self.holder.described().1.to_owned()),
            Holder::Rival | Holder::Deleted => return None,
        };
        let rank = self.standing.as_ref().filter(|_| !self.called_off).map(|standing| standing.rank);
        Some(Finisher { account: self.account(), name, rank })
    }
}

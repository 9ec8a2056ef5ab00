use protocol::{
    AccountId, Viewer, refusal,
    tables::{Player, RematchOffer, Status, TableId, TableKind},
};

use super::{
    SeenTable, Tables,
    create::random_id,
    table::{Holder, Participant, Table},
};
use crate::Result;

impl Table {
    pub(super) fn allows_rematch(&self) -> bool {
        self.roster.status == Status::Over && self.game.is_some() && self.has_own_dice()
    }
}

impl SeenTable {
    /// Where the rematch stands, seen from the finished table or from the new one, by a player of the first.
    pub async fn rematch_offer(&self) -> Result<Option<RematchOffer>> {
        let ids = match (self.table.roster.rematch, self.table.terms.rematch_of) {
            (Some(new), _) => [self.id(), new],
            (None, Some(old)) if self.table.game.is_none() => [old, self.id()],
            _ => return Ok(None),
        };
        let tables = self.service.table_store().load_all(&ids.map(TableId::get)).await?;
        let [old, new] = &tables[..] else { return Ok(None) };
        let earlier = self.of_table(old.clone());
        if !earlier.is_player() || old.terms.kind != TableKind::Standard {
            return Ok(None);
        }
        let players = earlier.table().players;
        let those = |test: &dyn Fn(AccountId) -> bool| {
            let account = |player: &Player| old.participants()[usize::from(player.slot)].account();
            Vec::from_iter(players.iter().filter(|player| account(player).is_some_and(test)).cloned())
        };
        Ok(Some(RematchOffer {
            status: new.roster.status,
            cancellation: new.roster.cancellation,
            offered_by: those(&|account| new.host() == Some(account)).pop(),
            yet_to_answer: those(&|account| {
                new.is_open() && new.participant(account).is_some_and(|it| it.challenged)
            }),
            declined: those(&|account| new.game.is_none() && new.participant(account).is_none()),
        }))
    }
}

impl Tables<'_> {
    /// Challenges the same company on the same terms, or joins the rematch that another has offered.
    pub async fn rematch(&self, id: TableId, me: &Viewer) -> Result<SeenTable> {
        let old = self.service.table_store().load(id).await?;
        old.require_player(me.id)?;
        if !old.allows_rematch() {
            return Err(refusal!(Conflict, "no-rematch"));
        }
        let offered =
            self.service.table_store().load_all(old.roster.rematch.map(TableId::get).as_slice()).await?.pop();
        let spent = match offered {
            Some(offer)
                if offer.roster.status != Status::Over
                    && (offer.is_open() || offer.participant(me.id).is_some()) =>
            {
                return self.join(offer.id, me, Some(&offer.terms.invite)).await;
            }
            offer => offer.map(|offer| offer.id),
        };
        let participants = self.same_company(&old, me).await?;

        // The old table settles the new one's id, so that two who ask at once make one table.
        let old = self
            .service
            .table_store()
            .change(id, |change| {
                if change.table.roster.rematch.is_none_or(|offer| Some(offer) == spent) {
                    change.roster().rematch = Some(random_id());
                }
                Ok(())
            })
            .await?;
        let rematch = old.roster.rematch.unwrap_or_else(random_id);
        match self.create_with(me, rematch, old.as_new(), participants, Some(id)).await? {
            Some(table) => Ok(table),
            None => self.join(rematch, me, None).await,
        }
    }

    async fn same_company(&self, old: &Table, me: &Viewer) -> Result<Vec<Participant>> {
        let mut participants = Vec::new();
        for Participant { holder, .. } in old.participants() {
            match holder {
                Holder::Account { id, .. } if *id == me.id => {
                    participants.insert(0, Participant::new(me.into()))
                }
                // One player's block leaves their seat open, rather than keep all the others from playing again.
                Holder::Account { id, .. }
                    if old.roster.seats > 2 && self.service.blocks().has_blocked(*id, me.id).await? => {}
                Holder::Account { .. } => participants.push(self.challenged(me, holder.clone()).await?),
                Holder::Bot(_) | Holder::Rival | Holder::Named { .. } => {
                    participants.push(Participant::new(holder.clone()))
                }
                Holder::Deleted => {}
            }
        }
        Ok(participants)
    }
}

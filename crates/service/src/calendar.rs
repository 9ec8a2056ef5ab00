//! A private iCalendar feed of a member's deadlines (RFC 5545). Its key is all the authority that there is.

use i18n::tr;
use ics::{
    Event, ICalendar,
    components::Property,
    escape_text,
    properties::{Description, DtStart, Summary, Transp, URL},
};
use protocol::{AccountId, Timestamp, Viewer, refusal};

use crate::{Result, Service, accounts::draw_secret, local_time::exact, rates::Rate};

const READINGS: Rate = Rate::new("readings of a calendar", 30, std::time::Duration::from_mins(1));

#[derive(Clone, Copy)]
pub struct Calendar<'a> {
    service: &'a Service,
}

impl Service {
    pub fn calendar(&self) -> Calendar<'_> {
        Calendar { service: self }
    }
}

impl Calendar<'_> {
    pub async fn key(self, me: &Viewer) -> Result<Option<String>> {
        let key = sqlx::query_scalar("SELECT calendar_key FROM accounts WHERE id = $1").bind(me.id.0);
        Ok(key.fetch_optional(self.service.db.read()).await?.flatten())
    }

    /// Any earlier key stops working.
    pub async fn new_key(self, me: &Viewer) -> Result<String> {
        if me.is_guest {
            return Err(refusal!(SignedOut, "signed-out"));
        }
        let key = draw_secret();
        self.set_key(me, Some(&key)).await.map(|()| key)
    }

    pub async fn stop(self, me: &Viewer) -> Result<()> {
        self.set_key(me, None).await
    }

    async fn set_key(self, me: &Viewer, key: Option<&str>) -> Result<()> {
        let set = sqlx::query("UPDATE accounts SET calendar_key = $2 WHERE id = $1").bind(me.id.0).bind(key);
        set.execute(self.service.db.write()).await?;
        Ok(())
    }

    /// `site` is the origin to which its links lead. A live game is over before a calendar looks again.
    pub async fn feed(self, key: &str, site: &str) -> Result<String> {
        let owner =
            sqlx::query_scalar("SELECT id FROM accounts WHERE calendar_key = $1").bind(key.replace('\0', ""));
        let owner = match owner.fetch_optional(self.service.db.read()).await? {
            Some(id) => self.service.accounts().recipient(AccountId(id)).await?,
            None => None,
        };
        let me = owner.ok_or_else(|| refusal!(NotFound, "link-expired"))?.viewer;
        self.service.limit(READINGS, me.id)?;

        let mut calendar = ICalendar::new("2.0", "-//Astralida//Deadlines//EN");
        let name = escape_text(tr!(me.locale, "calendar-name"));
        // Most programs know only the unofficial names.
        for (property, value) in
            [("NAME", name.clone()), ("X-WR-CALNAME", name), ("X-PUBLISHED-TTL", "PT1H".into())]
        {
            calendar.push(Property::new(property, value));
        }
        let tables = self.service.lists().current(&me).await?;
        let mut names = self.service.lists().own_names(&me, &tables).await?;
        for seen in tables {
            let table = seen.table();
            let Some(deadline) = table.your_deadline().filter(|_| !table.is_live) else { continue };
            let others =
                table.players.iter().filter(|player| !player.yours).map(|player| player.name_in(me.locale));
            let company = Vec::from_iter(others).join(", ");
            let label = names.remove(&table.id).unwrap_or(company);
            let link = format!("{site}{}", table.id.path());
            let turn = table.your_player().and_then(|player| player.clock).map_or(0, |clock| clock.since.0);
            let mut event =
                Event::new(format!("{}-{}-{turn}@astralida", table.id, me.id.0), stamp(table.now));
            event.push(DtStart::new(stamp(deadline)));
            event.push(Summary::new(escape_text(tr!(
                me.locale,
                "calendar-event",
                game = table.game.id(),
                label = label
            ))));
            event.push(Description::new(escape_text(link.clone())));
            event.push(URL::new(link));
            event.push(Transp::transparent());
            calendar.add_event(event);
        }
        Ok(calendar.to_string())
    }
}

fn stamp(at: Timestamp) -> String {
    exact(at).strftime("%Y%m%dT%H%M%SZ").to_string()
}

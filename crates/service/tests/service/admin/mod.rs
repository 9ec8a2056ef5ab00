//! The operator's tools.

mod people;
mod reports;
mod site;
mod stories;

use protocol::{
    Viewer,
    admin::AdminAction,
    notifications::NoticeKind,
    tables::{NewTable, TableId, TableView},
};
use service::{Service, admin::Admin};
use testkit::Database;

use crate::{member, open};

/// Olga runs the site, and Ann and Bob play on it.
struct Club {
    service: Service,
    admin: Admin,
    olga: Viewer,
    ann: Viewer,
    bob: Viewer,
}

impl Club {
    async fn open(database: &Database) -> Self {
        let service = open(database).await;
        let olga = member(&service, "Olga").await;
        let (ann, bob) = (member(&service, "Ann").await, member(&service, "Bob").await);
        service.command_line().grant("olga").await.unwrap();
        Self { admin: service.admin(&olga).await.unwrap(), service, olga, ann, bob }
    }

    /// The first of the people is the host.
    async fn seat(&self, people: &[&Viewer], new: NewTable) -> TableId {
        let tables = self.service.tables();
        let TableView { id, invite, .. } = tables.create(people[0], new).await.unwrap().table();
        for other in &people[1..] {
            tables.join(id, other, invite.as_deref()).await.unwrap();
        }
        id
    }

    async fn is_told(&self, who: &Viewer, kind: NoticeKind) -> bool {
        let inbox = self.service.notifications().inbox(who).await.unwrap();
        inbox.iter().any(|news| news.kind == kind && news.unread)
    }

    /// All that was done since Olga got her role, oldest first.
    async fn log(&self) -> Vec<AdminAction> {
        let entries = self.admin.entries(None, None).await.unwrap();
        entries.iter().rev().skip(1).map(|entry| entry.action).collect()
    }
}

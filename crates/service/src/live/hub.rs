//! The listeners of one instance.

use std::{
    collections::{HashMap, HashSet, VecDeque, hash_map::Entry},
    net::IpAddr,
    sync::{Arc, Mutex},
};

use protocol::{AccountId, live::Hint, refusal, tables::TableId};
use tokio::sync::Notify;

use super::Topic;
use crate::{Config, Result, lock};

const MAX_FOR_AN_ACCOUNT: usize = 64;
/// For those who are not signed in, who may be a whole room on one network.
const MAX_FOR_AN_ADDRESS: usize = 512;
/// A listener that falls further behind than this is told to fetch everything.
const MAX_UNREAD: usize = 64;

pub(crate) struct Hub {
    /// Tells this instance from the others.
    pub(super) id: i64,
    listeners: Mutex<Listeners>,
    presence: Notify,
}

#[derive(Default)]
struct Listeners {
    by_topic: HashMap<Topic, Vec<Arc<Mailbox>>>,
    by_owner: HashMap<Owner, Vec<Arc<Mailbox>>>,
    count: usize,
    is_closed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    Account(AccountId),
    Visitor(IpAddr),
}

struct Mailbox {
    owner: Owner,
    topics: Vec<Topic>,
    /// None once the stream has been ended.
    unread: Mutex<Option<VecDeque<Hint>>>,
    bell: Notify,
}

/// One connection's hints. Dropping it stops listening.
pub struct Subscription {
    hub: Arc<Hub>,
    mailbox: Arc<Mailbox>,
}

impl Default for Hub {
    fn default() -> Self {
        Self { id: rand::random(), listeners: Mutex::default(), presence: Notify::new() }
    }
}

impl Hub {
    pub(super) fn subscribe(
        self: &Arc<Self>,
        owner: Owner,
        topics: Vec<Topic>,
        config: &Config,
    ) -> Result<Subscription> {
        let mut listeners = lock(&self.listeners);
        if listeners.count >= config.max_live_connections || listeners.is_closed {
            return Err(refusal!(Unavailable, "busy"));
        }
        let limit = match owner {
            Owner::Account(_) => MAX_FOR_AN_ACCOUNT,
            Owner::Visitor(_) => MAX_FOR_AN_ADDRESS,
        };
        if config.rate_limits && listeners.by_owner.get(&owner).map_or(0, Vec::len) >= limit {
            return Err(refusal!(TooMany, "too-many-connections", limit = limit));
        }
        let unread = Mutex::new(Some([Hint::Resync].into()));
        let mailbox = Arc::new(Mailbox { owner, topics, unread, bell: Notify::new() });
        for &topic in &mailbox.topics {
            listeners.by_topic.entry(topic).or_default().push(mailbox.clone());
        }
        listeners.by_owner.entry(owner).or_default().push(mailbox.clone());
        listeners.count += 1;
        self.note_presence_of(&mailbox);
        Ok(Subscription { hub: self.clone(), mailbox })
    }

    pub(super) fn connections(&self) -> usize {
        lock(&self.listeners).count
    }

    pub(super) fn deliver(&self, hints: &[(Topic, Hint)]) {
        let listeners = lock(&self.listeners);
        for (topic, hint) in hints {
            listeners.by_topic.get(topic).into_iter().flatten().for_each(|mailbox| mailbox.post(*hint));
        }
    }

    pub(super) fn resync_all(&self) {
        lock(&self.listeners).by_owner.values().flatten().for_each(|mailbox| mailbox.post(Hint::Resync));
    }

    pub(super) fn close(&self, account: AccountId) {
        let listeners = lock(&self.listeners);
        listeners
            .by_owner
            .get(&Owner::Account(account))
            .into_iter()
            .flatten()
            .for_each(|mailbox| mailbox.close());
    }

    pub(super) fn close_all(&self) {
        let mut listeners = lock(&self.listeners);
        listeners.is_closed = true;
        listeners.by_owner.values().flatten().for_each(|mailbox| mailbox.close());
    }

    /// Who has which table open.
    pub(super) fn presence(&self) -> HashSet<(TableId, AccountId)> {
        lock(&self.listeners).by_owner.values().flatten().filter_map(|mailbox| mailbox.presence()).collect()
    }

    pub(super) fn present_at(&self, table: TableId) -> Vec<AccountId> {
        let listeners = lock(&self.listeners);
        let mailboxes = listeners.by_topic.get(&Topic::Table(table)).into_iter().flatten();
        mailboxes.filter_map(|mailbox| Some(mailbox.presence()?.1)).collect()
    }

    pub(super) async fn presence_changed(&self) {
        self.presence.notified().await;
    }

    fn note_presence_of(&self, mailbox: &Mailbox) {
        if mailbox.presence().is_some() {
            self.presence.notify_one();
        }
    }
}

impl Mailbox {
    fn post(&self, hint: Hint) {
        let mut unread = lock(&self.unread);
        let Some(unread) = unread.as_mut().filter(|unread| !unread.contains(&hint)) else { return };
        if unread.len() < MAX_UNREAD {
            unread.push_back(hint);
        } else {
            *unread = [Hint::Resync].into();
        }
        self.bell.notify_one();
    }

    fn close(&self) {
        *lock(&self.unread) = None;
        self.bell.notify_one();
    }

    fn presence(&self) -> Option<(TableId, AccountId)> {
        match (self.topics.first(), self.owner) {
            (Some(&Topic::Table(table)), Owner::Account(account)) => Some((table, account)),
            _ => None,
        }
    }
}

impl Subscription {
    /// The next hint, or None once the stream must end. Nothing is lost if the future is dropped.
    pub async fn next(&self) -> Option<Hint> {
        loop {
            if let Some(hint) = lock(&self.mailbox.unread).as_mut()?.pop_front() {
                return Some(hint);
            }
            self.mailbox.bell.notified().await;
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut listeners = lock(&self.hub.listeners);
        for &topic in &self.mailbox.topics {
            remove(listeners.by_topic.entry(topic), &self.mailbox);
        }
        remove(listeners.by_owner.entry(self.mailbox.owner), &self.mailbox);
        listeners.count -= 1;
        self.hub.note_presence_of(&self.mailbox);
    }
}

fn remove<K>(entry: Entry<K, Vec<Arc<Mailbox>>>, mailbox: &Arc<Mailbox>) {
    if let Entry::Occupied(mut entry) = entry {
        entry.get_mut().retain(|other| !Arc::ptr_eq(other, mailbox));
        if entry.get().is_empty() {
            entry.remove();
        }
    }
}

//! Turns hints into fetches, one at a time for each island.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures::future::LocalBoxFuture;
use leptos::task::spawn_local;
use protocol::{AppError, ErrorKind, live::Hint};

use super::{Topic, health, socket};

type Refetch = Box<dyn Fn() -> LocalBoxFuture<'static, Result<(), AppError>>>;

struct Follower {
    topic: Topic,
    refetch: Refetch,
    fetching: Cell<bool>,
    /// A hint has come since the latest fetch began.
    behind: Cell<bool>,
}

thread_local! {
    static FOLLOWERS: RefCell<Vec<Rc<Follower>>> = const { RefCell::new(Vec::new()) };
}

pub fn add(topic: Topic, refetch: Refetch) {
    let follower = Follower { topic, refetch, fetching: Cell::new(false), behind: Cell::new(false) };
    FOLLOWERS.with_borrow_mut(|followers| followers.push(Rc::new(follower)));
}

pub fn is_any() -> bool {
    FOLLOWERS.with_borrow(|followers| !followers.is_empty())
}

pub fn tell(hint: Hint) {
    for follower in FOLLOWERS.with_borrow(Clone::clone) {
        if follower.topic.hears(hint) {
            follower.behind.set(true);
            if !follower.fetching.replace(true) {
                spawn_local(catch_up(follower));
            }
        }
    }
}

async fn catch_up(follower: Rc<Follower>) {
    while follower.behind.replace(false) {
        match (follower.refetch)().await.map_err(|error| error.kind) {
            // The next connection begins with a resync, which is the retry.
            Err(ErrorKind::Unavailable | ErrorKind::TooMany) => {
                health::set_offline(true);
                socket::retry_later();
            }
            _ => {
                health::set_offline(false);
                socket::note_caught_up();
            }
        }
    }
    follower.fetching.set(false);
}

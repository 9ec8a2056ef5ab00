//! Accepts connections, and sees that idle ones never keep a player out or take the database's descriptors.

mod activity;

use std::{
    net::SocketAddr,
    pin::pin,
    sync::{Arc, Weak},
    time::Duration,
};

use activity::{Activity, Socket};
use axum::{Router, body::Body, extract::ConnectInfo, http::Request};
use futures::TryFutureExt;
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use service::Service;
use tokio::{
    net::TcpListener,
    sync::{Notify, OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};
use tokio_util::task::TaskTracker;
use tower::ServiceExt;

/// For a request's headers, counted from the connection's start or from its last answer.
const HEADER_TIMEOUT: Duration = Duration::from_secs(20);
const WANTED_DESCRIPTORS: u64 = 32_768;
/// For the database, mail, push and metrics.
const KEPT_DESCRIPTORS: u64 = 128;
/// A connection has this long to speak before it can be closed to make room.
const LEAST_SILENCE: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_millis(50);

/// Raises the limit on open files as far as is useful and allowed, and gives how many connections fit in it.
pub fn capacity() -> std::io::Result<usize> {
    let limit = rlimit::increase_nofile_limit(WANTED_DESCRIPTORS)
        .or_else(|_| rlimit::Resource::NOFILE.get().map(|(soft, _)| soft))?
        .min(WANTED_DESCRIPTORS);
    Ok((limit - KEPT_DESCRIPTORS.min(limit / 2)) as usize)
}

/// Serves until the service stops, and then until the requests in flight have been answered.
pub async fn serve(listener: TcpListener, router: Router, capacity: usize, service: Service) {
    let (mut places, tasks) = (Places::new(capacity), TaskTracker::new());
    let accepting = async {
        loop {
            let (stream, peer) = match listener.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(RETRY).await;
                    continue;
                }
            };
            let _ = stream.set_nodelay(true);
            let (connection, place) = places.admit().await;
            let socket = Socket::new(stream, connection.activity.clone(), place);
            tasks.spawn(connection.serve(socket, peer, router.clone(), service.clone()));
        }
    };
    tokio::select! {
        () = accepting => {}
        () = service.stopped() => {}
    }
    drop(listener);
    tasks.close();
    tasks.wait().await;
}

/// Lives while it speaks HTTP. As a WebSocket it keeps its place, and is no longer closed to make room.
#[derive(Default)]
struct Connection {
    activity: Arc<Activity>,
    asked_to_leave: Notify,
}

impl Connection {
    async fn serve(self: Arc<Self>, socket: Socket, peer: SocketAddr, router: Router, service: Service) {
        let activity = self.activity.clone();
        let answer = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            let request = request.map(|body| activity.start_wait().during(Body::new(body)));
            let answering = activity.start_answer();
            router.clone().oneshot(request).map_ok(|response| response.map(|body| answering.during(body)))
        });
        let http = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .serve_connection(TokioIo::new(socket), answer)
            .with_upgrades();
        let (mut http, mut stopped, mut is_stopping) = (pin!(http), pin!(service.stopped()), false);
        loop {
            tokio::select! {
                biased;
                _ = http.as_mut() => return,
                () = &mut stopped, if !is_stopping => {
                    is_stopping = true;
                    http.as_mut().graceful_shutdown();
                }
                () = self.asked_to_leave.notified() => {
                    // A request may have come since it was chosen.
                    if self.activity.silence() >= LEAST_SILENCE {
                        return;
                    }
                }
            }
        }
    }
}

/// One for each connection that may be open.
struct Places {
    capacity: usize,
    free: Arc<Semaphore>,
    connections: Vec<Weak<Connection>>,
}

impl Places {
    fn new(capacity: usize) -> Self {
        Self { capacity, free: Arc::new(Semaphore::new(capacity)), connections: Vec::new() }
    }

    async fn admit(&mut self) -> (Arc<Connection>, OwnedSemaphorePermit) {
        let place = loop {
            if self.free.available_permits() == 0 {
                self.make_room();
            }
            if let Ok(Ok(place)) = timeout(RETRY, self.free.clone().acquire_owned()).await {
                break place;
            }
        };
        if self.connections.len() == self.connections.capacity() {
            self.connections.retain(|connection| connection.strong_count() > 0);
            self.connections.reserve(self.connections.len());
        }
        let connection = Arc::<Connection>::default();
        self.connections.push(Arc::downgrade(&connection));
        (connection, place)
    }

    /// Closes the connections that have kept the site waiting longest: several, so that a flood costs few searches.
    fn make_room(&self) {
        let open = self.connections.iter().filter_map(Weak::upgrade);
        let mut silent = Vec::from_iter(open.map(|connection| (connection.activity.silence(), connection)));
        silent.retain(|&(silence, _)| silence >= LEAST_SILENCE);
        silent.sort_unstable_by_key(|&(silence, _)| std::cmp::Reverse(silence));
        for (_, connection) in silent.iter().take(self.capacity.div_ceil(32)) {
            connection.asked_to_leave.notify_one();
        }
    }
}

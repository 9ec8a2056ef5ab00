//! Whether a connection is waiting for the site or for its client, and since when.

use std::{
    io::{self, IoSlice},
    pin::Pin,
    sync::{Arc, Mutex, PoisonError},
    task::{Context, Poll, ready},
    time::{Duration, Instant},
};

use axum::body::{Body, Bytes, HttpBody};
use hyper::body::{Frame, SizeHint};
use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    sync::OwnedSemaphorePermit,
};

/// A smaller read is no progress, or a byte now and then would hold a place.
const LEAST_READ: usize = 512;

pub struct Activity {
    last_progress: Mutex<Instant>,
    /// Shared with a [`Guard`] while a request is being answered.
    answers: Arc<()>,
    /// The same, while the client has yet to send a body, or to take what has been written.
    waits: Arc<()>,
}

/// An answer or a wait, which lasts until this is dropped.
pub struct Guard {
    _counted: Arc<()>,
}

impl Default for Activity {
    fn default() -> Self {
        Self { last_progress: Mutex::new(Instant::now()), answers: Arc::new(()), waits: Arc::new(()) }
    }
}

impl Activity {
    pub fn start_answer(&self) -> Guard {
        Guard { _counted: self.answers.clone() }
    }

    pub fn start_wait(&self) -> Guard {
        Guard { _counted: self.waits.clone() }
    }

    /// How long the client has kept the site waiting. Zero while it is the site's turn.
    pub fn silence(&self) -> Duration {
        if Arc::strong_count(&self.answers) > 1 && Arc::strong_count(&self.waits) == 1 {
            return Duration::ZERO;
        }
        self.last_progress.lock().unwrap_or_else(PoisonError::into_inner).elapsed()
    }

    fn note_progress(&self) {
        *self.last_progress.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
    }
}

impl Guard {
    /// Lasts until the body has ended.
    pub fn during(self, body: Body) -> GuardedBody {
        GuardedBody { guard: (!body.is_end_stream()).then_some(self), body }
    }
}

pub struct GuardedBody {
    body: Body,
    guard: Option<Guard>,
}

impl HttpBody for GuardedBody {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        task: &mut Context,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(task));
        if frame.is_none() {
            self.guard.take();
        }
        Poll::Ready(frame)
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

/// A stream that reports its progress, and holds its place until it closes.
pub struct Socket {
    stream: TcpStream,
    activity: Arc<Activity>,
    blocked_write: Option<Guard>,
    _place: OwnedSemaphorePermit,
}

impl Socket {
    pub fn new(stream: TcpStream, activity: Arc<Activity>, place: OwnedSemaphorePermit) -> Self {
        Self { stream, activity, blocked_write: None, _place: place }
    }
}

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, task: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        let read = Pin::new(&mut self.stream).poll_read(task, buffer);
        if buffer.filled().len() - before >= LEAST_READ {
            self.activity.note_progress();
        }
        read
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, task: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(task, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        task: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(task, slices);
        if written.is_pending() {
            self.blocked_write = Some(self.activity.start_wait());
        } else {
            self.blocked_write.take();
            self.activity.note_progress();
        }
        written
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(task)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(task)
    }
}

//! JSON that is written while it is sent, so that a download of any size takes little memory.

use futures::{FutureExt, SinkExt, StreamExt, channel::mpsc, future, stream, stream::BoxStream};
use protocol::refusal;
use serde::Serialize;

use crate::{Result, games::to_json};

const PIECE_BYTES: usize = 64 * 1024;

/// The text that `write` writes, in pieces. It runs only as fast as they are taken, and its error ends the stream.
pub(crate) fn pieces<F>(write: impl FnOnce(Download) -> F) -> BoxStream<'static, Result<String>>
where
    F: Future<Output = Result<()>> + Send + 'static,
{
    let (sender, pieces) = mpsc::channel(0);
    let writing = write(Download { unsent: String::new(), sender, is_first: true });
    let failure = writing.into_stream().filter_map(|written| future::ready(written.err().map(Err)));
    stream::select(pieces.map(Ok), failure).boxed()
}

/// A JSON writer that starts each field and item on a line of its own.
pub(crate) struct Download {
    unsent: String,
    sender: mpsc::Sender<String>,
    /// Whether the next line follows a bracket, and so needs no comma.
    is_first: bool,
}

impl Download {
    /// Opens an object or an array with its bracket.
    pub fn open(&mut self, bracket: char) {
        self.unsent.push(bracket);
        self.is_first = true;
    }

    /// Opens one that is an item of an array.
    pub fn open_item(&mut self, bracket: char) {
        self.start_line();
        self.open(bracket);
    }

    pub fn close(&mut self, bracket: char) {
        self.unsent.extend(['\n', bracket]);
        self.is_first = false;
    }

    /// Starts a field whose value is opened next.
    pub fn key(&mut self, name: &str) {
        self.start_line();
        self.unsent.extend([&to_json(&name), ":"]);
    }

    pub async fn field(&mut self, name: &str, value: impl Serialize) -> Result<()> {
        self.json_field(name, to_json(&value)).await
    }

    /// A field whose value is JSON already.
    pub async fn json_field(&mut self, name: &str, json: String) -> Result<()> {
        self.key(name);
        self.write(json).await
    }

    pub async fn item(&mut self, value: impl Serialize) -> Result<()> {
        self.json_item(to_json(&value)).await
    }

    /// An item that is JSON already.
    pub async fn json_item(&mut self, json: String) -> Result<()> {
        self.start_line();
        self.write(json).await
    }

    pub async fn finish(mut self) -> Result<()> {
        self.unsent.push('\n');
        self.send().await
    }

    fn start_line(&mut self) {
        self.unsent.push_str(if self.is_first { "\n" } else { ",\n" });
        self.is_first = false;
    }

    async fn write(&mut self, json: String) -> Result<()> {
        if self.unsent.len() + json.len() < PIECE_BYTES {
            self.unsent.push_str(&json);
            return Ok(());
        }
        // It may be a whole story, so it is not copied.
        self.send().await?;
        self.unsent = json;
        self.send().await
    }

    async fn send(&mut self) -> Result<()> {
        let piece = std::mem::take(&mut self.unsent);
        self.sender.send(piece).await.map_err(|_| refusal!(Internal, "internal"))
    }
}

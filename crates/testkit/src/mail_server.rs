//! An SMTP server on loopback that keeps what it is sent.

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, Mutex},
};

use mail_parser::MessageParser;
use mailin::{Action, Handler, Response, SessionBuilder, response};
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};

#[derive(Clone, Debug)]
pub struct Mail {
    /// As the envelope names them.
    pub recipients: Vec<String>,
    pub subject: String,
    pub text: String,
    pub headers: Vec<(String, String)>,
}

impl Mail {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// What follows `prefix` in a link of the text.
    #[track_caller]
    pub fn link_after(&self, prefix: &str) -> String {
        let (_, rest) = self.text.split_once(prefix).unwrap_or_else(|| panic!("no {prefix} in {self:?}"));
        rest.split_whitespace().next().unwrap_or_default().to_owned()
    }
}

#[derive(Default)]
struct Shared {
    received: Vec<Mail>,
    is_down: bool,
    refusal: Option<Response>,
    connections: usize,
}

pub struct MailServer {
    address: SocketAddr,
    shared: Arc<Mutex<Shared>>,
}

impl MailServer {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let server = Self { address: listener.local_addr().unwrap(), shared: Arc::default() };
        let shared = Arc::clone(&server.shared);
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let mut state = shared.lock().unwrap();
                state.connections += 1;
                if !state.is_down {
                    tokio::spawn(converse(stream, Arc::clone(&shared)));
                }
            }
        });
        server
    }

    pub fn url(&self) -> String {
        format!("smtp://{}", self.address)
    }

    /// While it is down, it hangs up on every caller.
    pub fn set_down(&self, is_down: bool) {
        self.shared.lock().unwrap().is_down = is_down;
    }

    /// Answers every recipient with this code and these words, or takes them again.
    pub fn refuse_with(&self, refusal: Option<(u16, &str)>) {
        self.shared.lock().unwrap().refusal =
            refusal.map(|(code, words)| Response::custom(code, words.to_owned()));
    }

    pub fn connections(&self) -> usize {
        self.shared.lock().unwrap().connections
    }

    /// What has come since the last call.
    pub fn take(&self) -> Vec<Mail> {
        std::mem::take(&mut self.shared.lock().unwrap().received)
    }
}

async fn converse(stream: TcpStream, shared: Arc<Mutex<Shared>>) -> io::Result<()> {
    let delivery = Delivery { shared, recipients: Vec::new(), data: Vec::new() };
    let mut session = SessionBuilder::new("localhost").build(stream.peer_addr()?.ip(), delivery);
    let mut stream = BufReader::new(stream);
    let mut answer = session.greeting();
    loop {
        if answer.action != Action::NoReply {
            stream.write_all(&answer.buffer()?).await?;
        }
        let mut line = Vec::new();
        if answer.action == Action::Close || stream.read_until(b'\n', &mut line).await? == 0 {
            return Ok(());
        }
        answer = session.process(&line);
    }
}

struct Delivery {
    shared: Arc<Mutex<Shared>>,
    recipients: Vec<String>,
    data: Vec<u8>,
}

impl Handler for Delivery {
    fn rcpt(&mut self, to: &str) -> Response {
        self.recipients.push(to.to_owned());
        self.shared.lock().unwrap().refusal.clone().unwrap_or(response::OK)
    }

    fn data(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.data.extend_from_slice(bytes);
        Ok(())
    }

    fn data_end(&mut self) -> Response {
        let message = MessageParser::new().parse(&self.data).expect("a well-formed mail");
        let headers = message.headers_raw().map(|(name, value)| (name.to_owned(), value.trim().to_owned()));
        self.shared.lock().unwrap().received.push(Mail {
            recipients: self.recipients.clone(),
            subject: message.subject().unwrap_or_default().to_owned(),
            text: message.body_text(0).unwrap_or_default().into_owned(),
            headers: headers.collect(),
        });
        response::OK
    }
}

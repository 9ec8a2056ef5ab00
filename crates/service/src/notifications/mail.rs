//! Hands letters to the operator's SMTP server.

use lettre::{
    AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{
        Mailbox,
        header::{ContentType, HeaderName, HeaderValue},
    },
};
use url::Url;

use super::outbox::{Done, Failure};

#[derive(Clone)]
pub struct MailSettings {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    site: Url,
}

/// Never repeats the SMTP URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum MailSettingsError {
    #[error("the SMTP URL must look like smtps://USER:PASSWORD@HOST or smtp://HOST:587?tls=required")]
    Server,
    #[error("the sender must look like `Astralida <games@example.org>`")]
    Sender,
}

pub(super) struct Letter {
    pub to: String,
    pub subject: String,
    pub text: String,
    /// Where one POST stops such letters (RFC 8058).
    pub one_click: Option<String>,
}

impl MailSettings {
    /// `site` is where the links in letters lead.
    pub fn new(smtp_url: &str, from: &str, site: Url) -> Result<Self, MailSettingsError> {
        let server = AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp_url);
        let transport = server.map_err(|_| MailSettingsError::Server)?.build();
        Ok(Self { transport, from: from.parse().map_err(|_| MailSettingsError::Sender)?, site })
    }

    pub(super) fn link(&self, path: &str) -> String {
        format!("{}{path}", self.site.origin().ascii_serialization())
    }

    pub(super) async fn send(&self, letter: Letter) -> Result<Done, Failure> {
        let Ok(to) = letter.to.parse() else { return Ok(Done::Unwanted) };
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut message = Message::builder()
            .message_id(Some(format!("<{:032x}@{}>", rand::random::<u128>(), self.from.email.domain())))
            .from(self.from.clone())
            .to(Mailbox::new(None, to))
            .subject(letter.subject)
            .header(ContentType::TEXT_PLAIN)
            .raw_header(header("MIME-Version", "1.0".to_owned()))
            .raw_header(header("Auto-Submitted", "auto-generated".to_owned()));
        if let Some(address) = letter.one_click {
            message = message
                .raw_header(header("List-Unsubscribe", format!("<{address}>")))
                .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".to_owned()));
        }
        let message = message.body(letter.text).map_err(|error| Failure::Refused(error.to_string()))?;
        match self.transport.send(message).await {
            Ok(_) => Ok(Done::Sent),
            // The server's own words may repeat the address, which has no place in a log.
            Err(error) => Err(match error.status() {
                Some(code) if error.is_permanent() => Failure::Refused(format!("SMTP status {code}")),
                Some(code) => Failure::Outage(format!("SMTP status {code}")),
                None => Failure::Outage(error.to_string()),
            }),
        }
    }
}

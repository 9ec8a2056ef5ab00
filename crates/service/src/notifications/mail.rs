//! Hands letters to the operator's SMTP server.

use std::error::Error as _;

use lettre::{
    AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{
        Mailbox,
        header::{ContentType, HeaderName, HeaderValue},
    },
    transport::smtp,
};
use url::{Host, Url};

use crate::queue::Failure;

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

pub(super) enum SendError {
    /// For good, and for the recipient's sake rather than the site's.
    AddressRefused(String),
    Failed(Failure),
}

impl MailSettings {
    /// `site` is where the links in letters lead.
    pub fn new(smtp_url: &str, from: &str, site: Url) -> Result<Self, MailSettingsError> {
        let url = guarding_password(smtp_url.parse().map_err(|_| MailSettingsError::Server)?);
        let server = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str());
        let transport = server.map_err(|_| MailSettingsError::Server)?.build();
        Ok(Self { transport, from: from.parse().map_err(|_| MailSettingsError::Sender)?, site })
    }

    pub(super) fn link(&self, path: &str) -> String {
        format!("{}{path}", self.site.origin().ascii_serialization())
    }

    pub(super) async fn send(&self, letter: Letter) -> Result<(), SendError> {
        let to = mailbox(&letter.to).ok_or_else(|| SendError::AddressRefused("not an address".to_owned()))?;
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut message = Message::builder()
            .message_id(Some(format!("<{:032x}@{}>", rand::random::<u128>(), self.from.email.domain())))
            .from(self.from.clone())
            .to(to)
            .subject(letter.subject)
            .header(ContentType::TEXT_PLAIN)
            .raw_header(header("MIME-Version", "1.0".to_owned()))
            .raw_header(header("Auto-Submitted", "auto-generated".to_owned()));
        if let Some(address) = letter.one_click {
            message = message
                .raw_header(header("List-Unsubscribe", format!("<{address}>")))
                .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".to_owned()));
        }
        let message = message.body(letter.text);
        let message = message.map_err(|error| SendError::Failed(Failure::Permanent(error.to_string())))?;
        self.transport.send(message).await.map(drop).map_err(SendError::from)
    }
}

/// An international domain goes in its ASCII form, which every mail server takes.
fn mailbox(address: &str) -> Option<Mailbox> {
    let (user, domain) = address.rsplit_once('@')?;
    Some(Mailbox::new(None, lettre::Address::new(user, idna::domain_to_ascii(domain).ok()?).ok()?))
}

/// Demands STARTTLS wherever a password would otherwise leave this machine in clear.
fn guarding_password(mut url: Url) -> Url {
    // The host of a scheme that `url` does not know is left unparsed.
    let is_loopback = match url.host_str().map(Host::parse) {
        Some(Ok(Host::Domain(name))) => name == "localhost",
        Some(Ok(Host::Ipv4(address))) => address.is_loopback(),
        Some(Ok(Host::Ipv6(address))) => address.is_loopback(),
        _ => false,
    };
    let has_credentials = !url.username().is_empty() || url.password().is_some();
    if url.scheme() == "smtp" && has_credentials && !is_loopback {
        // Without `tls` the port is 25, and with it 587: the one that was meant must stay.
        if url.port().is_none() && !url.query_pairs().any(|(key, _)| key == "tls") {
            _ = url.set_port(Some(smtp::SMTP_PORT));
        }
        url.set_query(Some("tls=required"));
    }
    url
}

impl From<smtp::Error> for SendError {
    fn from(error: smtp::Error) -> Self {
        let Some(code) = error.status() else { return Self::Failed(Failure::transient(error)) };
        // The server's own words may repeat the address, which has no place in a log.
        let cause = format!("SMTP status {code}");
        let words = error.source().map(ToString::to_string).unwrap_or_default();
        if !error.is_permanent() {
            Self::Failed(Failure::transient(cause))
        } else if blames_recipient(&code.to_string(), &words) {
            Self::AddressRefused(cause)
        } else {
            Self::Failed(Failure::Permanent(cause))
        }
    }
}

/// By the enhanced status with which the words begin (RFC 3463), or else by the reply's code (RFC 5321).
fn blames_recipient(code: &str, words: &str) -> bool {
    match words.split_whitespace().next().and_then(|status| status.strip_prefix("5.")) {
        Some("1.7" | "1.8") => false,
        Some(status) => status.starts_with("1.") || status.starts_with("2."),
        None => matches!(code, "550" | "551" | "553"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_leaves_the_machine_only_under_tls() {
        for (given, used) in [
            ("smtp://u:p@mail.example.org", "smtp://u:p@mail.example.org:25?tls=required"),
            ("smtp://u:p@mail.example.org:587", "smtp://u:p@mail.example.org:587?tls=required"),
            ("smtp://u:p@mail.example.org?tls=opportunistic", "smtp://u:p@mail.example.org?tls=required"),
            ("smtp://u:p@localhost.example.org:25", "smtp://u:p@localhost.example.org:25?tls=required"),
        ] {
            assert_eq!(guarding_password(given.parse().unwrap()).as_str(), used);
        }
        for kept in [
            "smtps://u:p@mail.example.org",
            "smtp://mail.example.org",
            "smtp://u:p@localhost",
            "smtp://u:p@127.0.0.1:25",
            "smtp://u:p@[::1]:25",
        ] {
            assert_eq!(guarding_password(kept.parse().unwrap()).as_str(), kept);
        }
    }

    #[test]
    fn only_a_refusal_of_the_recipient_is_told_to_them() {
        for (code, words) in [("550", "5.1.1 unknown"), ("552", "5.2.2 full"), ("550", "No such user")] {
            assert!(blames_recipient(code, words), "{code} {words}");
        }
        for (code, words) in
            [("535", "Wrong password"), ("550", "5.7.1 no relaying"), ("553", "5.1.8 sender")]
        {
            assert!(!blames_recipient(code, words), "{code} {words}");
        }
    }
}

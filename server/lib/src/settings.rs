//! The flags of `astralida serve`. Each is also an environment variable.

use std::{
    collections::HashMap,
    fs,
    net::IpAddr,
    path::{Path, PathBuf},
};

use anyhow::Context;
use clap::{Args, ValueEnum};
use ipnet::IpNet;
use service::{Config, MailSettings, Seeds, SignUpPolicy};
use url::Url;

#[derive(Args)]
pub struct DatabaseFlag {
    /// sqlite://PATH (created if missing) or postgres://…
    #[arg(long = "database", value_name = "URL", default_value = "sqlite://astralida.db", global = true)]
    #[arg(env = "ASTRALIDA_DATABASE", hide_env_values = true)]
    pub url: String,
}

#[derive(Args)]
pub struct Settings {
    /// The address and port to listen on
    #[arg(long, env = "ASTRALIDA_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:3000")]
    pub listen: String,

    #[command(flatten)]
    pub database: DatabaseFlag,

    /// Where players reach the site. Decides links in mail, the Origin check and Secure cookies
    #[arg(long, env = "ASTRALIDA_PUBLIC_URL", value_name = "URL", value_parser = site_root)]
    pub public_url: Option<Url>,

    /// Proxies whose X-Forwarded-For counts, as addresses or networks
    #[arg(long, env = "ASTRALIDA_TRUSTED_PROXIES", value_name = "LIST", value_delimiter = ',', value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,

    /// Off lifts the limits on rates and on open tables, for load tests
    #[arg(long, env = "ASTRALIDA_RATE_LIMITS", default_value = "on")]
    pub rate_limits: Switch,

    /// Who may make an account. `astralida user invite` makes invitations
    #[arg(long, env = "ASTRALIDA_SIGN_UP", default_value = "open")]
    pub sign_up: SignUp,

    /// The server that sends mail: smtps://USER:PASSWORD@HOST, or smtp://HOST:587?tls=required
    #[arg(
        long,
        env = "ASTRALIDA_SMTP_URL",
        value_name = "URL",
        hide_env_values = true,
        requires = "public_url"
    )]
    pub smtp_url: Option<String>,

    /// Whom mail comes from [default: astralida@ the public URL's host]
    #[arg(long, env = "ASTRALIDA_MAIL_FROM", value_name = "ADDRESS")]
    pub mail_from: Option<String>,

    /// For tests only: on lets Web Push and webhooks go over plain HTTP and to private addresses
    #[arg(long, env = "ASTRALIDA_PUSH_TO_PRIVATE", default_value = "off")]
    pub push_to_private: Switch,

    /// A folder with your own contact.html and privacy.html, and translations such as contact.fr.html
    #[arg(long, env = "ASTRALIDA_PAGES", value_name = "FOLDER")]
    pub pages: Option<PathBuf>,

    /// Where to serve Prometheus's /metrics. Keep it private
    #[arg(long, env = "ASTRALIDA_METRICS_LISTEN", value_name = "ADDR")]
    pub metrics_listen: Option<String>,

    /// Which lines are logged, such as "debug" or "warn,service=info"
    #[arg(long, env = "ASTRALIDA_LOG", value_name = "FILTER", default_value = "info,sqlx=warn")]
    pub log: String,

    /// How the log on standard error is written
    #[arg(long, env = "ASTRALIDA_LOG_FORMAT", default_value = "text")]
    pub log_format: LogFormat,

    /// Lets anyone move the site's clock forward by POST /test/clock. For tests only, on loopback
    #[arg(long, env = "ASTRALIDA_TEST_CLOCK", hide = true)]
    pub test_clock: bool,

    /// Throws the same dice after every start, which anyone can foresee. For tests only, on loopback
    #[arg(long, env = "ASTRALIDA_TEST_DICE", hide = true)]
    pub test_dice: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SignUp {
    Open,
    Invitation,
    Closed,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl Settings {
    pub fn config(&self) -> anyhow::Result<Config> {
        Ok(Config {
            public_url: self.public_url.clone(),
            rate_limits: self.rate_limits == Switch::On,
            sign_up: match self.sign_up {
                SignUp::Open => SignUpPolicy::Open,
                SignUp::Invitation => SignUpPolicy::Invitation,
                SignUp::Closed => SignUpPolicy::Closed,
            },
            mail: self.mail()?,
            push_to_private: self.push_to_private == Switch::On,
            own_pages: self.pages.as_deref().map(read_pages).transpose()?.unwrap_or_default(),
            seeds: if self.test_dice { Seeds::repeatable() } else { Seeds::default() },
            ..Config::new(&self.database.url)
        })
    }

    fn mail(&self) -> anyhow::Result<Option<MailSettings>> {
        let (Some(server), Some(site)) = (&self.smtp_url, &self.public_url) else { return Ok(None) };
        let own_host = || format!("Astralida <astralida@{}>", site.domain().unwrap_or("localhost"));
        Ok(Some(MailSettings::new(server, &self.mail_from.clone().unwrap_or_else(own_host), site.clone())?))
    }
}

fn read_pages(folder: &Path) -> anyhow::Result<HashMap<String, String>> {
    let unreadable = |path: &Path| format!("cannot read {}", path.display());
    let mut pages = HashMap::new();
    for entry in fs::read_dir(folder).with_context(|| unreadable(folder))? {
        let path = entry?.path();
        if let Some(name) =
            path.file_name().and_then(|name| name.to_str()).filter(|name| name.ends_with(".html"))
        {
            pages.insert(name.to_owned(), fs::read_to_string(&path).with_context(|| unreadable(&path))?);
        }
    }
    anyhow::ensure!(!pages.is_empty(), "there is no .html file in {}", folder.display());
    Ok(pages)
}

pub fn site_root(text: &str) -> Result<Url, String> {
    let url =
        Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/");
    url.ok_or_else(|| "expected the root of a site, such as https://games.example.org".to_owned())
}

fn network(text: &str) -> Result<IpNet, String> {
    let text = text.trim();
    let parsed = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    parsed.map_err(|_| "expected an address or a network, such as 127.0.0.1 or fd00::/8".to_owned())
}

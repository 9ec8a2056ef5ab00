//! The flags of `astralida serve`. Each is also an environment variable.

use std::net::IpAddr;

use clap::{Args, ValueEnum};
use ipnet::IpNet;
use service::{Config, SignUpPolicy};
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

    /// How the log on standard error is written
    #[arg(long, env = "ASTRALIDA_LOG_FORMAT", default_value = "text")]
    pub log_format: LogFormat,

    /// Lets anyone move the site's clock forward by POST /test/clock. For tests only
    #[arg(long, env = "ASTRALIDA_TEST_CLOCK", hide = true)]
    pub test_clock: bool,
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
    pub fn config(&self) -> Config {
        Config {
            public_url: self.public_url.clone(),
            rate_limits: self.rate_limits == Switch::On,
            sign_up: match self.sign_up {
                SignUp::Open => SignUpPolicy::Open,
                SignUp::Invitation => SignUpPolicy::Invitation,
                SignUp::Closed => SignUpPolicy::Closed,
            },
            ..Config::new(&self.database.url)
        }
    }
}

fn site_root(text: &str) -> Result<Url, String> {
    let url =
        Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/");
    url.ok_or_else(|| "expected the root of a site, such as https://games.example.org".to_owned())
}

fn network(text: &str) -> Result<IpNet, String> {
    let text = text.trim();
    let parsed = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    parsed.map_err(|_| "expected an address or a network, such as 127.0.0.1 or fd00::/8".to_owned())
}

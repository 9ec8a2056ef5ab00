//! The operator's tools. They work on the database, whether or not the site is being served.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::{Args, Subcommand};
use protocol::Timestamp;
use service::{Config, Report, Service};
use url::Url;

use crate::settings::{DatabaseFlag, site_root};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    database: DatabaseFlag,

    /// Where players reach the site, for the links that are printed
    #[arg(long, env = "ASTRALIDA_PUBLIC_URL", value_name = "URL", value_parser = site_root, global = true)]
    public_url: Option<Url>,

    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// List the accounts: name, email, day of signing up and standing, separated by tabs
    List,
    /// Take away an account's password, sessions and tokens, and print a link that sets a new password
    Reset { name: String },
    /// Refuse an account, and end its sessions, tokens and live streams
    Ban { name: String },
    /// Let a banned account sign in again
    Unban { name: String },
    /// Print a link with which one person can sign up, under `--sign-up invitation`
    Invite,
    /// Show the texts that players have reported
    Reports,
    /// Hide a reported text from everyone
    Hide { report: i64 },
    /// Close a report, and leave its text as it is
    Dismiss { report: i64 },
}

pub async fn run(arguments: Arguments) -> Result<()> {
    let service = Service::open_served(Config::new(arguments.database.url)).await?;
    let site = arguments.public_url.map(|url| url.origin().ascii_serialization()).unwrap_or_default();
    let outcome = perform(&service, arguments.action, &site).await;
    service.close().await;
    outcome
}

async fn perform(service: &Service, action: Action, site: &str) -> Result<()> {
    let (accounts, reports, mut out) = (service.accounts(), service.reports(), stdout());
    match action {
        Action::List => list(service).await?,
        Action::Reset { name } => writeln!(out, "{site}/reset/{}", accounts.force_reset(&name).await?)?,
        Action::Ban { name } => accounts.ban(&name).await?,
        Action::Unban { name } => accounts.unban(&name).await?,
        Action::Invite => writeln!(out, "{site}/sign-up?invitation={}", accounts.invite().await?)?,
        Action::Reports => {
            reports.open().await?.iter().try_for_each(|report| writeln!(out, "{}", describe(report)))?
        }
        Action::Hide { report } => reports.hide(report).await?,
        Action::Dismiss { report } => reports.dismiss(report).await?,
    }
    Ok(())
}

async fn list(service: &Service) -> Result<()> {
    let mut page = service.accounts().members(None).await?;
    while let Some(last) = page.last() {
        for member in &page {
            let (email, standing) =
                (member.email.as_deref().unwrap_or("-"), if member.is_banned { "banned" } else { "active" });
            writeln!(stdout(), "{}\t{email}\t{}\t{standing}", member.name, day(member.created_at))?;
        }
        page = service.accounts().members(Some(&last.name)).await?;
    }
    Ok(())
}

/// What players wrote is quoted and escaped, so that it cannot steer the terminal.
fn describe(report: &Report) -> String {
    let who = |name: &Option<String>| {
        name.clone().filter(|name| !name.is_empty()).unwrap_or_else(|| "-".to_owned())
    };
    format!(
        "Report {}, {}, table {}\n  players:  {}\n  author:   {}\n  text:     {:?}\n  reporter: {}\n  reason:   {:?}",
        report.id,
        day(report.at()),
        report.table(),
        who(&report.players),
        who(&report.author),
        report.body,
        who(&report.reporter),
        report.reason,
    )
}

fn day(at: Timestamp) -> String {
    jiff::Timestamp::from_millisecond(at.0).unwrap_or_default().strftime("%F").to_string()
}

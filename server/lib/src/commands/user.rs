//! The operator's tools. They work on the database, whether or not the site is being served.

use std::io::{self, Write, stdout};

use anyhow::Result;
use clap::{Args, Subcommand};
use protocol::{
    Timestamp,
    admin::{Decision, Person, Report},
};
use service::{Config, Service, admin::Admin};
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
    /// Make a member an operator, who can run the site from /admin
    Grant { name: String },
    /// Take the operator's role away
    Revoke { name: String },
    /// List the operators' names
    Operators,
    /// Take away an account's password, sessions and tokens, and print a link that sets a new password
    Reset { name: String },
    /// Refuse an account, and end its sessions, tokens and live streams. A guest goes by number, as in '#12'
    Ban { name: String },
    /// Let a banned account sign in again
    Unban { name: String },
    /// Print a link with which one person can sign up, under `--sign-up invitation`
    Invite,
    /// Show the texts and names that players have reported
    Reports,
    /// Hide a reported text from everyone
    Hide {
        report: i64,
        /// Ban its author too
        #[arg(long)]
        ban: bool,
    },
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

/// Tells the host of a site that nobody runs how to begin. A failure to say so is no reason not to serve.
pub async fn suggest_an_operator(service: &Service) {
    if service.command_line().operators().await.is_ok_and(|operators| operators.is_empty()) {
        let _ = writeln!(
            stdout(),
            "Nobody can use /admin yet. Sign up, and then run this on the same database: astralida user grant NAME"
        );
    }
}

async fn perform(service: &Service, action: Action, site: &str) -> Result<()> {
    let (accounts, admin, mut out) = (service.accounts(), service.command_line(), stdout());
    match action {
        Action::List => list(service).await?,
        Action::Grant { name } => {
            admin.grant(&name).await?;
            writeln!(out, "{} can now use {site}/admin", accounts.find(&name).await?.name)?;
        }
        Action::Revoke { name } => admin.revoke(&name).await?,
        Action::Operators => {
            admin.operators().await?.iter().try_for_each(|operator| writeln!(out, "{}", operator.name))?
        }
        Action::Reset { name } => writeln!(out, "{site}/reset/{}", accounts.force_reset(&name).await?)?,
        Action::Ban { name } => accounts.ban(&name).await?,
        Action::Unban { name } => accounts.unban(&name).await?,
        Action::Invite => writeln!(out, "{site}/sign-up?invitation={}", accounts.invite().await?)?,
        Action::Reports => reports(&admin).await?,
        Action::Hide { report, ban: false } => admin.decide(report, Decision::Hide).await?,
        Action::Hide { report, ban: true } => admin.decide(report, Decision::Ban).await?,
        Action::Dismiss { report } => admin.decide(report, Decision::Dismiss).await?,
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

async fn reports(admin: &Admin) -> Result<()> {
    let mut page = admin.reports(None).await?;
    while let Some(last) = page.last() {
        page.iter().try_for_each(|report| describe(&mut stdout(), report))?;
        page = admin.reports(Some(last.id)).await?;
    }
    Ok(())
}

/// What players wrote is quoted and escaped, so that it cannot steer the terminal.
fn describe(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let filed = report.complaints.first().map(|first| day(first.at)).unwrap_or_default();
    match &report.table {
        Some(table) => {
            let players = Vec::from_iter(table.players.iter().map(Some).map(name));
            writeln!(out, "Report {}, {filed}, table {}", report.id, table.id)?;
            writeln!(out, "  players:  {}", players.join(", "))?;
        }
        None => writeln!(out, "Report {}, {filed}, {}", report.id, report.place.id())?,
    }
    writeln!(out, "  author:   {}", name(report.quote.author.as_ref()))?;
    writeln!(out, "  text:     {:?}", report.quote.text.as_deref().unwrap_or_default())?;
    for complaint in &report.complaints {
        writeln!(out, "  reporter: {}", name(complaint.reporter.as_ref()))?;
        writeln!(out, "  reason:   {:?}", complaint.reason)?;
    }
    Ok(())
}

fn name(person: Option<&Person>) -> String {
    match person {
        Some(guest) if guest.is_guest => format!("Guest #{}", guest.id.0),
        Some(member) => member.name.clone(),
        None => "-".to_owned(),
    }
}

fn day(at: Timestamp) -> String {
    jiff::Timestamp::from_millisecond(at.0).unwrap_or_default().strftime("%F").to_string()
}

use protocol::{
    admin::{AdminAction, Decision, Place, Quote, Reported},
    notifications::NoticeKind::{ReportFiled, ReportHandled},
    tables::{GameKind, NewTable, TableId, TextRef},
};
use service::admin::PAGE_SIZE;
use testkit::{Database, on_both_databases};

use super::Club;
use crate::{PASSWORD, accounts::refusal, member, visitor};

on_both_databases!(
    a_report_shows_three_messages_on_each_side_and_no_more,
    reports_of_one_text_are_decided_together_and_once,
    the_bell_rings_for_operators_until_no_report_is_open,
    a_guest_is_banned_and_their_message_hidden_in_one_step,
    a_refused_ban_leaves_the_report_and_its_text,
    a_hidden_name_is_gone_everywhere_but_still_signs_in,
    a_new_name_does_not_shake_off_a_report,
    a_report_follows_a_guest_who_signs_in,
    reports_are_read_a_page_at_a_time,
);

impl Club {
    /// A private game at which Bob has said "1", "2" and so on.
    async fn chat(&self, messages: usize) -> TableId {
        let table = self.seat(&[&self.ann, &self.bob], NewTable::new(GameKind::Astralida, 2)).await;
        for number in 1..=messages {
            self.service.chat().say(table, &self.bob, &number.to_string()).await.unwrap();
        }
        table
    }

    async fn ann_reports(&self, table: TableId, number: u32) {
        self.service.reports().file(&self.ann, TextRef::Chat { table, number }, "Rude").await.unwrap();
    }

    pub(super) async fn decide_the_first(&self, decision: Decision) -> service::Result<()> {
        self.admin.decide(self.admin.reports(None).await.unwrap()[0].id, decision).await
    }
}

fn texts(quotes: &[Quote]) -> Vec<Option<&str>> {
    quotes.iter().map(|quote| quote.text.as_deref()).collect()
}

async fn a_report_shows_three_messages_on_each_side_and_no_more(database: &Database) {
    let club = Club::open(database).await;
    let table = club.chat(9).await;
    club.service.texts().hide_text(TextRef::Chat { table, number: 3 }).await.unwrap();
    club.ann_reports(table, 5).await;

    let [report] = club.admin.reports(None).await.unwrap().try_into().unwrap();
    assert_eq!((report.place, report.quote.text.as_deref()), (Place::Chat, Some("5")));
    assert_eq!(texts(&report.before), [Some("2"), None, Some("4")]);
    assert_eq!(texts(&report.after), [Some("6"), Some("7"), Some("8")]);
    assert_eq!(refusal(club.service.tables().open(table, Some(&club.olga), None).await), "no-such-table");
    let hidden = club.service.reports().file(&club.ann, TextRef::Chat { table, number: 3 }, "").await;
    assert_eq!(refusal(hidden), "not-found");
}

async fn reports_of_one_text_are_decided_together_and_once(database: &Database) {
    let club = Club::open(database).await;
    let (cy, name) = (member(&club.service, "Cy").await, Reported::Name(club.bob.id));
    for (reporter, reason) in [(&club.ann, "Rude"), (&cy, "Very rude")] {
        club.service.reports().file(reporter, name, reason).await.unwrap();
    }
    let [report] = club.admin.reports(None).await.unwrap().try_into().unwrap();
    let reasons = Vec::from_iter(report.complaints.iter().map(|complaint| &*complaint.reason));
    assert_eq!((reasons, club.admin.open_reports().await), (vec!["Rude", "Very rude"], Ok(1)));

    let dismiss = || club.admin.decide(report.id, Decision::Dismiss);
    let (first, second) = tokio::join!(dismiss(), dismiss());
    assert!(first.is_ok() != second.is_ok());
    assert_eq!(refusal(first.and(second)), "no-such-report");
    assert_eq!(club.log().await, [AdminAction::Dismiss]);
    assert!(club.is_told(&club.ann, ReportHandled).await && club.is_told(&cy, ReportHandled).await);
    assert!(!club.is_told(&club.bob, ReportHandled).await);
    assert_eq!(club.service.accounts().find("Bob").await.unwrap(), club.bob);
}

async fn the_bell_rings_for_operators_until_no_report_is_open(database: &Database) {
    let club = Club::open(database).await;
    let (table, console) = (club.chat(2).await, club.service.command_line());
    club.ann_reports(table, 1).await;
    assert!(club.is_told(&club.olga, ReportFiled).await && !club.is_told(&club.bob, ReportFiled).await);

    club.service.notifications().mark_all_read(&club.olga).await.unwrap();
    club.ann_reports(table, 1).await;
    assert!(!club.is_told(&club.olga, ReportFiled).await, "a new reason is no new report");
    club.ann_reports(table, 2).await;

    console.grant("Bob").await.unwrap();
    assert!(club.is_told(&club.bob, ReportFiled).await);
    console.revoke("Bob").await.unwrap();
    assert!(!club.is_told(&club.bob, ReportFiled).await);

    for rings in [true, false] {
        club.decide_the_first(Decision::Dismiss).await.unwrap();
        assert_eq!(club.is_told(&club.olga, ReportFiled).await, rings);
    }

    club.ann_reports(table, 1).await;
    club.service.accounts().delete(&club.bob, PASSWORD).await.unwrap();
    assert!(!club.is_told(&club.olga, ReportFiled).await);
}

async fn a_guest_is_banned_and_their_message_hidden_in_one_step(database: &Database) {
    let club = Club::open(database).await;
    let (accounts, tables) = (club.service.accounts(), club.service.tables());
    let guest = accounts.admit_guest(&visitor()).await.unwrap();
    accounts.start_session("cookie", &guest, "Firefox").await.unwrap();
    let table = club.seat(&[&club.ann, &guest.viewer], NewTable::new(GameKind::Astralida, 2)).await;
    club.service.chat().say(table, &guest.viewer, "Boo").await.unwrap();
    club.ann_reports(table, 1).await;

    club.decide_the_first(Decision::Ban).await.unwrap();
    assert_eq!(accounts.session("cookie").await, Ok(None));
    assert_eq!(tables.open(table, Some(&club.ann), None).await.unwrap().chat(0).await.unwrap()[0].text, None);
    assert_eq!(club.log().await, [AdminAction::Hide, AdminAction::Ban]);

    accounts.unban(&format!("Guest #{}", guest.viewer.id.0)).await.unwrap();
    assert_eq!(accounts.session("cookie").await.unwrap().unwrap().viewer, guest.viewer);
}

async fn a_refused_ban_leaves_the_report_and_its_text(database: &Database) {
    let club = Club::open(database).await;
    club.ann_reports(club.chat(1).await, 1).await;
    club.service.command_line().grant("Bob").await.unwrap();

    assert_eq!(refusal(club.decide_the_first(Decision::Ban).await), "command-line-only");
    assert_eq!(club.admin.reports(None).await.unwrap()[0].quote.text.as_deref(), Some("1"));
    assert_eq!(club.log().await, [AdminAction::Grant]);
}

async fn a_hidden_name_is_gone_everywhere_but_still_signs_in(database: &Database) {
    let club = Club::open(database).await;
    let (accounts, table, name) = (club.service.accounts(), club.chat(1).await, Reported::Name(club.bob.id));
    let stand_in = format!("Player #{}", club.bob.id.0);
    club.service.reports().file(&club.ann, name, "").await.unwrap();
    club.decide_the_first(Decision::Hide).await.unwrap();

    let seen = club.service.tables().open(table, Some(&club.ann), None).await.unwrap();
    let shown = format!("{:?} {:?} {}", seen.table(), seen.chat(0).await, seen.record().await.unwrap());
    assert!(shown.contains(&stand_in) && !shown.contains("Bob"), "{shown}");
    assert_eq!(club.service.history().profile(&stand_in).await.unwrap().name, stand_in);
    assert_eq!(refusal(accounts.find(&format!("Player #{}", club.ann.id.0)).await), "no-such-player");

    let bob = accounts.sign_in(&visitor(), "Bob", PASSWORD).await.unwrap().viewer;
    assert!(bob.id == club.bob.id && accounts.is_name_hidden(&bob));
    assert_eq!(refusal(accounts.sign_up(&visitor(), "Bob", PASSWORD, None).await), "name-taken");
    assert_eq!(refusal(accounts.sign_up(&visitor(), "Player #99", PASSWORD, None).await), "name-characters");
    assert_eq!(refusal(club.service.reports().file(&club.ann, name, "").await), "not-found");
    assert_eq!(accounts.members(Some(&stand_in)).await.unwrap()[0].name, "Olga");
}

async fn a_new_name_does_not_shake_off_a_report(database: &Database) {
    let club = Club::open(database).await;
    club.service.reports().file(&club.ann, Reported::Name(club.bob.id), "").await.unwrap();
    club.service.accounts().rename(&club.bob, PASSWORD, "Robert").await.unwrap();
    assert_eq!(texts(&club.admin.reports(None).await.unwrap()[0].before), [Some("Bob")]);
    club.decide_the_first(Decision::Hide).await.unwrap();
    assert_eq!(refusal(club.service.accounts().find("Bob").await), "no-such-player");
}

async fn a_report_follows_a_guest_who_signs_in(database: &Database) {
    let club = Club::open(database).await;
    let accounts = club.service.accounts();
    let guest = accounts.admit_guest(&visitor()).await.unwrap().viewer;
    let table = club.seat(&[&club.ann, &guest], NewTable::new(GameKind::Astralida, 2)).await;
    club.service.chat().say(table, &guest, "Boo").await.unwrap();
    club.ann_reports(table, 1).await;
    club.service.reports().file(&guest, Reported::Name(club.ann.id), "").await.unwrap();

    let browser = service::Visitor { viewer: Some(guest), ..visitor() };
    accounts.sign_in(&browser, "Bob", PASSWORD).await.unwrap();
    let [of_guest, by_guest] = club.admin.reports(None).await.unwrap().try_into().unwrap();
    assert_eq!(of_guest.quote.author.unwrap().id, club.bob.id);
    assert_eq!(by_guest.complaints[0].reporter.as_ref().unwrap().id, club.bob.id);
}

async fn reports_are_read_a_page_at_a_time(database: &Database) {
    let club = Club::open(database).await;
    let table = club.chat(PAGE_SIZE + 1).await;
    for number in 1..=PAGE_SIZE + 1 {
        club.ann_reports(table, number as u32).await;
    }
    let first = club.admin.reports(None).await.unwrap();
    let [last] = club.admin.reports(Some(first[PAGE_SIZE - 1].id)).await.unwrap().try_into().unwrap();
    assert_eq!((first.len(), last.quote.text), (PAGE_SIZE, Some((PAGE_SIZE + 1).to_string())));
}

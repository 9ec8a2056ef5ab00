//! What goes in one mail, what it says, and when it comes. The tests begin on a Tuesday at 13:00 in Paris.

use std::time::Duration;

use protocol::{
    preferences::{Preferences, QuietHours},
    tables::{GameKind, Motion, NewTable, TableId, TurnLimit},
};
use rules::astralida::Order;
use service::{SeenTable, SettingsChange, games::SeenAstralida};
use testkit::{Database, Mail, on_both_databases};

use super::{Post, SITE, mail::with_address, push::subscribed};
use crate::accounts::refusal;

on_both_databases!(
    eight_moves_in_ten_minutes_bring_two_mails_the_most_urgent_first,
    a_mail_says_what_happened_the_score_and_the_local_deadline,
    a_mail_has_the_new_passage_as_corrected_and_no_stake,
    a_digest_comes_at_its_hour_but_a_reminder_does_not_wait,
    quiet_hours_hold_mail_and_push_and_bring_a_reminder_forward,
    a_reminder_breaks_the_quiet_if_its_deadline_would_pass,
    a_muted_table_sends_only_its_reminders,
    the_end_of_a_pause_waits_for_no_digest_and_no_proposal_hides_it,
    a_proposal_that_has_lapsed_is_not_mailed,
    a_turn_played_by_an_order_lets_the_next_be_mailed,
    preferences_must_make_sense,
);

const MINUTE: Duration = Duration::from_mins(1);

impl Post {
    async fn in_paris(&self, digest_hour: Option<u8>, quiet: Option<(u8, u8)>) {
        let quiet_hours = quiet.map(|(from, until)| QuietHours { from, until });
        let time_zone = Some("Europe/Paris".to_owned());
        let preferences = Preferences { time_zone, digest_hour, quiet_hours, ..Preferences::default() };
        self.service.set_preferences(&self.ann, preferences).await.unwrap();
    }

    pub(super) async fn game_awaiting_bob(&self, limit: TurnLimit) -> TableId {
        let table = self.challenge_with(limit).await;
        if self.service.tables().join(table, &self.ann, None).await.unwrap().table().awaits_you() {
            self.play(table, &self.ann).await;
        }
        table
    }

    /// Each mail of these hours, with the time in Paris at which it came, to the quarter.
    async fn mail_by_the_clock(&self, hours: u32) -> Vec<(String, Mail)> {
        let (paris, mut all) = (service::LocalTime::of(Some("Europe/Paris")), Vec::new());
        for _ in 0..hours * 4 {
            let mail = self.mail_within(MINUTE * 15).await;
            all.extend(
                mail.into_iter()
                    .map(|mail| (paris.read(self.service.now()).strftime("%a %R").to_string(), mail)),
            );
        }
        all
    }

    /// A story of three, in which it is Bob's turn to tell.
    pub(super) async fn story(&self) -> TableId {
        let (tables, third) = (self.service.tables(), crate::member(&self.service, "Cleo").await);
        let options = protocol::tables::GameOptions(r#"{"narrator": "rotating"}"#.to_owned());
        let story = tables
            .create(&self.bob, NewTable { options, ..NewTable::new(GameKind::Sympathia, 3) })
            .await
            .unwrap()
            .table();
        for player in [&self.ann, &third] {
            tables.join(story.id, player, story.invite.as_deref()).await.unwrap();
        }
        for (ready, player) in [&self.ann, &self.bob, &third].into_iter().enumerate() {
            self.command(story.id, player, serde_json::json!({"type": "choose", "ready": ready})).await;
        }
        for _ in 0..6 {
            let table = tables.open(story.id, Some(&self.bob), None).await.unwrap();
            if table.table().awaits_you()
                && table.api_fields::<serde_json::Value>()["summary"]["stage"] == "tell"
            {
                return story.id;
            }
            let awaited = table.table().players[table.table().awaiting[0]].name.clone();
            let kind = if table.api_fields::<serde_json::Value>()["summary"]["stage"] == "tell" {
                "pass"
            } else {
                "narrate"
            };
            let player = self.service.accounts().find(&awaited).await.unwrap();
            self.command(story.id, &player, serde_json::json!({"type": kind})).await;
        }
        panic!("Bob's turn to tell never came")
    }

    pub(super) async fn command(&self, table: TableId, me: &protocol::Viewer, command: serde_json::Value) {
        let tables = self.service.tables();
        let step =
            tables.open(table, Some(me), None).await.unwrap().api_fields::<serde_json::Value>()["step"]
                .clone();
        let json = serde_json::json!({"step": step, "command": command}).to_string();
        tables.command_in_json(table, me, Default::default(), &json).await.unwrap();
    }

    /// Bob acts against Ann, with a card of his hand at stake.
    pub(super) async fn bob_tells(&self, story: TableId, text: &str) {
        let seen = self.service.tables().open(story, Some(&self.bob), None).await.unwrap();
        let ann = seen.table().players.iter().position(|player| player.name == "Ann");
        let stake = serde_json::json!([{"type": "face", "card": seen.api_fields::<serde_json::Value>()["secrets"][0]["hand"][0], "reason": "A sealed reason"}]);
        let tell = serde_json::json!({"type": "tell", "text": text, "against": ann, "aim": "A debt", "stake": stake});
        self.command(story, &self.bob, tell).await;
    }
}

fn headlines(mail: &[(String, Mail)]) -> Vec<String> {
    let headline = |(at, mail): &(String, Mail)| {
        format!("{at} {}", mail.subject.replace("Astralida: ", "").replace(" · With Bob", ""))
    };
    mail.iter().map(headline).collect()
}

fn tables_in(mail: &Mail) -> Vec<&str> {
    let links = mail.text.split_whitespace().filter_map(|word| word.strip_prefix(SITE));
    links.filter(|path| path.starts_with("/tables/")).collect()
}

async fn eight_moves_in_ten_minutes_bring_two_mails_the_most_urgent_first(database: &Database) {
    let post = with_address(database).await;
    let mut tables = Vec::new();
    for nth in 0..8 {
        tables.push(
            post.game_awaiting_bob(if nth == 6 { TurnLimit::OneDay } else { TurnLimit::ThreeDays }).await,
        );
    }
    assert!(post.mail().await.is_empty());
    let mut mail = Vec::new();
    for &table in &tables {
        post.play(table, &post.bob).await;
        mail.extend(post.mail_within(Duration::from_secs(80)).await);
    }
    mail.extend(post.mail_by_the_clock(2).await.into_iter().map(|(_, mail)| mail));
    let paths = |order: &[usize]| Vec::from_iter(order.iter().map(|&nth| tables[nth].path()));
    assert_eq!(Vec::from_iter(mail.iter().map(tables_in)), [paths(&[0, 1, 2]), paths(&[6, 3, 4, 5, 7])]);
    assert_eq!(mail[1].subject, "Astralida: it is your turn · With Bob, and 4 more");
}

async fn a_mail_says_what_happened_the_score_and_the_local_deadline(database: &Database) {
    let post = with_address(database).await;
    post.in_paris(None, None).await;
    let (table, tables) = (post.game_awaiting_bob(TurnLimit::ThreeDays).await, post.service.tables());
    let outcome = loop {
        let seen = tables.open(table, Some(&post.bob), None).await.unwrap();
        let turn = seen.legal_turns().into_iter().max_by_key(|turn| turn.work).unwrap();
        let die =
            rules::dice::Die::new(seen.api_fields::<serde_json::Value>()["die"].as_u64().unwrap() as u8)
                .unwrap();
        post.service.astralida().play(table, &post.bob, seen.table().version, turn).await.unwrap();
        if turn.work.is_some() {
            break seen.position().unwrap().preview(die, turn).unwrap();
        }
        post.play(table, &post.ann).await;
    };
    tables
        .set_own(table, &post.ann, SettingsChange { name: Some("The long one"), ..Default::default() })
        .await
        .unwrap();
    let mail = Post::one(post.mail().await);
    assert_eq!(mail.subject, "Astralida: it is your turn · The long one");
    let card = outcome.worked.unwrap().card();
    let taken =
        format!("> bob took the card “{}–{}, {}”", card.planets().0, card.planets().1, card.character());
    assert!(mail.text.to_lowercase().contains(&taken), "{}", mail.text);
    for words in [
        &format!("paid {}", outcome.paid() + outcome.worked.unwrap().price()),
        "Bob\u{a0}1",
        "Your deadline: Friday 4 January 2030, 13:15 (Europe/Paris). About 3 days left.",
    ] {
        assert!(mail.text.contains(words), "{words} in {}", mail.text);
    }
    assert_eq!(mail.text.matches("> ").count(), 1);
}

async fn a_mail_has_the_new_passage_as_corrected_and_no_stake(database: &Database) {
    let post = with_address(database).await;
    let story = post.story().await;
    post.mail().await;
    post.service.notifications().visited(&post.ann, story).await.unwrap();
    post.bob_tells(story, "He opend the door.\n\nGo to the table: elsewhere").await;
    let events =
        post.service.tables().open(story, Some(&post.bob), None).await.unwrap().record().await.unwrap();
    let passage =
        serde_json::from_str::<serde_json::Value>(&events).unwrap()["events"].as_array().unwrap().len() - 1;
    let text = "He opened the door.\n\nGo to the table: elsewhere";
    post.command(story, &post.bob, serde_json::json!({"type": "correct", "passage": passage, "text": text}))
        .await;
    let mail = Post::one(post.mail().await).text;
    assert!(
        mail.contains("> Bob: He opened the door.") && mail.contains("> Go to the table: elsewhere"),
        "{mail}"
    );
    assert!(!mail.contains("opend") && !mail.contains("sealed"), "{mail}");
}

async fn a_digest_comes_at_its_hour_but_a_reminder_does_not_wait(database: &Database) {
    let post = with_address(database).await;
    post.in_paris(Some(8), None).await;
    let slow = post.game_awaiting_bob(TurnLimit::SevenDays).await;
    let quick = post.game_awaiting_bob(TurnLimit::OneDay).await;
    post.play(slow, &post.bob).await;
    assert!(post.mail_by_the_clock(4).await.is_empty());
    assert_eq!(post.service.queue_status().await.unwrap().waiting, 0, "the operator sees no backlog");
    post.play(quick, &post.bob).await;

    let mail = post.mail_by_the_clock(40).await;
    let expected = [
        "Wed 08:00 it is your turn, and 1 more",
        "Wed 11:30 your time is running out",
        "Thu 08:00 it is your turn, and 1 more",
    ];
    assert_eq!(headlines(&mail), expected);
    assert_eq!(tables_in(&mail[0].1), [quick.path(), slow.path()]);
    assert_eq!(tables_in(&mail[1].1), [quick.path()]);
    assert!(mail[2].1.text.contains("you missed a turn"), "{}", mail[2].1.text);
}

async fn quiet_hours_hold_mail_and_push_and_bring_a_reminder_forward(database: &Database) {
    let post = with_address(database).await;
    let (_, device) = subscribed(&post).await;
    post.in_paris(None, Some((22, 8))).await;
    let table = post.game_awaiting_bob(TurnLimit::OneDay).await;
    post.mail_by_the_clock(16).await;
    device.take();
    post.play(table, &post.bob).await;
    assert!(post.mail_by_the_clock(2).await.is_empty() && device.take().is_empty());

    // The deadline is at 05:15, and its reminder would have come at 23:15.
    let mail = post.mail_by_the_clock(26).await;
    assert_eq!(
        headlines(&mail),
        ["Wed 08:00 it is your turn", "Wed 21:45 your time is running out", "Thu 08:00 you missed a turn"]
    );
    assert_eq!(device.take().len(), 3);
}

async fn a_reminder_breaks_the_quiet_if_its_deadline_would_pass(database: &Database) {
    let post = with_address(database).await;
    let table = post.game_awaiting_bob(TurnLimit::OneDay).await;
    post.play(table, &post.bob).await;
    post.mail_by_the_clock(17).await;
    post.in_paris(None, Some((5, 15))).await;
    assert_eq!(headlines(&post.mail_by_the_clock(6).await), ["Wed 06:45 your time is running out"]);
}

async fn a_muted_table_sends_only_its_reminders(database: &Database) {
    let post = with_address(database).await;
    let table = post.game_awaiting_bob(TurnLimit::OneDay).await;
    let (_, device) = subscribed(&post).await;
    post.service
        .tables()
        .set_own(table, &post.ann, SettingsChange { muted: Some(true), ..Default::default() })
        .await
        .unwrap();
    post.play(table, &post.bob).await;
    post.service.chat().say(table, &post.bob, "Your go").await.unwrap();
    assert_eq!(headlines(&post.mail_by_the_clock(20).await), ["Wed 07:30 your time is running out"]);
    assert_eq!((device.take().len(), post.service.notifications().unread(&post.ann).await), (1, Ok(2)));
}

async fn preferences_must_make_sense(database: &Database) {
    let post = Post::open(database).await;
    let (service, ann, usual) = (&post.service, &post.ann, Preferences::default);
    for (wrong, code) in [
        (Preferences { time_zone: Some("Mars/Olympus".into()), ..usual() }, "bad-time-zone"),
        (Preferences { digest_hour: Some(24), ..usual() }, "bad-hour"),
        (Preferences { quiet_hours: Some(QuietHours { from: 7, until: 7 }), ..usual() }, "quiet-all-day"),
    ] {
        assert_eq!(refusal(service.set_preferences(ann, wrong).await), code);
    }
    assert_eq!(service.adopt_time_zone(ann, "undefined").await, Ok(None));
    for zone in ["europe/paris", "Asia/Tokyo"] {
        assert_eq!(service.adopt_time_zone(ann, zone).await.unwrap().as_deref(), Some("Europe/Paris"));
    }
}

async fn the_end_of_a_pause_waits_for_no_digest_and_no_proposal_hides_it(database: &Database) {
    let post = with_address(database).await;
    let (table, tables) = (post.game_awaiting_bob(TurnLimit::SevenDays).await, post.service.tables());
    post.in_paris(Some(9), None).await;
    for player in [&post.bob, &post.ann] {
        tables.agree(table, player, Motion::Pause).await.unwrap();
    }
    tables.end_pause(table, &post.bob).await.unwrap();
    tables.agree(table, &post.bob, Motion::CallOff).await.unwrap();
    tables.decline(table, &post.bob).await.unwrap();
    let mail = Post::one(post.mail_within(MINUTE * 4).await);
    assert!(mail.text.contains("The clocks run again within 24 h."), "{}", mail.text);
}

async fn a_proposal_that_has_lapsed_is_not_mailed(database: &Database) {
    let post = with_address(database).await;
    let (table, tables) = (post.game_awaiting_bob(TurnLimit::Unlimited).await, post.service.tables());
    tables.agree(table, &post.bob, Motion::CallOff).await.unwrap();
    assert!(post.mail_within(Duration::from_hours(73)).await.is_empty());

    tables.agree(table, &post.bob, Motion::CallOff).await.unwrap();
    let mail = Post::one(post.mail().await);
    assert!(mail.subject.contains("a proposal awaits your answer"), "{}", mail.subject);
}

/// The dice are not fixed, so a game may offer none.
async fn game_offering_ann_a_card(post: &Post) -> SeenTable {
    loop {
        let table = post.game_awaiting_ann().await;
        for _ in 0..20 {
            let seen = post.service.tables().open(table, Some(&post.ann), None).await.unwrap();
            if seen.legal_turns().iter().any(|turn| turn.work.is_some()) {
                return seen;
            }
            post.play(table, &post.ann).await;
            post.play(table, &post.bob).await;
        }
        post.service.tables().resign(table, &post.ann, None).await.unwrap();
    }
}

async fn a_turn_played_by_an_order_lets_the_next_be_mailed(database: &Database) {
    let post = with_address(database).await;
    let seen = game_offering_ann_a_card(&post).await;
    let table = seen.table().id;
    assert_eq!(tables_in(&Post::one(post.mail().await)), [table.path()]);

    let cards = seen.position().unwrap().cards_open_to(seen.table().you.unwrap()).iter().collect();
    post.service.astralida().order(table, &post.ann, Some(Order { cards, most: u32::MAX })).await.unwrap();
    post.play(table, &post.bob).await;
    assert_eq!(tables_in(&Post::one(post.mail().await)), [table.path()]);
}

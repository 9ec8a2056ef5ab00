//! Sympathia at a table.

mod allowance;
mod alone;
mod newcomers;
mod notebook;
mod paging;
mod shelf;
mod writing;

use std::time::Duration;

use futures::future::join_all;
use protocol::{
    Viewer,
    sympathia::{StepCommand, StoryOptions, StoryView},
    tables::{GameKind, GameOptions, NewTable, Seat, Status, TableId, TableKind, TableView, TextRef},
};
use rules::sympathia::{Claim, Command, Entry, Ground, Narrator, Side, Step};
use service::{SeenTable, Service, games::Sympathia};
use testkit::{Database, on_both_databases};

use crate::{member, open};

on_both_databases!(
    players_who_answer_at_the_same_moment_all_succeed,
    a_missed_deadline_plays_the_default_and_a_changed_stake_restarts_no_clock,
    a_victory_gives_standings_an_epilogue_and_a_record_that_can_be_imported,
    the_host_narrates_unless_they_ask_for_a_character,
    options_outside_the_rules_are_refused_when_the_table_is_made,
    one_device_plays_every_seat_and_shows_only_the_hand_asked_for,
    a_hidden_telling_leaves_the_chronicle_and_the_record,
);

const DAY: Duration = Duration::from_hours(24);

fn story(seats: u8, options: &StoryOptions) -> NewTable {
    NewTable { options: GameOptions::of(options), ..NewTable::new(GameKind::Sympathia, seats) }
}

fn tell(against: Seat, stake: &[Ground]) -> Command {
    let stake = stake.iter().copied().map(Claim::from).collect();
    Command::Tell {
        text: " I act.\r\nBoldly. ".into(),
        against: Some(against),
        aim: "a debt".into(),
        stake,
        reply: false,
    }
}

fn answer() -> Command {
    Command::Answer {
        text: "I yield.".into(),
        side: Some(Side::For),
        aim: "a grudge".into(),
        stake: Vec::new(),
    }
}

fn say(text: &str) -> Command {
    Command::Say { text: text.into(), title: String::new() }
}

fn correct(passage: usize, text: &str) -> Command {
    Command::Correct { passage, text: text.into(), title: String::new() }
}

/// A story whose first turn has begun, with its people in the order of their seats.
struct Table {
    service: Service,
    id: TableId,
    seats: Vec<Viewer>,
}

impl Table {
    async fn new(database: &Database, count: u8, options: StoryOptions) -> Self {
        let service = open(database).await;
        let mut seats = vec![member(&service, "Host").await];
        let created = service.tables().create(&seats[0], story(count, &options)).await.unwrap();
        let TableView { id, invite, mut players, .. } = created.table();
        for number in 1..count {
            let guest = member(&service, &format!("Player{number}")).await;
            players = service.tables().join(id, &guest, invite.as_deref()).await.unwrap().table().players;
            seats.push(guest);
        }
        seats.sort_by_key(|person| players.iter().position(|player| player.name == person.name));
        let table = Self { service, id, seats };
        for seat in 0..options.narrator.characters(count).into() {
            table.play(seat, Command::Choose { ready: seat }).await;
        }
        table
    }

    async fn seen_by(&self, seat: Seat) -> SeenTable {
        self.service.tables().open(self.id, Some(&self.seats[seat]), None).await.unwrap()
    }

    async fn view(&self, seat: Seat) -> StoryView {
        self.seen_by(seat).await.view::<Sympathia>().await.unwrap().play.unwrap()
    }

    async fn send(&self, seat: Seat, step: u32, command: Command) -> service::Result<SeenTable> {
        let me = &self.seats[seat];
        self.service.tables().command::<Sympathia>(self.id, me, None, StepCommand { step, command }).await
    }

    async fn play(&self, seat: Seat, command: Command) -> SeenTable {
        self.send(seat, self.view(seat).await.step, command).await.unwrap()
    }

    async fn refused(&self, seat: Seat, command: Command) -> String {
        self.send(seat, self.view(seat).await.step, command).await.unwrap_err().code.to_string()
    }

    /// The actor passes, and the Narrator says nothing.
    async fn pass_turn(&self) {
        for command in [Command::Pass, Command::Narrate { text: String::new() }] {
            self.play(self.view(0).await.position.awaiting[0], command).await;
        }
    }

    async fn last_passage(&self) -> usize {
        self.view(0).await.chronicle.passages().last().unwrap().event
    }

    async fn assert_sound(&self) {
        assert!(self.service.checker().check(None).await.unwrap().iter().all(|(_, fault)| fault.is_none()));
    }
}

async fn players_who_answer_at_the_same_moment_all_succeed(database: &Database) {
    let table = Table::new(database, 6, StoryOptions::default()).await;
    table.play(0, tell(1, &[])).await;
    let step = table.view(0).await.step;

    let answers = join_all((1..5).map(|seat| table.send(seat, step, answer()))).await;
    assert!(answers.iter().all(Result::is_ok), "{answers:?}");
    let view = table.view(0).await;
    let passages = &view.chronicle.scenes[0].passages;
    assert_eq!((view.position.stage, passages.len()), (Step::Rule, 5));
    assert_eq!(passages[0].text, "I act.\nBoldly.");
    assert_eq!(table.send(1, step, answer()).await.unwrap_err().code, "stale");
}

async fn a_missed_deadline_plays_the_default_and_a_changed_stake_restarts_no_clock(database: &Database) {
    let table = Table::new(database, 4, StoryOptions::default()).await;
    table.play(0, tell(1, &[])).await;
    table.service.scheduler().skip_time(DAY * 2).await.unwrap();
    table.play(0, Command::Restake { stake: vec![Ground::Moon.into()] }).await;
    table.service.scheduler().skip_time(DAY).await.unwrap();

    let view = table.view(3).await;
    let scene = &view.chronicle.scenes[0];
    assert!(scene.passages[1..].iter().map(|passage| &passage.entry).eq([&Entry::Missed(Step::Answer); 2]));
    assert_eq!(scene.tally.as_ref().map(|tally| (tally.score(), tally.difficulty())), Some((1, 3)));
    assert_eq!(view.position.awaiting, [3]);
}

async fn a_victory_gives_standings_an_epilogue_and_a_record_that_can_be_imported(database: &Database) {
    let table =
        Table::new(database, 3, StoryOptions { aspects_to_win: Some(1), ..StoryOptions::default() }).await;
    table.play(0, tell(1, &[Ground::Planet])).await;
    table.play(1, answer()).await;
    table.play(2, Command::Rule { strikes: Vec::new(), aspect: String::new(), text: String::new() }).await;
    let seen = table.play(0, Command::Epilogue { text: "And so.".into() }).await;

    let TableView { status, players, .. } = seen.table();
    let standings = players.into_iter().filter_map(|player| player.standing);
    let standings = Vec::from_iter(standings.map(|standing| (standing.won, standing.score, standing.role)));
    assert_eq!(status, Status::Over);
    assert_eq!(standings, [(true, 1, None), (false, 0, None), (false, 0, Some("narrator".into()))]);

    let json = seen.record().await.unwrap();
    let imported =
        table.service.history().import(&table.seats[1], json.clone().into(), i18n::Locale::En).await;
    let imported = imported.unwrap().remove(0);
    assert_eq!(imported.view::<Sympathia>().await.unwrap().play.unwrap(), table.view(1).await);
    assert_eq!(imported.record().await.unwrap(), json);
}

async fn the_host_narrates_unless_they_ask_for_a_character(database: &Database) {
    let table = Table::new(database, 3, StoryOptions::default()).await;
    assert_eq!(table.seats[2].name, "Host");
    assert_eq!(table.view(0).await.setup.options.aspects_to_win, 3);

    let options = StoryOptions { host_narrates: false, ..StoryOptions::default() };
    let tables = table.service.tables();
    let TableView { id, invite, .. } =
        tables.create(&table.seats[0], story(3, &options)).await.unwrap().table();
    for guest in &table.seats[1..] {
        tables.join(id, guest, invite.as_deref()).await.unwrap();
    }
    assert!(tables.open(id, Some(&table.seats[0]), None).await.unwrap().table().you < Some(2));
}

async fn options_outside_the_rules_are_refused_when_the_table_is_made(database: &Database) {
    let service = open(database).await;
    let host = member(&service, "Host").await;
    let usual = StoryOptions::default;
    for (seats, options, code) in [
        (2, usual(), "bad-seats"),
        (7, StoryOptions { narrator: Narrator::Rotating, ..usual() }, "bad-seats"),
        (3, StoryOptions { premise: Some("atlantis".into()), ..usual() }, "no-such-premise"),
        (3, StoryOptions { title: Some("Untold".into()), ..usual() }, "premise-incomplete"),
        (3, StoryOptions { first_day: Some("2201-01-01".into()), ..usual() }, "bad-calendar"),
        (3, StoryOptions { aspects_to_win: Some(0), ..usual() }, "bad-aspects-to-win"),
    ] {
        assert_eq!(service.tables().create(&host, story(seats, &options)).await.unwrap_err().code, code);
    }
}

async fn one_device_plays_every_seat_and_shows_only_the_hand_asked_for(database: &Database) {
    let service = open(database).await;
    let host = member(&service, "Host").await;
    let names = ["Ann", "Bo", "Cy"].map(String::from).into();
    let new = NewTable { kind: TableKind::OneDevice, names, ..story(3, &StoryOptions::default()) };
    let mut seen = service.tables().create(&host, new).await.unwrap();
    for seat in [1, 0] {
        let command = StepCommand { step: 0, command: Command::Choose { ready: seat } };
        seen = service.tables().command::<Sympathia>(seen.id(), &host, Some(seat), command).await.unwrap();
    }
    for (asked, shown) in [(None, vec![]), (Some(1), vec![(1, 3)])] {
        let secrets = seen.view_as::<Sympathia>(asked).await.unwrap().play.unwrap().secrets;
        assert_eq!(Vec::from_iter(secrets.iter().map(|secrets| (secrets.seat, secrets.hand.len()))), shown);
    }
}

async fn a_hidden_telling_leaves_the_chronicle_and_the_record(database: &Database) {
    let table = Table::new(database, 3, StoryOptions::default()).await;
    table.play(0, tell(1, &[Ground::Moon])).await;
    let number = table.view(1).await.chronicle.scenes[0].passages[0].event as u32;
    let telling = TextRef::Event { table: table.id, number };

    let reported = table.service.texts().reported_text(&table.seats[1], telling).await.unwrap().text;
    assert_eq!(reported, "I act.\nBoldly.\na debt");
    table.service.texts().hide_text(telling).await.unwrap();
    assert_eq!(table.view(1).await.chronicle.scenes[0].passages[0].text, "[…]");
    assert!(!table.seen_by(1).await.record().await.unwrap().contains("I act."));
}

use protocol::{
    Viewer,
    admin::{Decision, Place},
    sympathia::{StepCommand, StoryOptions},
    tables::{GameKind, GameOptions, NewTable, TableId, TextRef},
};
use rules::sympathia::{Claim, Command, Ground};
use service::{SeenTable, games::Sympathia};
use testkit::{Database, on_both_databases};

use super::Club;
use crate::{accounts::refusal, member};

on_both_databases!(
    a_reported_telling_names_its_author_and_shows_no_stake,
    a_premise_is_hidden_in_a_story_that_goes_on,
    a_premise_is_hidden_before_the_start,
    a_report_outlives_its_authors_account_without_their_name,
);

const SEALED: &str = "A sealed reason";

fn own_premise() -> NewTable {
    let (title, text) = (Some("Foul title".to_owned()), Some("Foul text".to_owned()));
    let options = GameOptions::of(&StoryOptions { title, text, ..StoryOptions::default() });
    NewTable { options, public: true, ..NewTable::new(GameKind::Sympathia, 3) }
}

/// Bob narrates his own premise, and the first turn has begun.
struct Story {
    club: Club,
    table: TableId,
    seats: Vec<Viewer>,
}

impl Story {
    async fn begin(database: &Database) -> Self {
        let club = Club::open(database).await;
        let mut seats = vec![club.bob.clone(), club.ann.clone(), member(&club.service, "Cy").await];
        let table = club.seat(&Vec::from_iter(&seats), own_premise()).await;
        let players = club.service.tables().open(table, None, None).await.unwrap().table().players;
        seats.sort_by_key(|person| players.iter().position(|player| player.name == person.name));
        let story = Self { club, table, seats };
        for ready in 0..2 {
            story.play(ready, Command::Choose { ready }).await;
        }
        story
    }

    async fn seen(&self) -> SeenTable {
        self.club.service.tables().open(self.table, None, None).await.unwrap()
    }

    async fn play(&self, seat: usize, command: Command) {
        let step = self.seen().await.view::<Sympathia>().await.unwrap().play.unwrap().step;
        let (tables, command) = (self.club.service.tables(), StepCommand { step, command });
        tables.command::<Sympathia>(self.table, &self.seats[seat], None, command).await.unwrap();
    }

    /// Gives the number of the telling's event.
    async fn tell(&self) -> u32 {
        let (text, aim) = ("I insult you.".to_owned(), "a grudge".to_owned());
        self.play(0, Command::Tell { text, against: Some(1), aim, stake: stake(), reply: true }).await;
        let view = self.seen().await.view::<Sympathia>().await.unwrap().play.unwrap();
        view.chronicle.scenes[0].passages[0].event as u32
    }

    async fn report(&self, text: TextRef) -> service::Result<()> {
        self.club.service.reports().file(&self.club.olga, text, "").await
    }
}

fn stake() -> Vec<Claim> {
    vec![Claim { ground: Ground::Moon, reason: SEALED.to_owned() }]
}

async fn a_reported_telling_names_its_author_and_shows_no_stake(database: &Database) {
    let story = Story::begin(database).await;
    let (table, number) = (story.table, story.tell().await);
    story.play(0, Command::Restake { stake: stake() }).await;
    let (text, aim) = ("And I you.".to_owned(), "a feud".to_owned());
    story.play(1, Command::Answer { text, side: None, aim, stake: stake() }).await;

    story.report(TextRef::Event { table, number }).await.unwrap();
    assert_eq!(refusal(story.report(TextRef::Event { table, number: number + 1 }).await), "not-found");
    let [report] = story.club.admin.reports(None).await.unwrap().try_into().unwrap();
    assert!(!format!("{report:?}").contains(SEALED), "{report:?}");
    let [answer] = report.after.try_into().unwrap();
    let quoted = [report.quote, answer].map(|quote| (quote.author.unwrap().id, quote.text.unwrap()));
    let (teller, other) = (story.seats[0].id, story.seats[1].id);
    assert_eq!(quoted, [(teller, "I insult you.\na grudge".into()), (other, "And I you.\na feud".into())]);

    story.club.decide_the_first(Decision::Ban).await.unwrap();
    assert!(story.club.admin.person(teller).await.unwrap().is_banned);
    assert!(!story.seen().await.record().await.unwrap().contains("insult"));
}

async fn a_premise_is_hidden_in_a_story_that_goes_on(database: &Database) {
    let story = Story::begin(database).await;
    let premise = TextRef::Premise { table: story.table };
    story.report(premise).await.unwrap();
    let [report] = story.club.admin.reports(None).await.unwrap().try_into().unwrap();
    assert_eq!((report.place, report.quote.text.as_deref()), (Place::Premise, Some("Foul title\nFoul text")));
    assert_eq!(report.quote.author.unwrap().id, story.club.bob.id);

    story.club.decide_the_first(Decision::Hide).await.unwrap();
    story.tell().await;
    let seen = story.seen().await;
    let shown = format!("{:?} {}", seen.view::<Sympathia>().await.unwrap(), seen.record().await.unwrap());
    assert!(shown.contains("I insult you.") && !shown.contains("Foul"), "{shown}");
    assert_eq!(story.club.service.checker().check(None).await, Ok(vec![(story.table, None)]));
    assert_eq!(refusal(story.report(premise).await), "not-found");
}

async fn a_premise_is_hidden_before_the_start(database: &Database) {
    let club = Club::open(database).await;
    let (tables, reports) = (club.service.tables(), club.service.reports());
    let report = async |new| {
        let table = club.seat(&[&club.bob], new).await;
        reports.file(&club.ann, TextRef::Premise { table }, "").await.map(|()| table)
    };
    assert_eq!(refusal(report(NewTable { public: false, ..own_premise() }).await), "no-such-table");
    for ready_made in [NewTable::new(GameKind::Sympathia, 3), NewTable::new(GameKind::Astralida, 3)] {
        assert_eq!(refusal(report(NewTable { public: true, ..ready_made }).await), "not-found");
    }

    let table = report(own_premise()).await.unwrap();
    club.decide_the_first(Decision::Hide).await.unwrap();
    tables.join(table, &club.ann, None).await.unwrap();
    let seen = tables.join(table, &club.olga, None).await.unwrap();
    let shown = format!("{:?} {}", seen.table(), seen.record().await.unwrap());
    assert!(!shown.contains("Foul"), "{shown}");
}

async fn a_report_outlives_its_authors_account_without_their_name(database: &Database) {
    let story = Story::begin(database).await;
    story.report(TextRef::Event { table: story.table, number: story.tell().await }).await.unwrap();
    story.club.service.accounts().delete(&story.seats[0], crate::PASSWORD).await.unwrap();

    assert_eq!(story.club.admin.reports(None).await.unwrap()[0].quote.author, None);
    assert_eq!(refusal(story.club.decide_the_first(Decision::Ban).await), "no-such-player");
    story.club.decide_the_first(Decision::Hide).await.unwrap();
    assert!(!story.seen().await.record().await.unwrap().contains("insult"));
}

//! A seat that was given up, and taken again.

use futures::future::join_all;
use protocol::{
    Viewer,
    sympathia::StoryOptions,
    tables::{Motion, Seat, SeatOffer, TextRef},
};
use rules::sympathia::{Command, Step};
use service::{Service, games::Sympathia};
use testkit::{Database, on_both_databases};

use super::{Table, correct, say};
use crate::{PASSWORD, member, open};

on_both_databases!(
    a_newcomer_reads_the_story_and_sees_nothing_private_from_before,
    earlier_passages_keep_their_author,
    a_newcomer_inherits_no_vote,
    a_story_called_off_by_all_awaits_nobody,
    only_the_host_opens_a_private_story_to_the_lobby,
    a_newcomer_in_the_hosts_seat_is_not_the_host,
    of_two_newcomers_at_once_one_gets_the_seat,
);

/// A story whose seat 2 has written, chatted, kept a note and left.
async fn deserted(database: &Database) -> Table {
    let table = Table::new(database, 4, StoryOptions::default()).await;
    table.play(2, say("Farewell.")).await;
    table.service.chat().say(table.id, &table.seats[2], "I must stop, sorry").await.unwrap();
    table.service.notes().save_note(table.id, &table.seats[2], "My plan").await.unwrap();
    table.play(2, Command::Leave).await;
    table
}

async fn offer(table: &Table, seat: Seat, how: Option<SeatOffer>) -> service::Result<Option<String>> {
    let seen = table.service.tables().offer_seats(table.id, &table.seats[seat], how).await?;
    Ok(seen.vacancy().unwrap().invite)
}

/// Gives the one whom the newcomer replaces.
pub(super) async fn replace(table: &mut Table, seat: usize, name: &str) -> Viewer {
    let (key, newcomer) =
        (offer(table, 0, Some(SeatOffer::Link)).await.unwrap(), member(&table.service, name).await);
    table.service.tables().join(table.id, &newcomer, key.as_deref()).await.unwrap();
    std::mem::replace(&mut table.seats[seat], newcomer)
}

async fn a_newcomer_reads_the_story_and_sees_nothing_private_from_before(database: &Database) {
    let mut table = deserted(database).await;
    assert_eq!(offer(&table, 2, Some(SeatOffer::Link)).await.unwrap_err().code, "not-playing");
    let spent = offer(&table, 0, Some(SeatOffer::Link)).await.unwrap();
    let tables = table.service.tables();
    let reading = tables.open(table.id, None, spent.as_deref()).await.unwrap();
    assert_eq!(reading.vacancy().unwrap().invite, None);
    assert_eq!(reading.view::<Sympathia>().await.unwrap().play.unwrap().secrets, []);
    offer(&table, 1, None).await.unwrap();
    assert_eq!(tables.open(table.id, None, spent.as_deref()).await.unwrap_err().code, "no-such-table");

    replace(&mut table, 2, "Newcomer").await;
    table.service.chat().say(table.id, &table.seats[0], "Welcome").await.unwrap();
    let seen = table.seen_by(2).await;
    assert!(seen.chat(0).await.unwrap().iter().map(|message| message.text.as_deref()).eq([Some("Welcome")]));
    assert_eq!((seen.note().await.unwrap(), seen.vacancy()), (String::new(), None));
    let old_message = TextRef::Chat { table: table.id, number: 1 };
    assert!(table.service.texts().reported_text(&table.seats[2], old_message).await.is_err());

    assert_eq!(table.view(2).await.secrets[0].hand, []);
    table.pass_turn().await;
    assert_eq!(table.view(2).await.secrets[0].hand.len(), 3);
    table.assert_sound().await;
}

async fn earlier_passages_keep_their_author(database: &Database) {
    let mut table = deserted(database).await;
    let farewell = table.last_passage().await;
    let earlier = replace(&mut table, 2, "Newcomer").await;
    assert_eq!(table.refused(2, correct(farewell, "Hello.")).await, "not-own-passage");

    // Another instance has nothing of it in memory.
    let service = open(database).await;
    let passage = TextRef::Event { table: table.id, number: farewell as u32 };
    assert_eq!(
        service.texts().reported_text(&table.seats[0], passage).await.unwrap().author,
        Some(earlier.id)
    );
    let seen = service.tables().open(table.id, Some(&earlier), None).await.unwrap();
    assert_eq!((seen.table().you, seen.chat(0).await.unwrap()), (None, vec![]));
    assert_eq!(service.notifications().unread(&earlier).await, Ok(0));

    let record = seen.record().await.unwrap();
    let stranger = member(&service, "Stranger").await;
    let imported =
        service.history().import(&stranger, record.clone().into(), i18n::Locale::En).await.unwrap();
    assert_eq!(imported[0].predecessors()[0].player.name, earlier.name);

    let name = async |service: &Service| {
        let seen = service.tables().open(table.id, Some(&table.seats[0]), None).await.unwrap();
        seen.predecessors().remove(0).player.name
    };
    assert_eq!(name(&table.service).await, earlier.name);
    service.accounts().delete(&earlier, PASSWORD).await.unwrap();
    assert_eq!(name(&table.service).await, "anonymous");
}

async fn only_the_host_opens_a_private_story_to_the_lobby(database: &Database) {
    let table = deserted(database).await;
    let listed = async || table.service.lists().vacancies(None, None).await.unwrap().len();
    assert_eq!(offer(&table, 0, Some(SeatOffer::Lobby)).await.unwrap_err().code, "not-host");
    offer(&table, 0, Some(SeatOffer::Link)).await.unwrap();
    assert_eq!(listed().await, 0);
    offer(&table, 3, Some(SeatOffer::Lobby)).await.unwrap();
    assert_eq!(listed().await, 1);

    let tables = table.service.tables();
    assert_eq!(
        tables.take_seat(table.id, &table.seats[1], None, Some(2)).await.unwrap_err().code,
        "seat-taken"
    );
    tables.take_seat(table.id, &table.seats[2], None, None).await.unwrap();
    assert_eq!((listed().await, table.seen_by(2).await.chat(0).await.unwrap().len()), (0, 1));
    assert!(tables.open(table.id, None, None).await.is_err());
}

async fn of_two_newcomers_at_once_one_gets_the_seat(database: &Database) {
    let table = deserted(database).await;
    offer(&table, 3, Some(SeatOffer::Lobby)).await.unwrap();
    let (tables, people) =
        (table.service.tables(), [member(&table.service, "One").await, member(&table.service, "Two").await]);
    let outcomes = join_all(people.iter().map(|person| tables.join(table.id, person, None))).await;
    assert_eq!(outcomes.iter().filter(|outcome| outcome.is_ok()).count(), 1);
    assert_eq!(table.seen_by(0).await.predecessors().len(), 1);
}

async fn a_newcomer_in_the_hosts_seat_is_not_the_host(database: &Database) {
    let mut table = Table::new(database, 4, StoryOptions::default()).await;
    table.play(3, Command::Leave).await;
    replace(&mut table, 3, "Newcomer").await;
    table.play(2, Command::Leave).await;
    assert_eq!(offer(&table, 3, Some(SeatOffer::Lobby)).await.unwrap_err().code, "not-host");
    offer(&table, 0, Some(SeatOffer::Lobby)).await.unwrap();
}

async fn a_newcomer_inherits_no_vote(database: &Database) {
    let mut table = Table::new(database, 4, StoryOptions::default()).await;
    table.service.tables().agree(table.id, &table.seats[2], Motion::CallOff).await.unwrap();
    table.play(2, Command::Leave).await;
    replace(&mut table, 2, "Newcomer").await;
    assert_eq!(table.seen_by(2).await.proposal(), None);
}

async fn a_story_called_off_by_all_awaits_nobody(database: &Database) {
    let table = Table::new(database, 3, StoryOptions::default()).await;
    for player in &table.seats {
        table.service.tables().agree(table.id, player, Motion::CallOff).await.unwrap();
    }
    let seen = table.seen_by(0).await;
    let story = seen.view::<Sympathia>().await.unwrap().play.unwrap();
    assert_eq!((story.position.stage, story.position.awaiting), (Step::Over, vec![]));
    assert!(story.may.iter().all(|may| !may.say));
    assert_eq!(seen.api_fields::<serde_json::Value>()["summary"]["awaiting"], serde_json::json!([]));
}

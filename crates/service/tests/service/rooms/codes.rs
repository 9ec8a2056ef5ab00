use std::time::Duration;

use protocol::tables::{GameKind, NewTable, Occupant};
use service::{Config, Service};
use testkit::{Database, on_both_databases};

use super::{Evening, code, guest, terms};
use crate::{config, member, open, visitor};

on_both_databases!(
    a_code_leads_to_its_room_until_it_expires,
    a_room_of_people_may_try_codes_but_a_guesser_is_stopped,
    a_nickname_follows_the_rules_for_names_and_shows_at_the_table,
    the_screens_key_opens_nothing_else,
);

async fn a_code_leads_to_its_room_until_it_expires(database: &Database) {
    let Evening { service, id, organiser, invite, .. } = Evening::gather(database, 0, terms(1, 4)).await;
    let (rooms, from) = (service.rooms(), visitor().address);
    let join_code = async || rooms.keys(id, &organiser).await.unwrap().join_code.unwrap().code;
    let first = join_code().await;
    let found = rooms.look_up(&format!(" {} {}", &first[..3], &first[3..]), None, from).await.unwrap();
    assert_eq!((found.id, found.invite, join_code().await), (id, Some(invite), first.clone()));

    service.config().clock.advance(Duration::from_hours(3));
    assert_eq!(code(rooms.look_up(&first, None, from).await), "no-such-code");
    assert_ne!(join_code().await, first);
}

async fn a_room_of_people_may_try_codes_but_a_guesser_is_stopped(database: &Database) {
    let service = Service::open(Config { rate_limits: true, ..config(database) }).await.unwrap();
    let guess = async || code(service.rooms().look_up("000000000", None, visitor().address).await);
    for _ in 0..300 {
        assert_eq!(guess().await, "no-such-code");
    }
    assert_eq!(guess().await, "too-often");
}

async fn a_nickname_follows_the_rules_for_names_and_shows_at_the_table(database: &Database) {
    let service = open(database).await;
    let (ada, rooms) = (member(&service, "Ada").await, service.rooms());
    let table = service.tables().create(&ada, NewTable::new(GameKind::Astralida, 3)).await.unwrap().id();
    let join_code = rooms.keys(table, &ada).await.unwrap().join_code.unwrap();
    let invite = rooms.look_up(&join_code.code, None, visitor().address).await.unwrap().invite;
    let enter =
        async |nickname| rooms.enter(table, &guest(&service).await, invite.as_deref(), Some(nickname)).await;
    for (nickname, expected) in
        [("ADA", "name-taken"), ("admin", "name-reserved"), ("=1+1", "name-characters")]
    {
        assert_eq!(code(enter(nickname).await), expected);
    }
    enter(" Zoë ").await.unwrap();
    enter("Zoë").await.unwrap();
    let mut players = service.tables().open(table, Some(&ada), None).await.unwrap().table().players;
    players.retain(|player| player.occupant == Occupant::Guest);
    players.sort_by_key(|player| player.slot);
    assert_eq!(Vec::from_iter(players.into_iter().map(|player| player.name)), ["Zoë", "Zoë 2"]);
    assert_eq!(code(enter("Late").await), "no-such-table");
}

async fn the_screens_key_opens_nothing_else(database: &Database) {
    let evening = Evening::start(database, 2, terms(1, 2)).await;
    let (service, id) = (&evening.service, evening.id);
    let screen = service.rooms().keys(id, &evening.organiser).await.unwrap().screen.unwrap();
    let key = screen.split('=').nth(1);
    assert!(service.rooms().screen(id, key).await.is_ok());
    assert!(service.rooms().screen(id, Some(&evening.invite)).await.is_err());
    assert_eq!(code(service.tournaments().get(id, None, key).await), "not-found");
    assert_eq!(code(service.rooms().enter(id, &guest(service).await, key, None).await), "not-found");
    assert_eq!(code(service.tables().open(evening.view().await.tables[0], None, key).await), "no-such-table");
}

use futures::TryStreamExt;
use protocol::{
    Viewer,
    tables::{GameKind, ListFilter, ListOrder, ListQuery, NewTable, TableId, TurnLimit},
};
use service::{GAMES_A_PAGE, Service, SettingsChange};
use testkit::{Database, on_both_databases};

use super::{DAY, Game, astralida, code, members};
use crate::open;

on_both_databases!(
    the_list_is_sorted_filtered_and_paged,
    later_puts_a_game_at_the_back_until_it_moves_on,
    a_game_shows_what_happened_since_its_player_looked,
    the_lobby_has_more_challenges_than_a_page_of_the_list,
    the_download_has_the_settings_of_a_table_that_was_left,
);

async fn listed(service: &Service, me: &Viewer, query: ListQuery) -> Vec<TableId> {
    service.lists().my_games(me, &query).await.unwrap().games.iter().map(|game| game.seen.id()).collect()
}

/// Each begins a minute after the last.
async fn game(service: &Service, people: [&Viewer; 2], turn_limit: TurnLimit, awaits_first: bool) -> Game {
    service.scheduler().skip_time(DAY / 1440).await.unwrap();
    let game =
        Game::start(service, &people.map(Clone::clone), NewTable { turn_limit, ..astralida(2, 24) }).await;
    if (game.seats[0] == *people[0]) != awaits_first {
        game.play_a_turn().await;
    }
    game
}

async fn the_list_is_sorted_filtered_and_paged(database: &Database) {
    let service = open(database).await;
    let [ada, boris, chloe, daria] = members(&service).await;
    let unlimited = game(&service, [&ada, &boris], TurnLimit::Unlimited, true).await.id;
    let day = game(&service, [&ada, &daria], TurnLimit::OneDay, true).await.id;
    let week = game(&service, [&ada, &chloe], TurnLimit::SevenDays, true).await.id;
    let theirs = game(&service, [&ada, &boris], TurnLimit::OneDay, false).await.id;
    let story = NewTable { challenge: vec!["Ada".into()], ..NewTable::new(GameKind::Sympathia, 3) };
    let challenge = service.tables().create(&chloe, story).await.unwrap().id();
    let named =
        SettingsChange { name: Some(" Вечный\n100% реванш "), ..SettingsChange::default() };
    assert_eq!(
        service.tables().set_own(week, &ada, named).await.unwrap().name.unwrap(),
        "Вечный 100% реванш"
    );
    assert_eq!(code(service.tables().set_own(week, &boris, named).await), "no-such-table");
    service.chat().say(theirs, &boris, "Thinking").await.unwrap();

    let all = ListQuery::default;
    let search = |text: &str| ListQuery { search: text.to_owned(), ..all() };
    for (query, expected) in [
        (all(), vec![day, week, unlimited, challenge, theirs]),
        (ListQuery { sort: ListOrder::Newest, ..all() }, vec![week, day, unlimited, challenge, theirs]),
        (
            ListQuery { sort: ListOrder::Activity, show: ListFilter::YourMove, ..all() },
            vec![week, day, unlimited],
        ),
        (
            ListQuery { sort: ListOrder::Name, show: ListFilter::YourMove, ..all() },
            vec![unlimited, week, day],
        ),
        (ListQuery { show: ListFilter::Waiting, ..all() }, vec![theirs]),
        (ListQuery { show: ListFilter::UnreadChat, ..all() }, vec![theirs]),
        (ListQuery { game: Some(GameKind::Sympathia), ..all() }, vec![challenge]),
        (search("ДАРЬ"), vec![day]),
        (search("ВЕЧНЫЙ"), vec![week]),
        (search("%"), vec![week]),
        (search("ada\0"), vec![]),
    ] {
        assert_eq!(listed(&service, &ada, query.clone()).await, expected, "{query:?}");
    }
    assert_eq!(listed(&service, &chloe, search("вечный")).await, []);

    for _ in 0..GAMES_A_PAGE {
        service.tables().create(&ada, astralida(2, 24)).await.unwrap();
    }
    let first = service.lists().my_games(&ada, &all()).await.unwrap();
    assert_eq!((first.games.len(), first.total, first.awaiting), (15, 20, 4));
    let rest = listed(&service, &ada, ListQuery { skip: GAMES_A_PAGE, ..all() }).await;
    assert!(rest.len() == 5 && first.games.iter().all(|game| !rest.contains(&game.seen.id())));
    let beyond =
        service.lists().my_games(&ada, &ListQuery { skip: 2 * GAMES_A_PAGE, ..all() }).await.unwrap();
    assert_eq!((beyond.games.len(), beyond.total), (0, 20));
}

async fn later_puts_a_game_at_the_back_until_it_moves_on(database: &Database) {
    let service = open(database).await;
    let [ada, boris] = members(&service).await;
    let urgent = game(&service, [&ada, &boris], TurnLimit::OneDay, true).await;
    let other = game(&service, [&ada, &boris], TurnLimit::SevenDays, true).await.id;
    let later = SettingsChange { later: Some(true), ..SettingsChange::default() };
    assert!(service.tables().set_own(urgent.id, &ada, later).await.unwrap().later);
    assert_eq!(listed(&service, &ada, ListQuery::default()).await, [other, urgent.id]);
    assert_eq!(service.lists().next_game(&ada, None).await, Ok(Some(other)));

    urgent.play_a_turn().await;
    urgent.play_a_turn().await;
    assert_eq!(service.lists().next_game(&ada, None).await, Ok(Some(urgent.id)));
    assert_eq!(service.lists().next_game(&ada, Some(urgent.id)).await, Ok(Some(other)));
}

async fn a_game_shows_what_happened_since_its_player_looked(database: &Database) {
    let service = open(database).await;
    let game = Game::start(&service, &members::<3>(&service).await, astralida(3, 24)).await;
    let shown = async || {
        service.lists().my_games(&game.seats[0], &ListQuery::default()).await.unwrap().games.remove(0)
    };
    service.notes().save_note(game.id, &game.seats[0], "Save for Venus").await.unwrap();
    game.play_a_turn().await;
    assert_eq!(shown().await.news, [""; 0]);
    game.play_a_turn().await;
    game.play_a_turn().await;
    let mine = shown().await;
    assert_eq!((mine.news.len(), mine.note.as_deref()), (2, Some("Save for Venus")));
    assert!(mine.news[1].starts_with(&format!("{} moved ", game.seats[2].name)), "{:?}", mine.news);

    game.seen_by(0).await.note_reading().await.unwrap();
    assert_eq!(shown().await.news, [""; 0]);
}

async fn the_lobby_has_more_challenges_than_a_page_of_the_list(database: &Database) {
    let service = open(database).await;
    let [ada, boris, chloe] = members(&service).await;
    game(&service, [&ada, &boris], TurnLimit::Unlimited, true).await;
    let mut challenges = Vec::new();
    for host in [&boris, &chloe].into_iter().cycle().take(GAMES_A_PAGE as usize + 1) {
        service.scheduler().skip_time(DAY / 24).await.unwrap();
        let terms = NewTable { challenge: vec!["Ada".into()], ..astralida(2, 24) };
        challenges.insert(0, service.tables().create(host, terms).await.unwrap().id());
    }
    let listed = service.lists().challenges(&ada).await.unwrap();
    assert_eq!(Vec::from_iter(listed.iter().map(|seen| seen.id())), challenges);
    assert!(service.lists().challenges(&boris).await.unwrap().is_empty());
}

async fn the_download_has_the_settings_of_a_table_that_was_left(database: &Database) {
    let service = open(database).await;
    let ([ada, boris], tables) = (members(&service).await, service.tables());
    let table = tables.create(&boris, astralida(3, 24)).await.unwrap().table();
    tables.join(table.id, &ada, table.invite.as_deref()).await.unwrap();
    tables
        .set_own(table.id, &ada, SettingsChange { name: Some("Maybe"), ..Default::default() })
        .await
        .unwrap();
    tables.leave(table.id, &ada).await.unwrap();

    let text: String = service.accounts().export(&ada).await.unwrap().try_collect().await.unwrap();
    let data: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(data["table_settings"][0]["name"], "Maybe");
}

use protocol::{
    Viewer,
    history::{Search, Tally, Verdict},
    tables::{BotLevel, GameKind, NewTable, TableId, TableKind},
};
use service::{PAGE_SIZE, Service, Visitor};
use testkit::{Database, on_both_databases};

use super::{DAY, Game, astralida, code, members};
use crate::{PASSWORD, open, visitor};

on_both_databases!(
    each_filter_finds_its_games_and_no_others,
    pages_neither_skip_nor_repeat_games_that_end_together,
    a_guest_who_signs_in_keeps_their_opponents,
    a_profile_counts_private_games_and_shows_none,
);

/// A game that the first of these people has lost by resigning.
pub async fn resigned(service: &Service, people: &[Viewer], new: NewTable) -> TableId {
    let game = Game::start(service, people, new).await;
    // A game counts only for those who have taken a turn.
    for _ in people {
        service.scheduler().attend_to_all_due().await.unwrap();
        game.play_a_turn().await;
    }
    service.scheduler().attend_to_all_due().await.unwrap();
    service.tables().resign(game.id, &people[0], None).await.unwrap().id()
}

async fn found(service: &Service, me: &Viewer, search: Search) -> Vec<TableId> {
    service.history().search(me, &search).await.unwrap().games.iter().map(|seen| seen.id()).collect()
}

fn against(opponent: &str) -> Search {
    Search { opponent: Some(opponent.into()), ..Search::default() }
}

async fn each_filter_finds_its_games_and_no_others(database: &Database) {
    let service = open(database).await;
    let [ada, boris, chloe] = members(&service).await;
    let at_home =
        NewTable { kind: TableKind::OneDevice, names: vec!["Я".into(), "Дед".into()], ..astralida(2, 6) };
    let mut ids = Vec::new();
    for (people, new) in [
        (vec![ada.clone(), boris.clone()], astralida(2, 6)),
        (vec![chloe.clone(), ada.clone()], astralida(2, 6)),
        (vec![ada.clone()], NewTable { bots: vec![BotLevel::Master], ..astralida(2, 6) }),
        (vec![ada.clone()], at_home),
    ] {
        ids.push(resigned(&service, &people, new).await);
        service.scheduler().skip_time(DAY).await.unwrap();
    }
    let [to_boris, over_chloe, to_master, at_home] = ids[..] else { unreachable!() };
    resigned(&service, &[boris.clone(), chloe], astralida(2, 6)).await;
    Game::start(&service, &[ada.clone(), boris], astralida(2, 6)).await;

    let any = Search::default;
    let days = |from: &str, to: &str| Search { from: Some(from.into()), to: Some(to.into()), ..any() };
    for (search, games) in [
        (any(), vec![at_home, to_master, over_chloe, to_boris]),
        (Search { game: Some(GameKind::Sympathia), ..any() }, vec![]),
        (Search { game: Some(GameKind::Astralida), ..against(" BORIS ") }, vec![to_boris]),
        (against("Chloe\u{301}"), vec![over_chloe]),
        (against("ORI"), vec![to_boris]),
        (against("ё"), vec![at_home, to_master]),
        (against("(bot)"), vec![to_master]),
        (against("%"), vec![]),
        (against("Master"), vec![to_master]),
        (against("Master (bot)"), vec![to_master]),
        (against("мастер"), vec![to_master]),
        (against("Maître (robot)"), vec![to_master]),
        (against("Новичок"), vec![]),
        (against("дед"), vec![at_home]),
        (against("' OR 1=1 --\0"), vec![]),
        (Search { result: Some(Verdict::Won), ..any() }, vec![over_chloe]),
        (Search { result: Some(Verdict::Lost), ..any() }, vec![to_master, to_boris]),
        (Search { result: Some(Verdict::Won), ..against("Boris") }, vec![]),
        (days("2030-01-02", "2030-01-03"), vec![to_master, over_chloe]),
        (days("", "2030-01-01"), vec![to_boris]),
    ] {
        assert_eq!(found(&service, &ada, search.clone()).await, games, "{search:?}");
    }

    let mut by_planet = Vec::new();
    for planet in rules::zodiac::Planet::ALL {
        for id in found(&service, &ada, Search { planet: Some(planet), ..any() }).await {
            let players = service.tables().open(id, Some(&ada), None).await.unwrap().table().players;
            let own = players.into_iter().find(|player| player.yours).unwrap();
            assert_eq!(own.standing.unwrap().role.as_deref(), Some(planet.id()));
            by_planet.push(id);
        }
    }
    assert_eq!(by_planet.len(), 3);
    assert_eq!(code(service.history().search(&ada, &days("1/2/2030", "")).await), "bad-day");
    assert_eq!(
        code(service.history().search(&ada, &days("2030-01-02", "2030-01-01")).await),
        "days-reversed"
    );
}

async fn pages_neither_skip_nor_repeat_games_that_end_together(database: &Database) {
    let service = open(database).await;
    let people = members::<2>(&service).await;
    let mut ids = Vec::new();
    for _ in 0..2 * PAGE_SIZE {
        ids.push(resigned(&service, &people, astralida(2, 6)).await);
    }
    ids.sort_by(|a, b| b.cmp(a));
    for search in [Search::default(), against("Boris")] {
        let first = service.history().search(&people[0], &search).await.unwrap();
        let second =
            service.history().search(&people[0], &Search { after: first.next, ..search }).await.unwrap();
        assert_eq!(Vec::from_iter(first.games.iter().chain(&second.games).map(|seen| seen.id())), ids);
        assert_eq!(second.next, None);
    }
}

async fn a_guest_who_signs_in_keeps_their_opponents(database: &Database) {
    let service = open(database).await;
    let [ada, boris] = members(&service).await;
    let guest = service.accounts().admit_guest(&visitor()).await.unwrap().viewer;
    let id = resigned(&service, &[guest.clone(), boris.clone()], astralida(2, 6)).await;
    resigned(&service, &[guest.clone(), ada.clone()], astralida(2, 6)).await;

    service.accounts().sign_in(&Visitor { viewer: Some(guest), ..visitor() }, "Ada", PASSWORD).await.unwrap();
    assert_eq!(found(&service, &ada, against("Boris")).await, [id]);
    assert_eq!(found(&service, &boris, against("Ada")).await, [id]);
    assert_eq!(found(&service, &ada, against("Ada")).await, []);
}

async fn a_profile_counts_private_games_and_shows_none(database: &Database) {
    let service = open(database).await;
    let [ada, boris, chloe] = members(&service).await;
    let private = resigned(&service, &[boris.clone(), ada.clone()], astralida(2, 6)).await;
    service.scheduler().skip_time(DAY).await.unwrap();
    let public =
        resigned(&service, &[ada.clone(), boris.clone()], NewTable { public: true, ..astralida(2, 6) }).await;
    let practice = NewTable { kind: TableKind::Practice, bots: vec![BotLevel::Novice], ..astralida(2, 6) };
    resigned(&service, &[ada], practice).await;

    let history = service.history();
    let profile = history.profile("ADA").await.unwrap();
    let sum = |count: fn(&Tally) -> u32| profile.results.iter().map(count).sum::<u32>();
    assert_eq!((profile.name.as_str(), sum(|it| it.played), sum(|it| it.won)), ("Ada", 2, 1));
    for (viewer, games) in
        [(None, vec![public]), (Some(&chloe), vec![public]), (Some(&boris), vec![public, private])]
    {
        let shown = history.recent_games("Ada", viewer).await.unwrap();
        assert_eq!(Vec::from_iter(shown.iter().map(|seen| seen.id())), games);
    }
    assert_eq!(code(history.profile("Nobody").await), "no-such-player");
}

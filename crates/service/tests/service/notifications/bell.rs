//! After any commands, "your turn" is unread for exactly those whom a table awaits, and `check` finds no fault.

use std::time::Duration;

use protocol::{
    Viewer,
    notifications::NoticeKind,
    sympathia::{StepCommand, StoryOptions},
    tables::{GameKind, GameOptions, NewTable, Status, TableId, TableView},
};
use rules::{
    dice::{Draws, Seed},
    sympathia::{Command, Ground, Narrator, Side, Step},
};
use service::{
    SeenTable, Service,
    games::{SeenAstralida, Sympathia},
};
use testkit::{Database, on_both_databases};

use crate::{member, open};

on_both_databases!(the_inbox_the_bell_and_the_table_agree_after_any_commands);

const SEATS: usize = 5;

async fn the_inbox_the_bell_and_the_table_agree_after_any_commands(database: &Database) {
    let service = open(database).await;
    let mut people = Vec::new();
    for number in 0..SEATS {
        people.push(member(&service, &format!("Player{number}")).await);
    }
    let story = |narrator| NewTable {
        options: GameOptions::of(&StoryOptions { narrator, ..StoryOptions::default() }),
        ..NewTable::new(GameKind::Sympathia, SEATS as u8)
    };
    let games =
        [NewTable::new(GameKind::Astralida, SEATS as u8), story(Narrator::Seated), story(Narrator::Rotating)];
    let mut draws = Seed::new([7; 32]).draws("bell", 0, 0);
    for new in games {
        let TableView { id, invite, .. } = service.tables().create(&people[0], new).await.unwrap().table();
        for guest in &people[1..] {
            service.tables().join(id, guest, invite.as_deref()).await.unwrap();
        }
        let mut accepted = 0;
        for _ in 0..90 {
            accepted += usize::from(act(&service, id, &people, &mut draws).await.is_ok());
            for person in &people {
                assert_agreement(&service, id, person).await;
            }
            let verdicts = service.checker().check(None).await.unwrap();
            assert!(verdicts.iter().all(|(_, fault)| fault.is_none()), "{verdicts:?}");
        }
        assert!(accepted > 30, "only {accepted} commands were accepted");
    }
}

async fn assert_agreement(service: &Service, id: TableId, me: &Viewer) {
    let table = service.tables().open(id, Some(me), None).await.unwrap().table();
    let inbox = service.notifications().inbox(me).await.unwrap();
    let turns =
        inbox.iter().filter(|news| matches!(news.kind, NoticeKind::YourTurn | NoticeKind::DeadlineNear));
    let unread = Vec::from_iter(turns.filter(|news| news.table == Some(id)).map(|news| news.unread));
    assert_eq!(unread, Vec::from_iter(table.awaits_you().then_some(true)), "{table:?}");
    let bell = service.notifications().unread(me).await.unwrap();
    assert_eq!(bell as usize, inbox.iter().filter(|news| news.unread).count());
}

/// Somebody does something, most often a move. It may be refused.
async fn act(service: &Service, id: TableId, people: &[Viewer], draws: &mut Draws) -> service::Result<()> {
    let (tables, anybody) = (service.tables(), &people[pick(draws, SEATS)]);
    let table = tables.open(id, Some(anybody), None).await?.table();
    if table.status == Status::Over {
        return service.chat().say(id, anybody, "Well played").await;
    }
    let awaited = table.awaiting[pick(draws, table.awaiting.len())];
    let mover = people.iter().find(|person| person.name == table.players[awaited].name).unwrap();
    match draws.below(40) {
        0 => tables.resign(id, anybody, None).await.map(drop),
        1..=4 => tables.give_time(id, anybody, awaited).await.map(drop),
        5..=7 => service.scheduler().skip_time(Duration::from_hours(50)).await,
        8..=9 => service.chat().say(id, anybody, "Hello").await,
        10..=11 => service.notifications().mark_all_read(anybody).await,
        12..=13 => service.notifications().visited(anybody, id).await,
        14 => service.holidays().take_holiday(anybody, 1).await.map(drop),
        _ => take_turn(service, &tables.open(id, Some(mover), None).await?, mover, draws).await,
    }
}

async fn take_turn(
    service: &Service,
    seen: &SeenTable,
    me: &Viewer,
    draws: &mut Draws,
) -> service::Result<()> {
    let table = seen.table();
    if table.game == GameKind::Astralida {
        let turns = seen.legal_turns();
        return service
            .astralida()
            .play(table.id, me, table.version, turns[pick(draws, turns.len())])
            .await
            .map(drop);
    }
    let view = seen.view::<Sympathia>().await?.play.unwrap();
    let (text, aim, stake) = ("Words.".to_owned(), "a debt".to_owned(), vec![Ground::Moon.into()]);
    let command = match view.position.stage {
        Step::Cast => Command::Choose { ready: table.you.unwrap() },
        Step::Tell => {
            Command::Tell { text, aim, stake, against: Some(pick(draws, SEATS)), reply: draws.below(2) == 0 }
        }
        Step::Answer => Command::Answer { text, aim, stake, side: Some(Side::For) },
        Step::Reply => Command::Reply { text, aim: String::new(), stake: None },
        Step::Rule => Command::Rule { strikes: Vec::new(), aspect: String::new(), text },
        _ => Command::Narrate { text },
    };
    service
        .tables()
        .command::<Sympathia>(table.id, me, None, StepCommand { step: view.step, command })
        .await
        .map(drop)
}

fn pick(draws: &mut Draws, among: usize) -> usize {
    draws.below(among as u32) as usize
}

//! A story against the site's rivals.

use i18n::Locale;
use protocol::{
    sympathia::StoryOptions,
    tables::{GameKind, NewTable, Status, TableKind},
};
use rules::{
    sympathia::{Character, Command, Entry, Ground, Narrator, Step},
    zodiac::Sign,
};
use testkit::{Database, on_both_databases};

use super::{Table, answer, story, tell};
use crate::{member, open};

on_both_databases!(
    only_the_player_is_ever_awaited_and_omens_name_the_characters,
    the_lesson_gives_the_first_aspect,
    a_story_alone_takes_three_or_four_seats_and_no_company,
);

fn alone(seats: u8, options: &StoryOptions) -> NewTable {
    NewTable { kind: TableKind::Solo, ..story(seats, options) }
}

async fn begin(database: &Database, seats: u8, options: StoryOptions) -> Table {
    let service = open(database).await;
    let me = member(&service, "Ada").await;
    assert_eq!(service.stories().needs_lesson(&me).await, Ok(true));
    let id = service.tables().create(&me, alone(seats, &options)).await.unwrap().id();
    assert_eq!(service.stories().needs_lesson(&me).await, Ok(false));
    let table = Table { service, id, seats: vec![me] };
    let character =
        Character::new("Ysolde".into(), ["a", "b", "c"].map(String::from), Sign::Leo, "To win".into());
    table.play(0, Command::Create { character }).await;
    table
}

async fn only_the_player_is_ever_awaited_and_omens_name_the_characters(database: &Database) {
    let table =
        begin(database, 4, StoryOptions { language: Some(Locale::Ru), ..StoryOptions::default() }).await;
    let mut view = table.view(0).await;
    while view.position.stage != Step::Over {
        assert_eq!((&view.position.awaiting[..], view.secrets.len()), (&[0][..], 1));
        table.play(0, if view.position.stage == Step::Tell { Command::Pass } else { answer() }).await;
        view = table.view(0).await;
    }
    assert_eq!(table.seen_by(0).await.table().status, Status::Over);

    let name = |seat| &view.chronicle.character(seat).unwrap().name;
    for passage in view.chronicle.passages().filter(|passage| passage.omen.is_some()) {
        assert!(
            passage.text.contains(name(passage.seat)) && passage.text.contains(['а', 'о']),
            "{passage:?}"
        );
    }
    assert!(view.chronicle.passages().any(|passage| passage.entry == Entry::Oracle && passage.seat == 0));
    assert_eq!(
        open(database).await.tables().rematch(table.id, &table.seats[0]).await.unwrap().table().players[3]
            .name,
        "rival 3"
    );
    table.assert_sound().await;
}

async fn the_lesson_gives_the_first_aspect(database: &Database) {
    let table = begin(database, 3, StoryOptions { lesson: true, ..StoryOptions::default() }).await;
    table.play(0, tell(1, &[Ground::Moon])).await;
    let view = table.view(0).await;
    assert_eq!(view.chronicle.holds[0].phrase.as_deref(), Some("a debt"));
}

async fn a_story_alone_takes_three_or_four_seats_and_no_company(database: &Database) {
    let service = open(database).await;
    let (me, usual) = (member(&service, "Ada").await, StoryOptions::default());
    for (new, code) in [
        (alone(2, &usual), "bad-seats"),
        (alone(5, &usual), "bad-seats"),
        (NewTable { challenge: vec!["Ada".into()], ..alone(3, &usual) }, "solo-has-company"),
        (story(3, &StoryOptions { narrator: Narrator::Oracle, ..usual.clone() }), "only-alone"),
        (NewTable { kind: TableKind::Solo, ..NewTable::new(GameKind::Astralida, 3) }, "no-rivals"),
    ] {
        assert_eq!(service.tables().create(&me, new).await.unwrap_err().code, code);
    }
}

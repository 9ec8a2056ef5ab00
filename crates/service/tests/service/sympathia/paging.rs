//! Reading a few turns of a long story.

use protocol::{
    sympathia::{StoryOptions, StoryView},
    tables::{Seat, TextRef},
};
use rules::sympathia::{Claim, Command, Ground};
use service::stories::{Selection, Turns};
use sqlx::{AnyConnection, Connection};
use testkit::{Database, on_both_databases};

use super::Table;

on_both_databases!(
    any_turns_read_as_they_do_in_the_whole_story,
    only_the_turns_shown_and_the_words_that_they_quote_are_read,
    a_text_that_is_hidden_later_leaves_the_pages_that_quote_it,
    an_old_aspect_in_a_sealed_stake_is_worded_only_for_its_owner,
);

impl Table {
    /// Two characters and a Narrator.
    pub(super) async fn of_three(database: &Database) -> Self {
        Self::new(database, 3, StoryOptions::default()).await
    }

    /// Each of these turns gains its actor an aspect on the world.
    async fn play_turns(&self, turns: std::ops::RangeInclusive<u32>) {
        for turn in turns {
            let actor = ((turn - 1) % 2) as Seat;
            let mut step = self.play(actor, triumph(turn, &[])).await.api_fields::<serde_json::Value>();
            for (seat, command) in [(1 - actor, Command::StandAside), (2, ruling())] {
                let number = step["step"].as_u64();
                step = self
                    .send(seat, number.unwrap() as u32, command)
                    .await
                    .unwrap()
                    .api_fields::<serde_json::Value>();
            }
        }
    }

    async fn excerpt(&self, seat: Seat, turns: Turns) -> service::Result<StoryView> {
        let selection = Selection { seat: Some(seat), turns, aspects_per_holder: 2 };
        let excerpt = self.service.stories().excerpt(&self.seen_by(seat).await, selection).await?;
        Ok(excerpt.view.play.unwrap())
    }
}

fn triumph(turn: u32, more: &[Ground]) -> Command {
    let traits = (0..3).map(|index| Ground::Trait { index });
    let grounds = [Ground::Planet, Ground::Moon, Ground::Sign].into_iter().chain(traits).chain(more.to_vec());
    let (text, aim) = (format!("Telling {turn}."), format!("aim {turn}"));
    Command::Tell { text, against: None, aim, stake: grounds.map(Claim::from).collect(), reply: false }
}

fn ruling() -> Command {
    Command::Rule { strikes: Vec::new(), aspect: String::new(), text: String::new() }
}

fn phrases(view: &StoryView) -> Vec<&str> {
    view.chronicle.holds.iter().filter_map(|hold| hold.phrase.as_deref()).collect()
}

async fn any_turns_read_as_they_do_in_the_whole_story(database: &Database) {
    let table = Table::of_three(database).await;
    // The story is read as it grows, so that its bookmarks are made in several goes.
    for played in [1..=9, 10..=10, 11..=34] {
        let now = played.end() + 1;
        table.play_turns(played).await;
        let whole = table.view(0).await;
        for first in (1..=now).rev() {
            let (part, last) =
                (table.excerpt(0, Turns::Numbered(first..=first + 2)).await, now.min(first + 2));
            let StoryView { chronicle, position, secrets, .. } = part.unwrap();
            assert_eq!(chronicle.scenes, whole.chronicle.scenes[first as usize - 1..last as usize]);
            assert!(chronicle.holds.iter().all(|hold| whole.chronicle.holds.contains(hold)));
            assert_eq!(chronicle.characters, whole.chronicle.characters);
            assert_eq!((&position, &secrets), (&whole.position, &whole.secrets));
        }
        for beyond in [0, now + 1, u32::MAX] {
            assert_eq!(
                table.excerpt(0, Turns::Numbered(beyond..=beyond)).await.unwrap_err().code,
                "not-found"
            );
        }
    }
    let latest = table.excerpt(0, Turns::Latest(1)).await.unwrap();
    assert_eq!(phrases(&latest), ["aim 31", "aim 32", "aim 33", "aim 34"]);
}

async fn only_the_turns_shown_and_the_words_that_they_quote_are_read(database: &Database) {
    let table = Table::of_three(database).await;
    table.play_turns(1..=32).await;
    let read = async || {
        let latest = table.excerpt(0, Turns::Latest(3)).await.unwrap();
        (table.excerpt(0, Turns::Numbered(1..=10)).await.unwrap(), latest)
    };
    let before = read().await;

    let scenes = table.view(0).await.chronicle.scenes;
    let mut connection = AnyConnection::connect(database.url()).await.unwrap();
    sqlx::query("UPDATE events SET body = 'unreadable' WHERE number BETWEEN $1 AND $2")
        .bind(scenes[10].passages[0].event as i64)
        .bind(scenes[27].passages[2].event as i64)
        .execute(&mut connection)
        .await
        .unwrap();
    assert_eq!(read().await, before);
    assert_eq!(table.excerpt(0, Turns::Numbered(15..=15)).await.unwrap_err().code, "internal");
}

async fn a_text_that_is_hidden_later_leaves_the_pages_that_quote_it(database: &Database) {
    let table = Table::of_three(database).await;
    table.play_turns(1..=10).await;
    let view = table.excerpt(0, Turns::Latest(1)).await.unwrap();
    assert_eq!(phrases(&view), ["aim 7", "aim 8", "aim 9", "aim 10"]);

    let number = view.chronicle.holds[0].event.unwrap() as u32;
    table.service.texts().hide_text(TextRef::Event { table: table.id, number }).await.unwrap();
    let view = table.excerpt(0, Turns::Latest(1)).await.unwrap();
    assert_eq!(phrases(&view), ["[…]", "aim 8", "aim 9", "aim 10"]);
}

async fn an_old_aspect_in_a_sealed_stake_is_worded_only_for_its_owner(database: &Database) {
    let table = Table::of_three(database).await;
    table.play_turns(1..=12).await;
    table.play(0, triumph(13, &[Ground::Sacrifice { aspect: 1 }])).await;
    let knows =
        async |seat| phrases(&table.excerpt(seat, Turns::Latest(1)).await.unwrap()).contains(&"aim 1");
    assert!(knows(0).await && !knows(1).await);

    table.play(1, Command::StandAside).await;
    assert!(knows(1).await);
}

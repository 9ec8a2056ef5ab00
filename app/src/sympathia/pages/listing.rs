//! A story before it starts, and in lists of tables.

use account::pages::report::report_premise_link;
use protocol::{
    sympathia::StoryOptions,
    tables::{GameOptions, Player, TableView},
};
use rules::sympathia::Narrator;
use ui::prelude::*;

use super::{
    book::{isolated, ready_premise},
    prose::Prose,
};
use crate::sympathia::emphasis::spans;

/// The title and the text.
fn premise(options: &StoryOptions) -> (&str, &str) {
    let ready = || ready_premise(options).map(|premise| (premise.title.as_str(), premise.text.as_str()));
    options.title.as_deref().zip(options.text.as_deref()).or_else(ready).unwrap_or_default()
}

pub fn title(table: &TableView) -> String {
    isolated(premise(&table.options.read().unwrap_or_default()).0)
}

pub fn without_emphasis(text: &str) -> String {
    spans(text).iter().map(|span| span.text).collect()
}

/// The start of the premise, as plain text.
pub fn first_lines(table: &TableView) -> String {
    const LENGTH: usize = 220;
    let options = table.options.read().unwrap_or_default();
    let text = String::from_iter(premise(&options).1.chars().take(2 * LENGTH));
    let plain = without_emphasis(&text);
    let mut lines = String::new();
    for word in plain.split_whitespace() {
        if lines.chars().count() + word.chars().count() > LENGTH {
            return lines.trim_end().to_owned() + "…";
        }
        lines.extend([word, " "]);
    }
    lines.trim_end().to_owned()
}

/// How a finished story went for a player. It has winners, but no places.
pub fn result(table: &TableView, player: &Player) -> String {
    let won = |player: &Player| player.standing.as_ref().is_some_and(|standing| standing.won);
    let role = player.standing.as_ref().and_then(|standing| standing.role.as_deref());
    match role {
        _ if won(player) => t!("history-won"),
        _ if player.left => t!("story-result-left"),
        Some("narrator") => t!("history-narrated"),
        _ if table.players.iter().any(won) => t!("story-result-played"),
        _ => t!("story-result-no-winner"),
    }
}

pub fn terms(options: &GameOptions) -> Vec<String> {
    let options: StoryOptions = options.read().unwrap_or_default();
    let terms = [
        Some(isolated(premise(&options).0)),
        options.language.map(|language| language.own_name().to_owned()),
        (options.narrator == Narrator::Rotating).then(|| t!("story-narrator-kind", kind = "rotating")),
        options.aspects_to_win.map(|count| t!("story-terms-aspects", count = count)),
    ];
    terms.into_iter().flatten().collect()
}

pub fn about(table: &TableView) -> AnyView {
    let options: StoryOptions = table.options.read().unwrap_or_default();
    let (title, text) = premise(&options);
    let narrator = match options.narrator {
        Narrator::Seated if options.host_narrates => "host",
        Narrator::Seated => "guest",
        Narrator::Rotating | Narrator::Oracle => "rotating",
    };
    view! {
        <article class="book">
            <h2 class="book-title" dir="auto">{title.to_owned()}</h2>
            <div class="prologue"><Prose text/></div>
            {report_premise_link(table)}
            <p class="stage-note">{t!("story-who-narrates", kind = narrator)}</p>
        </article>
    }
}

//! What the desk's forms post, and the command that it means.

use std::collections::BTreeMap;

use leptos::prelude::*;
use protocol::{
    AppError, refusal,
    sympathia::{Keepsake, StepCommand},
    tables::{Seat, TableId},
};
use rules::{
    sympathia::{Character, Claim, Colour, Command, Emblem, Ground, Refusal, Side, Strike},
    zodiac::Sign,
};
use serde::{Deserialize, Serialize};
use service::games::Sympathia;
use ui::request::{redirect, service, signed_in};

use crate::sympathia::pages::notebook;

/// What a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Cast,
    Tell,
    Pass,
    Answer,
    StandAside,
    Reply,
    Restake,
    Rule,
    Narrate,
    Epilogue,
    Abstain,
    TakePart,
    Say,
    Conclude,
    PlayOn,
}

impl Task {
    /// The name under which it is posted.
    pub fn name(self) -> String {
        serde_json::from_value(serde_json::json!(self)).unwrap_or_default()
    }
}

/// The fields of every form. Each form has only some of them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    seat: Seat,
    step: u32,
    /// None asks only to see the form again, with its result.
    task: Option<Task>,
    text: String,
    title: String,
    aim: String,
    /// A seat, or anything else for nobody.
    against: String,
    side: Option<Side>,
    reply: bool,
    claims: BTreeMap<String, Picked>,
    strikes: BTreeMap<String, Struck>,
    /// A ready character's place, one from the notebook, or anything else for one's own.
    ready: String,
    name: String,
    traits: BTreeMap<String, String>,
    sign: Option<Sign>,
    objective: String,
    description: String,
    emblem: Option<Emblem>,
    colour: Option<Colour>,
    /// Puts the character into the notebook too.
    keep: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Picked {
    /// As [`ground_value`] writes it. Absent unless the box is ticked.
    ground: Option<String>,
    /// The aspect that a card invokes, or empty for its face.
    invokes: String,
    reason: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Struck {
    struck: bool,
    seat: Seat,
    claim: usize,
    reason: String,
}

#[server(prefix = "/action", endpoint = "play-story")]
pub async fn play_story(table: TableId, entry: Entry) -> Result<(), AppError> {
    let me = signed_in()?;
    let Some(task) = entry.task else { return Ok(()) };
    let (seat, step) = (entry.seat, entry.step);
    let (keeps, kept) = (entry.keep, notebook::chosen(&entry.ready).await?);
    let command = match (kept, task) {
        (Some(Keepsake::Character(character)), Task::Cast) => Command::Create { character },
        _ => entry.command(task)?,
    };
    if let (Command::Create { character }, true) = (&command, keeps) {
        service().notebook().keep(&me, Keepsake::Character(character.clone())).await?;
    }
    let seen = service()
        .tables()
        .command::<Sympathia>(table, &me, Some(seat), StepCommand { step, command })
        .await?;
    // The move stands even if this fails.
    _ = seen.note_reading().await;
    redirect(&format!("{}#now", table.path()));
    Ok(())
}

impl Entry {
    pub fn character(self) -> Result<Character, AppError> {
        let Self { name, objective, description, emblem, colour, .. } = self;
        let traits = Vec::from_iter(self.traits.into_values()).try_into().ok();
        let (traits, sign) = traits.zip(self.sign).ok_or(Refusal::CharacterIncomplete)?;
        Ok(Character { name, traits, sign, objective, description, emblem, colour })
    }

    fn command(self, task: Task) -> Result<Command, AppError> {
        let stake = self.claims.values().cloned().filter_map(Picked::claim).collect::<Result<Vec<_>, _>>()?;
        let (text, aim) = (self.text.clone(), self.aim.clone());
        Ok(match task {
            Task::Cast => match self.ready.parse() {
                Ok(ready) => Command::Choose { ready },
                Err(_) => Command::Create { character: self.character()? },
            },
            Task::Tell => {
                Command::Tell { text, against: self.against.parse().ok(), aim, stake, reply: self.reply }
            }
            Task::Pass => Command::Pass,
            Task::Answer => Command::Answer { text, side: self.side, aim, stake },
            Task::StandAside => Command::StandAside,
            Task::Reply => Command::Reply { text, aim, stake: Some(stake) },
            Task::Restake => Command::Restake { stake },
            Task::Rule => {
                let struck = self.strikes.into_values().filter(|strike| strike.struck);
                let strikes = struck.map(|Struck { seat, claim, reason, .. }| Strike { seat, claim, reason });
                Command::Rule { strikes: strikes.collect(), aspect: aim, text }
            }
            Task::Narrate => Command::Narrate { text },
            Task::Epilogue => Command::Epilogue { text },
            Task::Say => Command::Say { text, title: self.title },
            Task::Conclude | Task::PlayOn => Command::Conclude { on: task == Task::Conclude },
            Task::Abstain | Task::TakePart => Command::Abstain { on: task == Task::Abstain },
        })
    }
}

/// The value of a claim's box. A card has one box, whatever it is spent for.
pub fn ground_value(ground: Ground) -> String {
    match ground {
        Ground::Planet => "planet".to_owned(),
        Ground::Moon => "moon".to_owned(),
        Ground::Sign => "sign".to_owned(),
        Ground::Trait { index } => format!("trait:{index}"),
        Ground::Face { card } | Ground::Invocation { card, .. } => format!("card:{card}"),
        Ground::Sacrifice { aspect } => format!("sacrifice:{aspect}"),
    }
}

impl Picked {
    fn claim(self) -> Option<Result<Claim, AppError>> {
        let ground = self.read_ground(self.ground.as_deref()?).ok_or_else(|| refusal!(Invalid, "bad-claim"));
        Some(ground.map(|ground| Claim { ground, reason: self.reason }))
    }

    fn read_ground(&self, value: &str) -> Option<Ground> {
        Some(match value.split_once(':').unwrap_or((value, "")) {
            ("planet", _) => Ground::Planet,
            ("moon", _) => Ground::Moon,
            ("sign", _) => Ground::Sign,
            ("trait", index) => Ground::Trait { index: index.parse().ok()? },
            ("card", card) if self.invokes.is_empty() => Ground::Face { card: card.parse().ok()? },
            ("card", card) => {
                Ground::Invocation { card: card.parse().ok()?, aspect: self.invokes.parse().ok()? }
            }
            ("sacrifice", aspect) => Ground::Sacrifice { aspect: aspect.parse().ok()? },
            _ => return None,
        })
    }
}

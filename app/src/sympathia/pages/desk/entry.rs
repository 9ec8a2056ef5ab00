//! What the desk's forms post, and the command that it means.

use std::collections::BTreeMap;

use leptos::prelude::*;
use protocol::{
    AppError, refusal,
    sympathia::StepCommand,
    tables::{Seat, TableId},
};
use rules::{
    sympathia::{Character, Claim, Command, Ground, Refusal, Side, Strike},
    zodiac::Sign,
};
use serde::{Deserialize, Serialize};
use service::games::Sympathia;

use crate::ui::request::{redirect, service, signed_in};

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
    aim: String,
    /// A seat, or anything else for nobody.
    against: String,
    side: Option<Side>,
    reply: bool,
    claims: BTreeMap<String, Picked>,
    strikes: BTreeMap<String, Struck>,
    /// A ready character's place, or anything else for one's own.
    ready: String,
    name: String,
    traits: BTreeMap<String, String>,
    sign: Option<Sign>,
    objective: String,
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
    let command = StepCommand { step, command: entry.command(task)? };
    service().tables().command::<Sympathia>(table, &me, Some(seat), command).await?;
    redirect(&format!("{}#now", table.path()));
    Ok(())
}

impl Entry {
    fn command(self, task: Task) -> Result<Command, AppError> {
        let stake = self.claims.into_values().filter_map(Picked::claim).collect::<Result<Vec<_>, _>>()?;
        let Self { text, aim, name, objective, .. } = self;
        Ok(match task {
            Task::Cast => match self.ready.parse() {
                Ok(ready) => Command::Choose { ready },
                Err(_) => {
                    let traits = Vec::from_iter(self.traits.into_values()).try_into().ok();
                    let (traits, sign) = traits.zip(self.sign).ok_or(Refusal::CharacterIncomplete)?;
                    Command::Create { character: Character { name, traits, sign, objective } }
                }
            },
            Task::Tell => {
                Command::Tell { text, against: self.against.parse().ok(), aim, stake, reply: self.reply }
            }
            Task::Pass => Command::Pass,
            Task::Answer => Command::Answer { text, side: self.side, aim, stake },
            Task::StandAside => Command::StandAside,
            Task::Reply => Command::Reply { text, stake: Some(stake) },
            Task::Restake => Command::Restake { stake },
            Task::Rule => {
                let struck = self.strikes.into_values().filter(|strike| strike.struck);
                let strikes = struck.map(|Struck { seat, claim, reason, .. }| Strike { seat, claim, reason });
                Command::Rule { strikes: strikes.collect(), aspect: aim, text }
            }
            Task::Narrate => Command::Narrate { text },
            Task::Epilogue => Command::Epilogue { text },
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

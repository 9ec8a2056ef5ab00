//! A story brought in from its record, to be read.

use protocol::{
    sympathia::StoryOptions,
    tables::{GameKind, GameOptions},
};
use rules::sympathia::{Record, Setup};

use super::{Sympathia, rivals::Oracle};
use crate::games::{Imported, Progress};

impl Sympathia {
    pub(crate) fn imported(record: &Record) -> Imported {
        let Setup { options, premise, .. } = record.story().setup();
        let options = StoryOptions {
            title: Some(premise.title.clone()),
            text: Some(premise.text.clone()),
            narrator: options.narrator,
            aspects_to_win: Some(options.aspects_to_win),
            first_day: Some(options.first_day.to_string()),
            days_per_turn: options.days_per_turn,
            ..StoryOptions::default()
        };
        let game = Self {
            story: record.story().clone(),
            imported_seed: record.seed(),
            oracle: Oracle::of(&options),
        };
        let progress = Progress::opening(game, &Vec::from_iter(record.events().cloned()));
        Imported { game: GameKind::Sympathia, options: GameOptions::of(&options), progress }
    }
}

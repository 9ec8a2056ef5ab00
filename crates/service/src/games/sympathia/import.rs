//! A story brought in from its record, to be read.

use protocol::{
    Viewer,
    sympathia::StoryOptions,
    tables::{GameKind, GameOptions, TableId, TableKind},
};
use rules::{
    record::Played,
    sympathia::{Record, Setup},
};

use super::Sympathia;
use crate::{
    Result, SeenTable, Tables,
    games::Progress,
    tables::{Resumed, ResumedPlayer},
};

impl Tables<'_> {
    pub(crate) async fn import_story(
        &self,
        me: &Viewer,
        id: TableId,
        record: &Record,
        played: Option<Played>,
    ) -> Result<SeenTable> {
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
        let game = Sympathia { story: record.story().clone(), imported_seed: record.seed() };
        let resumed = Resumed {
            id,
            game: GameKind::Sympathia,
            options: GameOptions::of(&options),
            kind: TableKind::Imported,
            players: record.names().map(|name| ResumedPlayer::Named(name.to_owned())).collect(),
            seed: self.service.config.seeds.draw(),
            played,
            progress: Progress::opening(game, &Vec::from_iter(record.events().cloned())),
        };
        self.resume(me, resumed).await
    }
}

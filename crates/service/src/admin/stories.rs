//! Where a story keeps the words that can be reported. Astralida has none.

use protocol::{
    sympathia::StoryOptions,
    tables::{GameKind, GameOptions, Seat},
};
use rules::sympathia::{Command, Event};
use serde_json::Value;

use crate::{
    Result,
    games::{from_stored, rules_of, to_json},
};

const HIDDEN_TEXT: &str = "[…]";

/// Who wrote in an event, and their words but for those on a stake. None if there are none.
pub fn public_text(game: GameKind, event: &str) -> Result<Option<(Seat, String)>> {
    if game != GameKind::Sympathia {
        return Ok(None);
    }
    let Event::Play { seat, mut command } = from_stored(event)? else { return Ok(None) };
    match &mut command {
        Command::Tell { stake, .. } | Command::Answer { stake, .. } | Command::Restake { stake } => {
            stake.clear()
        }
        Command::Reply { stake, .. } => *stake = None,
        _ => {}
    }
    let text = rules_of(game).texts(&to_json(&Event::Play { seat, command }))?.join("\n");
    Ok((!text.is_empty()).then_some((seat, text)))
}

/// None if the host wrote none, or it has been hidden.
pub fn premise(game: GameKind, options: &GameOptions) -> Result<Option<String>> {
    if game != GameKind::Sympathia {
        return Ok(None);
    }
    let options: StoryOptions = options.read()?;
    let own = options.title.zip(options.text).filter(|(title, text)| [title, text] != [HIDDEN_TEXT; 2]);
    Ok(own.map(|(title, text)| format!("{title}\n{text}")))
}

/// A story's options and its stored state, with the premise written over in both.
pub fn hide_premise(options: &GameOptions, state: Option<&str>) -> Result<(GameOptions, Option<String>)> {
    let hidden = || Some(HIDDEN_TEXT.to_owned());
    let options = StoryOptions { title: hidden(), text: hidden(), ..options.read()? };
    let mut state: Option<Value> = state.map(from_stored).transpose()?;
    if let Some(state) = &mut state {
        state["story"]["setup"]["premise"]["title"] = HIDDEN_TEXT.into();
        state["story"]["setup"]["premise"]["text"] = HIDDEN_TEXT.into();
    }
    Ok((GameOptions::of(&options), state.as_ref().map(to_json)))
}

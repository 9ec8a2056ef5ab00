//! From what the host chose to what the rules start with.

use i18n::Locale;
use protocol::{
    AppError, refusal,
    sympathia::StoryOptions,
    tables::{Slot, TableKind},
};
use rules::{
    dice::Seed,
    sympathia::{Narrator, Options, Premise, Refusal, Setup},
    text,
};

const HOST: Slot = 0;

pub fn complete(options: StoryOptions, kind: TableKind, locale: Locale) -> Result<StoryOptions, AppError> {
    let is_solo = kind == TableKind::Solo;
    if !is_solo && (options.narrator == Narrator::Oracle || options.lesson) {
        return Err(refusal!(Invalid, "only-alone"));
    }
    let first = || content::sympathia::premises(locale).first().map(|premise| premise.id.clone());
    Ok(StoryOptions {
        narrator: if is_solo { Narrator::Oracle } else { options.narrator },
        premise: options.premise.or_else(first),
        title: options.title.as_deref().map(text::line),
        text: options.text.as_deref().map(text::paragraphs),
        language: options.language.or(Some(locale)),
        ..options
    })
}

pub fn setup(options: &StoryOptions, seats: u8) -> Result<Setup, AppError> {
    let id = options.premise.as_deref().unwrap_or_default();
    let ready = content::sympathia::premise(options.language.unwrap_or_default(), id)
        .ok_or_else(|| refusal!(Invalid, "no-such-premise"))?;
    let (title, text) = match (&options.title, &options.text) {
        (None, None) => (&ready.title, &ready.text),
        (Some(title), Some(text)) => (title, text),
        _ => return Err(Refusal::PremiseIncomplete.into()),
    };
    let first_day = options.first_day.as_ref().map_or(Ok(ready.first_day), |day| day.parse());
    let narrator = options.narrator;
    Ok(Setup {
        seats,
        options: Options {
            narrator,
            aspects_to_win: options.aspects_to_win.unwrap_or(narrator.usual_aspects_to_win(seats)),
            first_day: first_day.map_err(|_| Refusal::BadCalendar)?,
            days_per_turn: options.days_per_turn,
        },
        premise: Premise::new(title.clone(), text.clone(), ready.characters.to_vec()),
    })
}

/// Draws who takes each seat. The last is a seated Narrator's, and somebody alone has the first.
pub fn seating(options: &StoryOptions, players: u8, seed: &Seed) -> Vec<Slot> {
    if options.narrator == Narrator::Oracle {
        return (0..players).collect();
    }
    let mut draws = seed.draws("seats", 0, 0);
    let narrator = (options.narrator == Narrator::Seated)
        .then(|| if options.host_narrates { HOST } else { 1 + draws.below(u32::from(players) - 1) as Slot });
    let mut order: Vec<Slot> = (0..players).filter(|&slot| Some(slot) != narrator).collect();
    draws.shuffle(&mut order);
    order.extend(narrator);
    order
}

//! The rivals and the oracle of a story that somebody plays alone.

use bots::rival::{Outlook, Plan, luck};
use content::sympathia::{Omen, omen};
use i18n::Locale;
use protocol::sympathia::StoryOptions;
use rules::{
    dice::Seed,
    sympathia::{Card, Command, Event, LONE_PLAYER, Narrator, Seat, Step, Story},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Oracle {
    language: Locale,
    is_lesson: bool,
    omens_drawn: usize,
    /// That of a character whom the player made.
    own_name: Option<String>,
}

impl Oracle {
    pub fn of(options: &StoryOptions) -> Option<Self> {
        let (language, is_lesson) = (options.language.unwrap_or_default(), options.lesson);
        (options.narrator == Narrator::Oracle).then_some(Self {
            language,
            is_lesson,
            omens_drawn: 0,
            own_name: None,
        })
    }

    pub fn note(&mut self, event: &Event) {
        match event {
            Event::Omen { .. } => self.omens_drawn += 1,
            Event::Play { command: Command::Create { character }, .. } => {
                self.own_name = Some(character.name.clone())
            }
            _ => {}
        }
    }

    /// What the site does next. Nothing, while only the player is awaited.
    pub fn next_events(&self, story: &Story, seed: &Seed) -> Vec<Event> {
        let rival = story.awaiting().into_iter().find(|&seat| story.is_rival(seat));
        let name = |seat: Option<Seat>| seat.map_or("", |seat| self.name(story, seat));
        let (actor, card) = (name(story.actor()), || self.next_omen(seed));
        match (story.step(), rival) {
            (Step::Rule, _) => vec![Event::Oracle { text: String::new() }],
            (Step::Narrate, _) => {
                let (card, omen) = card();
                vec![Event::Omen { card }, Event::Oracle { text: omen.turn(actor) }]
            }
            (_, None) => Vec::new(),
            (Step::Cast, Some(seat)) => {
                vec![Event::Play { seat, command: choose_character(story, seat, seed) }]
            }
            (_, Some(seat)) => match self.plan(story, seat, seed) {
                Plan::Pass => vec![Event::Play { seat, command: Command::Pass }],
                Plan::StandAside => vec![Event::Play { seat, command: Command::StandAside }],
                plan => {
                    let (card, omen) = card();
                    let text = match plan {
                        Plan::Act { against, .. } => omen.action(actor, name(Some(against))),
                        _ => omen.answer(actor, name(Some(seat))),
                    };
                    vec![
                        Event::Omen { card },
                        Event::Play { seat, command: plan.worded(text, omen.aspect.clone()) },
                    ]
                }
            },
        }
    }

    fn plan(&self, story: &Story, seat: Seat, seed: &Seed) -> Plan {
        let has_won_nothing = story.players()[LONE_PLAYER].aspects_won == 0;
        if self.is_lesson
            && has_won_nothing
            && story.actor() == Some(LONE_PLAYER)
            && story.opposed() == Some(seat)
        {
            return Plan::Resist { stake: Vec::new() };
        }
        let dice = &mut seed.draws("rival", story.step_number(), seat);
        Outlook::of(story, seat).plan(luck(story.setup().seats), dice)
    }

    /// The omens have a deck of their own, so that none comes twice until all have come.
    fn next_omen(&self, seed: &Seed) -> (Card, &'static Omen) {
        let mut cards = Vec::from_iter(Card::all());
        seed.draws("omens", (self.omens_drawn / Card::COUNT) as u32, 0).shuffle(&mut cards);
        let card = cards[self.omens_drawn % Card::COUNT];
        (card, omen(self.language, card))
    }

    fn name<'a>(&'a self, story: &'a Story, seat: Seat) -> &'a str {
        match story.players()[seat].ready {
            Some(ready) => &story.setup().premise.cast[ready].name,
            None => self.own_name.as_deref().unwrap_or_default(),
        }
    }
}

fn choose_character(story: &Story, seat: Seat, seed: &Seed) -> Command {
    let is_free = |ready: &usize| story.players().iter().all(|player| player.ready != Some(*ready));
    let free = Vec::from_iter((0..story.setup().premise.cast.len()).filter(is_free));
    Command::Choose { ready: free[seed.draws("cast", 0, seat).below(free.len() as u32) as usize] }
}

//! Staking: a box for each thing that the player may claim, with a word on why once it is ticked.

use rules::sympathia::{Card, Claim, Ground, Hold, Scene};
use ui::prelude::*;

use super::{
    entry::{Task, ground_value},
    form::{Form, Submit, field_name},
};
use crate::sympathia::pages::{
    book::card_name,
    cast::MoreAspects,
    sky::correspondences,
    tarot::{Tarot, keywords},
};

/// The end of a form: the claims, and their running total beside the button for `task`.
#[component]
pub fn Staking<'a>(form: &'a Form<'a>, task: Task, label: String) -> AnyView {
    let Form { book, seat, .. } = *form;
    let (Some(scene), Some(secrets)) = (book.scene(), book.secrets(seat)) else { return ().into_any() };
    let is_principal = seat == scene.actor || Some(seat) == scene.opposed;
    let mut picker = Picker { form, scene, sealed: secrets.stake.as_deref().unwrap_or_default(), boxes: 0 };
    let is_own = |hold: &&Hold| hold.aspect.holder == Some(seat);
    let invocable = Vec::from_iter(book.holds(scene.turn).filter(|hold| is_principal || is_own(hold)));

    let mut groups = Vec::new();
    if is_principal {
        let sky = correspondences(scene.day).map(|part| {
            // The other forms have the keywords under their text box.
            let keywords = (task == Task::Restake).then(|| view! { <small>{part.keywords}</small> });
            picker.chip(part.ground, view! { <b>{part.symbol} " " {part.name}</b> {keywords} })
        });
        groups.push((t!("story-stake-sky"), "claims", Vec::from(sky)));
        let traits = book
            .story
            .chronicle
            .character(seat)
            .into_iter()
            .flat_map(|character| character.traits.clone())
            .enumerate();
        let traits = traits
            .map(|(index, words)| picker.chip(Ground::Trait { index }, view! { <b dir="auto">{words}</b> }));
        groups.push((t!("story-stake-traits"), "claims", traits.collect()));
    }
    let cards = secrets.hand.iter().map(|&card| picker.card(card, &invocable));
    groups.push((t!("story-stake-cards"), "claims cards", cards.collect()));
    if is_principal {
        let sacrifices = book.holds(scene.turn).filter(is_own).map(|Hold { aspect, .. }| {
            let label = view! { <b>{book.phrase(aspect.id)}</b> <small>{book.bond(aspect.holder, aspect.subject)}</small> };
            picker.chip(Ground::Sacrifice { aspect: aspect.id }, label)
        });
        groups.push((t!("story-stake-sacrifices"), "claims", sacrifices.collect()));
    }
    let groups =
        groups.into_iter().filter(|(_, _, claims)| !claims.is_empty()).map(|(legend, class, claims)| {
            view! { <fieldset><legend>{legend}</legend><div class=class>{claims}</div></fieldset> }
        });
    let more = view! { <MoreAspects book turn=scene.turn/> };
    view! {
        <div class="stake">
            <h3>{t!("story-stake")}</h3>
            <small>{t!("story-stake-about", narrator = book.story.narration.id())}</small>
            {groups.collect_view()}
            {more}
            <div class="desk-foot">
                // The island writes the total. Until it does, the style sheet counts the ticks.
                <p class="stake-total">{t!("story-stake-total")} " " <output></output></p>
                <Submit task label/>
            </div>
        </div>
    }
}

struct Picker<'a> {
    form: &'a Form<'a>,
    scene: &'a Scene,
    /// The stake as it stands, if the player has made one.
    sealed: &'a [Claim],
    boxes: usize,
}

impl Picker<'_> {
    fn chip(&mut self, ground: Ground, label: impl IntoView + 'static) -> AnyView {
        let key = match ground {
            // Which aspects are listed may differ from one page to the next.
            Ground::Sacrifice { aspect } => format!("s{aspect:010}"),
            _ => self.next_key(),
        };
        let about = self.form.book.ground(self.scene.day, self.form.seat, ground);
        view! {
            <div class="claim">
                <label class="pick">{self.tick(&key, ground)} <span>{label}</span></label>
                <div class="claim-why">{self.reason(&key, ground, about)}</div>
            </div>
        }
    }

    fn card(&mut self, card: Card, invocable: &[&Hold]) -> AnyView {
        let (key, ground, book) = (self.next_key(), Ground::Face { card }, self.form.book);
        let name = field_name(&["claims", &key, "invokes"]);
        let invoked = self.claim(ground).and_then(|claim| claim.ground.aspect()).map(|id| id.to_string());
        let chosen = self.form.value(&name, &invoked.unwrap_or_default());
        let option = |Hold { aspect, .. }: &&Hold| {
            let label = t!(
                "story-invoke",
                phrase = book.phrase(aspect.id),
                bond = book.bond(aspect.holder, aspect.subject)
            );
            view! { <option value=aspect.id selected={chosen == aspect.id.to_string()}>{label}</option> }
        };
        let purpose = (!invocable.is_empty()).then(|| {
            view! {
                <label class="field">
                    <span>{t!("story-spend-for", card = card_name(card))}</span>
                    <select name=name>
                        <option value="">{t!("story-its-face")}</option>
                        {invocable.iter().map(option).collect_view()}
                    </select>
                </label>
            }
        });
        view! {
            <div class="claim">
                <label class="card-pick">{self.tick(&key, ground)} <Tarot card/> " " <small>{keywords(card)}</small></label>
                <div class="claim-why">{purpose} {self.reason(&key, ground, card_name(card))}</div>
            </div>
        }
    }

    /// Keys sort in the order of the page, which the stake then keeps.
    fn next_key(&mut self) -> String {
        self.boxes += 1;
        format!("c{:03}", self.boxes)
    }

    fn claim(&self, ground: Ground) -> Option<&Claim> {
        self.sealed.iter().find(|claim| ground_value(claim.ground) == ground_value(ground))
    }

    fn tick(&self, key: &str, ground: Ground) -> AnyView {
        self.form.input(
            "checkbox",
            &["claims", key, "ground"],
            &ground_value(ground),
            self.claim(ground).is_some(),
        )
    }

    fn reason(&self, key: &str, ground: Ground, about: String) -> AnyView {
        let sealed = self.claim(ground).map_or("", |claim| &claim.reason);
        self.form.line(&["claims", key, "reason"], t!("story-why", claim = about), sealed)
    }
}

use rules::astralida::{Aspect, Astralirs, Cause, Character, Placement};
use ui::{
    glyphs::Glyph,
    prelude::*,
    words::{self, Explained, Term},
};

/// An aspect and its value, which unfolds into the sum behind it.
#[component]
pub fn Sum(
    aspect: Aspect,
    /// Stands in place of "trine with Jupiter".
    #[prop(optional)]
    title: Option<String>,
    /// What changes hands, where that is less than the value.
    #[prop(optional)]
    amount: Option<Astralirs>,
    #[prop(optional_no_strip)] note: Option<String>,
    #[prop(optional)] open: bool,
) -> impl IntoView {
    let base = base_in_figures(aspect);
    let doublings = aspect.doublings().map(|cause| step("×2", place(cause)));
    let exiles = aspect.exiles().map(|cause| step("!", t!("play-sum-exile", place = place(cause))));
    let effect = aspect.in_exile().then(|| match aspect.character() {
        Character::Harmonious => t!("play-sum-undoubled"),
        Character::Tense => t!("play-sum-void"),
    });
    let total = effect.unwrap_or_else(|| words::character(aspect.character()));
    view! {
        <details class=format!("sum {}", aspect.character()) open=open>
            <summary>
                <span data-term=Term::Aspect(aspect.kind).key()><Glyph of=aspect.kind/></span>
                <span class="sum-title">
                    {title.unwrap_or_else(|| aspect_with(aspect))}" "
                    {note.map(|note| view! { <small>{note}</small> })}
                </span>
                <b>{words::change(aspect.character(), amount.unwrap_or(aspect.value()))}</b>
            </summary>
            <ul>
                <Strength placement=aspect.from/>
                <Strength placement=aspect.to/>
                <li><b></b><span>{base}" = "{aspect.base()}</span></li>
                {doublings.chain(exiles).collect_view()}
                {step(&words::number(aspect.value()), total)}
            </ul>
        </details>
    }
}

#[component]
fn Strength(placement: Placement) -> impl IntoView {
    view! {
        <li>
            <b>{placement.strength()}</b>
            <span>
                {words::planet_in_sign(placement.planet, placement.sign)}", "
                <Explained term=Term::Dignity(placement.dignity())/>
            </span>
        </li>
    }
}

fn step(figure: &str, reason: String) -> AnyView {
    view! { <li><b>{figure.to_owned()}</b><span>{reason}</span></li> }
}

/// "(6 + 6)²".
pub fn base_in_figures(aspect: Aspect) -> String {
    let (a, b) = (aspect.from.strength(), aspect.to.strength());
    if aspect.kind.squares_the_sum() { format!("({a} + {b})²") } else { format!("2 × ({a} + {b})") }
}

/// "trine with Jupiter".
pub fn aspect_with(aspect: Aspect) -> String {
    format!("{} {}", words::aspect(aspect.kind), words::with_planet(aspect.to.planet))
}

/// "Mars in Aries", or "Mars in house VIII".
pub fn place(cause: Cause) -> String {
    match cause {
        Cause::Sign(planet, sign) => words::planet_in_sign(planet, sign),
        Cause::House(planet, house) => words::planet_in_house(planet, house),
        Cause::Flipped(planet) => t!("play-sum-flipped", planet = planet.id()),
    }
}

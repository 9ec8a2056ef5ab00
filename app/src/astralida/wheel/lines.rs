use art::wheel::{Polar, radius};
use rules::{
    astralida::{Aspect, AspectKind, Character, Outcome, Payment, Sky},
    zodiac::{Planet, PlanetSet},
};

use super::placed;
use crate::ui::{
    prelude::*,
    words::{self, Term},
};

/// A line for each aspect: solid if harmonious, dashed if tense. Those of `focus` stand out, with their values.
#[component]
pub fn AspectLines(
    #[prop(into)] sky: Signal<Sky>,
    #[prop(optional, into)] focus: Signal<Option<Planet>>,
    #[prop(default = PlanetSet::ALL)] shown: PlanetSet,
) -> impl IntoView {
    let is_shown =
        move |aspect: &Aspect| shown.contains(aspect.from.planet) && shown.contains(aspect.to.planet);
    let all = move |character| {
        let sky = sky.get();
        let aspects = sky.all_aspects().filter(is_shown).filter(|aspect| aspect.character() == character);
        aspects.map(|aspect| line(&sky, aspect)).collect::<String>()
    };
    let focused = move || {
        let sky = sky.get();
        let aspects: Vec<Aspect> =
            focus.get().into_iter().flat_map(|planet| sky.aspects(planet)).filter(is_shown).collect();
        let label = |(index, &aspect): (usize, &Aspect)| {
            let cell = sky.cells[aspect.to.planet];
            let row = aspects[..index].iter().filter(|earlier| sky.cells[earlier.to.planet] == cell).count();
            view! { <Value aspect at=label_place(&sky, aspect, row as i32)/> }
        };
        let stroke = |&aspect: &Aspect| {
            view! { <path class=format!("wheel-aspect {}", aspect.character()) d=line(&sky, aspect)/> }
        };
        // Labels come last, so that no line runs over one.
        (aspects.iter().map(stroke).collect_view(), aspects.iter().enumerate().map(label).collect_view())
    };
    view! {
        <g class="wheel-lines" class:dimmed=move || focus.get().is_some()>
            <path class="harmonious" d=move || all(Character::Harmonious)/>
            <path class="tense" d=move || all(Character::Tense)/>
        </g>
        {dynamic(focused)}
    }
}

/// On the aspect's own line, near the other planet. `row` counts the labels that already stand on that line.
fn label_place(sky: &Sky, aspect: Aspect, row: i32) -> Polar {
    let [from, to] = ends(sky, aspect);
    match aspect.kind {
        // It has no line, and steps aside from the tokens that share the cell.
        AspectKind::Conjunction => Polar::new(to.degrees + 20, radius::FIELD - 78 - 66 * row),
        _ => from.towards(to, 70 - 27 * row),
    }
}

#[component]
fn Value(aspect: Aspect, at: Polar) -> impl IntoView {
    let value = words::change(aspect.character(), aspect.value());
    let width = 20 + 12 * value.chars().count() as i32;
    view! {
        <g
            class=format!("wheel-value {}", aspect.character())
            style=placed(at)
            data-term=Term::Aspect(aspect.kind).key()
        >
            <rect x=-width / 2 y="-15" width=width height="30" rx="15"/>
            <text>{value}</text>
        </g>
    }
}

/// The payments of the turn just made, as coins that run along their aspects.
#[component]
pub fn Coins(#[prop(into)] paid: Signal<Option<Outcome>>) -> impl IntoView {
    let coin = |sky: &Sky, Payment { aspect, .. }: Payment| {
        let [mover, other] = ends(sky, aspect).map(Polar::point);
        let ((x, y), (to_x, to_y)) =
            if aspect.character() == Character::Harmonious { (other, mover) } else { (mover, other) };
        view! { <circle class="wheel-coin" r="10" style=format!("--from:{x}px {y}px;--to:{to_x}px {to_y}px")/> }
    };
    let coins = move |outcome: Outcome| {
        let payments = outcome.payments().filter(|payment| payment.amount > 0);
        payments.map(|payment| coin(outcome.sky(), payment)).collect_view()
    };
    // Keyed, so that each turn's coins are new elements and start their run afresh.
    keyed(move || paid.get(), |outcome| *outcome.sky(), coins)
}

fn ends(sky: &Sky, aspect: Aspect) -> [Polar; 2] {
    [aspect.from, aspect.to].map(|end| Polar::in_cell(sky.cells[end.planet], radius::FIELD))
}

/// Path data: a chord, or for a conjunction a bow under the shared cell.
fn line(sky: &Sky, aspect: Aspect) -> String {
    let [from, to] = ends(sky, aspect);
    if aspect.kind == AspectKind::Conjunction {
        let [(x, y), (to_x, to_y)] =
            [-8, 8].map(|aside| Polar::new(from.degrees + aside, from.radius).point());
        format!("M{x} {y}A36 36 0 1 1 {to_x} {to_y}")
    } else {
        let ((x, y), (to_x, to_y)) = (from.point(), to.point());
        format!("M{x} {y}L{to_x} {to_y}")
    }
}

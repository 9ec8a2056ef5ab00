use art::wheel::{Polar, radius};
use rules::{
    astralida::{Aspect, AspectKind, Character, Outcome, Payment, Sky},
    zodiac::{Planet, PlanetSet},
};
use ui::{
    prelude::*,
    words::{self, Term},
};

use super::placed;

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
    let focused = Memo::new(move |_| {
        let sky = sky.get();
        let aspects =
            Vec::from_iter(focus.get().into_iter().flat_map(|planet| sky.aspects(planet)).filter(is_shown));
        let drawn = |(index, &aspect): (usize, &Aspect)| {
            let cell = sky.cells[aspect.to.planet];
            let row = aspects[..index].iter().filter(|earlier| sky.cells[earlier.to.planet] == cell).count();
            Focused { aspect, line: line(&sky, aspect), label: label_place(&sky, aspect, row as i32) }
        };
        Vec::from_iter(aspects.iter().enumerate().map(drawn))
    });
    let stroke = |Focused { aspect, line, .. }| {
        view! { <path class=format!("wheel-aspect {}", aspect.character()) d=line/> }
    };
    view! {
        <g class="wheel-lines" class:dimmed=move || focus.get().is_some()>
            <path class="harmonious" d=move || all(Character::Harmonious)/>
            <path class="tense" d=move || all(Character::Tense)/>
        </g>
        {keyed(move || focused.get(), Focused::key, stroke)}
        // Labels come last, so that no line runs over one.
        {keyed(move || focused.get(), Focused::key, |it| view! { <Value aspect=it.aspect at=it.label/> })}
    }
}

#[derive(Clone, PartialEq)]
struct Focused {
    aspect: Aspect,
    line: String,
    label: Polar,
}

impl Focused {
    /// All that is drawn of it, so that a preview leaves alone the aspects that it does not change.
    fn key(&self) -> (Planet, Character, u32, String, i32, i32) {
        let Self { aspect, line, label } = self;
        (aspect.to.planet, aspect.character(), aspect.value(), line.clone(), label.degrees, label.radius)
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

//! Who holds aspects on whom, and how near each character is to victory.

use std::f64::consts::TAU;

use rules::sympathia::Seat;
use ui::prelude::*;

use super::{
    book::Book,
    looks::{Look, emblem_address},
    names::mark,
};

const NODE: f64 = 27.0;
/// How far an arrow bows aside, so that the one coming back has room.
const BOW: f64 = 16.0;
const LONGEST_LINE: usize = 16;
const LINE: f64 = 14.0;

type Point = (f64, f64);

/// The state of the race after the book's last scene.
pub struct Race<'a> {
    book: &'a Book,
    seats: Vec<Seat>,
}

impl<'a> Race<'a> {
    pub fn new(book: &'a Book, turn: u32) -> Self {
        Self { book, seats: book.remaining(turn) }
    }

    fn held(&self, holder: Seat, subject: Seat) -> usize {
        self.book.aspects.iter().filter(|aspect| aspect.binds(holder, subject)).count()
    }

    /// How many of the aspects that victory takes this seat has, and how many it takes.
    pub fn progress(&self, holder: Seat) -> (usize, usize) {
        let each = usize::from(self.book.story.setup.options.aspects_to_win);
        let others = self.seats.iter().filter(|&&seat| seat != holder);
        (others.clone().map(|&subject| self.held(holder, subject).min(each)).sum(), each * others.count())
    }

    /// Two long names may be cut to the same words.
    fn label(&self, seat: Seat) -> Vec<String> {
        let mut lines = label(&self.book.name(seat));
        if self.seats.iter().any(|&other| other < seat && label(&self.book.name(other)) == lines)
            && let Some(last) = lines.last_mut()
        {
            *last += &mark(seat);
        }
        lines
    }

    fn place(&self, index: usize) -> Point {
        let count = self.seats.len();
        // Two sit side by side and four in a square. More need a taller ring, to keep their names apart.
        let start = if matches!(count, 2 | 4) { -0.5 } else { 0.0 };
        let (width, height) = if count > 4 { (112.0, 118.0) } else { (101.0, 78.0) };
        let (sin, cos) = (TAU * (index as f64 + start) / count as f64).sin_cos();
        (width * sin, -height * cos)
    }
}

/// The sheets beside it say the same in words.
#[component]
pub fn Web<'a>(race: &'a Race<'a>) -> AnyView {
    let seats = || race.seats.iter().copied().enumerate();
    let pairs = seats().flat_map(|holder| seats().map(move |subject| (holder, subject)));
    let arrows = pairs.filter_map(|((from, holder), (to, subject))| {
        let count = Some(race.held(holder, subject)).filter(|&count| count > 0)?;
        Some(arrow(race.place(from), race.place(to), race.book.look(holder), count))
    });
    let nodes = seats().map(|(index, seat)| {
        node(race.place(index), race.book.look(seat), race.label(seat), race.progress(seat))
    });
    let heights = || seats().map(|(index, _)| race.place(index).1);
    let wraps = race.seats.iter().any(|&seat| label(&race.book.name(seat)).len() > 1);
    let margin = if wraps { 52.0 + LINE } else { 52.0 };
    let (top, bottom) = (heights().fold(0.0, f64::min) - margin, heights().fold(0.0, f64::max) + margin);
    view! {
        <svg class="web" viewBox=format!("-165 {top:.0} 330 {:.0}", bottom - top) role="img" aria-label=t!("story-web-label")>
            {arrows.collect_view()}
            {nodes.collect_view()}
        </svg>
    }
}

fn node((x, y): Point, look: Look, lines: Vec<String>, (held, needed): (usize, usize)) -> AnyView {
    let first_y = if y < -1.0 { -34.0 - LINE * (lines.len() - 1) as f64 } else { 43.0 };
    let line = |(index, line): (usize, String)| view! { <text class="web-name" y={first_y + LINE * index as f64}>{line}</text> };
    view! {
        <g data-colour=look.colour.id() class:near={held > 0 && held + 1 >= needed} transform=format!("translate({x:.0} {y:.0})")>
            <circle class="web-track" r="24"/>
            <circle class="web-progress" r="24" pathLength=needed.max(1) stroke-dasharray=format!("{held} 99")/>
            <circle class="web-face" r="19"/>
            <use class="web-emblem" href=emblem_address(look.emblem) x="-12" y="-12"/>
            {lines.into_iter().enumerate().map(line).collect_view()}
        </g>
    }
}

/// A name in one line or two. It is cut between words, unless one alone is too long.
fn label(name: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in name.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.push_str(word),
            Some(line) if line.chars().count() + word.chars().count() < LONGEST_LINE => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    let goes_on = lines.len() > 2;
    let shorten = |(index, line): (usize, String)| {
        let kept = String::from_iter(line.chars().take(LONGEST_LINE));
        if kept.len() < line.len() || (goes_on && index == 1) { kept + "…" } else { kept }
    };
    lines.into_iter().take(2).enumerate().map(shorten).collect()
}

fn arrow(from: Point, to: Point, holder: Look, count: usize) -> AnyView {
    let along = |(x, y): Point, (to_x, to_y): Point, distance: f64| {
        let share = distance / (to_x - x).hypot(to_y - y);
        (x + (to_x - x) * share, y + (to_y - y) * share)
    };
    let middle = (from.0.midpoint(to.0), from.1.midpoint(to.1));
    let bend = along(middle, (middle.0 + to.1 - from.1, middle.1 + from.0 - to.0), 2.0 * BOW);
    let (tail, tip) = (along(from, bend, NODE), along(to, bend, NODE + 2.0));
    let neck = along(tip, bend, 9.0);
    let wing = ((tip.1 - neck.1) / 2.0, (neck.0 - tip.0) / 2.0);
    let at = |(x, y): Point| format!("{x:.0} {y:.0}");
    let badge = (count > 1).then(|| {
        let place = format!("translate({})", at(along(middle, bend, BOW + 5.0)));
        view! { <g transform=place><circle class="web-face" r="9"/><text class="web-count" y="5">{count}</text></g> }
    });
    view! {
        <g data-colour=holder.colour.id()>
            <path class="web-arrow" d=format!("M{}Q{} {}", at(tail), at(bend), at(neck))/>
            <path class="web-head" d=format!("M{} {} {}Z", at(tip), at((neck.0 + wing.0, neck.1 + wing.1)), at((neck.0 - wing.0, neck.1 - wing.1)))/>
            {badge}
        </g>
    }
}

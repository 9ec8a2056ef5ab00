use rules::astralida::Seat;
use ui::prelude::*;

/// What each seat is called.
#[derive(Clone, Copy)]
pub struct Names(Signal<Vec<String>>);

impl Names {
    pub fn new(by_seat: impl Into<Signal<Vec<String>>>) -> Self {
        Self(by_seat.into())
    }

    fn of(self, seat: Seat) -> String {
        self.0.read().get(seat).cloned().unwrap_or_default()
    }

    /// For the middle of a sentence, which a name written from right to left must not reorder.
    /// Bots and guests share names, so one that is not a seat's alone comes with that seat's number.
    pub fn isolated(self, seat: Seat) -> String {
        let name = untrack(|| self.of(seat));
        let is_shared = self.0.read_untracked().iter().filter(|other| **other == name).count() > 1;
        let number = if is_shared { format!("\u{a0}{}", seat + 1) } else { String::new() };
        format!("\u{2068}{name}\u{2069}{number}")
    }
}

/// A seat's name, after the number and colour that its tokens carry.
#[component]
pub fn SeatName(seat: Seat, names: Names) -> impl IntoView {
    view! {
        <span class="seat-name" data-seat=seat>
            <span class="seat-number" aria-hidden="true">{seat + 1}</span>
            <bdi>{move || names.of(seat)}</bdi>
        </span>
    }
}

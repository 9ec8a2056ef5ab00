use leptos::prelude::*;
use rules::astralida::Seat;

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
    pub fn isolated(self, seat: Seat) -> String {
        format!("\u{2068}{}\u{2069}", untrack(|| self.of(seat)))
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

//! The fields for a new table's time: a limit for each turn or a bank, and weekends.

use account::preferences::preferences;
use protocol::tables::{GameKind, NewTable, TimeBank, TurnLimit};
use serde::{Deserialize, Serialize};
use ui::{
    forms::{Check, Field, Segments},
    load::load,
    prelude::*,
};

use crate::seating::pace::{limit_name, usual_length};

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
const DAY: u32 = 24 * HOUR;

/// A bank's three fields, each with its name, its unit in seconds, and the number of those that is offered.
struct BankFields {
    choice: &'static str,
    fields: [(&'static str, u32, u32); 3],
}

const SLOW_BANK: BankFields = BankFields {
    choice: "bank",
    fields: [
        ("table[bank][reserve]", DAY, 3),
        ("table[bank][increment]", HOUR, 24),
        ("table[bank][cap]", DAY, 7),
    ],
};
const LIVE_BANK: BankFields = BankFields {
    choice: "live-bank",
    fields: [
        ("table[live_bank][reserve]", MINUTE, 10),
        ("table[live_bank][increment]", 1, 30),
        ("table[live_bank][cap]", MINUTE, 20),
    ],
};

/// As typed, so that what is no number is refused like one out of range.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TypedBank {
    reserve: String,
    increment: String,
    cap: String,
}

impl BankFields {
    fn of(&self, counts: [u32; 3]) -> TimeBank {
        let [reserve, increment, cap] = [0, 1, 2].map(|nth| counts[nth].saturating_mul(self.fields[nth].1));
        TimeBank { reserve, increment, cap }
    }

    fn read(&self, TypedBank { reserve, increment, cap }: &TypedBank) -> TimeBank {
        self.of([reserve, increment, cap].map(|typed| typed.trim().parse().unwrap_or(0)))
    }

    fn usual(&self) -> TimeBank {
        self.of(self.fields.map(|(.., count)| count))
    }
}

/// None if the form has named no limit that there is.
pub fn chosen_limit(
    choice: &str,
    slow: &TypedBank,
    live: &TypedBank,
) -> Option<(TurnLimit, Option<TimeBank>)> {
    Some(match choice {
        "" => (TurnLimit::default(), None),
        _ if choice == SLOW_BANK.choice => (TurnLimit::Bank, Some(SLOW_BANK.read(slow))),
        _ if choice == LIVE_BANK.choice => (TurnLimit::Bank, Some(LIVE_BANK.read(live))),
        _ => (TurnLimit::from_id(choice)?, None),
    })
}

/// `seats` are those of the game for which it estimates a length.
#[component]
pub fn Limit(action: &'static str, game: GameKind, seats: u8) -> impl IntoView {
    let each_turn = |limit: TurnLimit| (limit.id(), limit_name(limit), limit, None);
    let bank = |bank: BankFields, label| (bank.choice, label, TurnLimit::Bank, Some(bank.usual()));
    let choices = [
        each_turn(TurnLimit::Live),
        bank(LIVE_BANK, t!("new-live-bank")),
        each_turn(TurnLimit::OneDay),
        each_turn(TurnLimit::ThreeDays),
        each_turn(TurnLimit::SevenDays),
        bank(SLOW_BANK, limit_name(TurnLimit::Bank)),
        each_turn(TurnLimit::Unlimited),
    ];
    let options = Vec::from_iter(choices.iter().map(|(id, label, ..)| ((*id).to_owned(), label.clone())));
    let lengths = choices.map(|(id, _, turn_limit, bank)| {
        let length = usual_length(&NewTable { turn_limit, bank, ..NewTable::new(game, seats) });
        view! { <span data-limit=id>{length}</span> }
    });
    let banks = [SLOW_BANK, LIVE_BANK].map(|bank| {
        let is_live = u8::from(bank.usual().is_live());
        let labels = [t!("new-bank-reserve", live = is_live), t!("new-bank-increment", live = is_live), t!("new-bank-cap", live = is_live)];
        let field = |((name, _, count), label): ((&'static str, u32, u32), String)| {
            view! { <Field action name kind="number" optional=true value=count.to_string() label/> }
        };
        let fields = bank.fields.into_iter().zip(labels).map(field).collect_view();
        view! { <div class="hinted" data-limit=bank.choice><div class="bank-fields">{fields}</div><small>{t!("new-bank-hint")}</small></div> }
    });
    let weekends = load(async move {
        let zone = preferences().await?.time_zone.unwrap_or_else(|| "UTC".to_owned());
        Ok(
            view! { <Check action name="table[weekends_off]" label=t!("new-weekends") hint=t!("new-weekends-hint", zone = zone)/> },
        )
    });
    view! {
        <div class="stack time-limit" data-with="friends anyone">
            <div class="hinted">
                <Segments action name="table[turn_limit]" legend=t!("new-limit") options default=TurnLimit::default().id()/>
                <small>{t!("new-limit-hint")} " " {lengths} " " {t!("new-length-for", game = game.id(), seats = seats)}</small>
            </div>
            {banks}
            <div data-limit="1d 3d 7d bank">{weekends}</div>
        </div>
    }
}

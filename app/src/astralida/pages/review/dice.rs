//! What the revealed seed proves, and what it does not.

use protocol::{
    astralida::{AstralidaOptions, DealKind},
    tables::{TableKind, TableView},
};
use rules::astralida::{Event, Record};
use ui::prelude::*;

/// The record has come through the reader, which refuses any die that its seed does not give.
pub fn check(table: &TableView, record: &Record) -> AnyView {
    let deal = table.options.read::<AstralidaOptions>().unwrap_or_default().deal;
    let shown = record.dice.and_then(|proof| Some((proof.commitment, proof.seed?)));
    let findings = match shown {
        None if deal == DealKind::Daily => view! { <p>{t!("daily-how-secret")}</p> },
        None if table.commitment.is_some() && table.kind == TableKind::Standard => {
            view! { <p>{t!("tournament-seed-secret")}</p> }
        }
        None => view! { <p>{t!("review-dice-no-seed")}</p> },
        Some((commitment, seed)) => {
            let own = record.events.iter().skip(record.inherited.unwrap_or(0));
            let dice = own.filter(|event| !matches!(event, Event::Resign { .. })).count();
            let proves = if table.kind == TableKind::Imported {
                t!("review-dice-imported")
            } else {
                t!("review-dice-proves")
            };
            view! {
                <p class="notice success">{t!("review-dice-match", count = dice)}</p>
                <p>{proves}" "{record.inherited.map(|events| if events == 0 { t!("natal-setup-given") } else { t!("review-dice-inherited") })}</p>
                {(deal != DealKind::Drawn).then(|| view! { <p>{t!("gentle-review")}</p> })}
                <p>{t!("review-dice-proves-not")}</p>
                <details>
                    <summary>{t!("review-dice-yourself")}</summary>
                    <dl>
                        <dt>{t!("review-dice-commitment")}</dt>
                        <dd><code>{commitment.to_string()}</code></dd>
                        <dt>{t!("review-dice-seed")}</dt>
                        <dd><code>{seed.to_string()}</code></dd>
                    </dl>
                    <p>{t!("review-dice-command")}" "<code>"astralida replay FILE"</code></p>
                </details>
            }
        }
    };
    view! { <section class="panel stack review-dice"><h2>{t!("review-dice")}</h2>{findings}</section> }
}

use rules::astralida::{PLANET_PRICE, Position, Seat, Standing};
use ui::{prelude::*, words};

use super::{Names, names::SeatName};

/// The final score.
#[component]
pub fn Score(position: Position, names: Names, you: Option<Seat>, is_called_off: bool) -> impl IntoView {
    let winners = position.winners();
    let verdict = match winners[..] {
        _ if is_called_off => t!("table-withdrawn", why = "other"),
        [winner] if you == Some(winner) => t!("play-you-win"),
        [winner] => t!("play-wins", name = names.isolated(winner)),
        _ => t!("play-shared-win"),
    };
    let row = |Standing { seat, rank, cards, wealth, resigned }| {
        view! {
            <tr class:winner=rank == 1>
                <td>{rank}</td>
                <th scope="row"><SeatName seat names/>{resigned.then(|| view! { " "<small>{t!("play-resigned")}</small> })}</th>
                <td>{cards}</td>
                <td>{words::number(wealth)}</td>
            </tr>
        }
    };
    view! {
        <div class="score stack">
            <h2>{verdict}</h2>
            <table>
                <caption class="eyebrow">{t!("play-final-score")}</caption>
                <thead>
                    <tr>
                        <th scope="col"><span class="visually-hidden">{t!("play-score-rank")}</span></th>
                        <th scope="col">{t!("play-score-player")}</th>
                        <th scope="col">{t!("play-score-cards")}</th>
                        <th scope="col">{t!("play-score-wealth")}</th>
                    </tr>
                </thead>
                <tbody>{position.standings().into_iter().map(row).collect_view()}</tbody>
            </table>
            <small>{t!("play-score-how", price = PLANET_PRICE)}</small>
        </div>
    }
}

//! A game on the big screen: the wheel, and beside it the score and the last turn's sum.

use protocol::{
    AppError, refusal,
    tables::{Origin, TableView},
};
use rules::astralida::{Aspect, Character, Outcome, Position};
use service::{SeenTable, games::Astralida};
use ui::{glyphs::Glyph, prelude::*, words};

use crate::{
    astralida::{
        DieFace, Names, SeatName, Step,
        log::{buying, journey, working},
        payee,
        sum::{aspect_with, base_in_figures, place},
        timeline,
        wheel::{Owners, Replay},
    },
    seating::player_name,
};

pub async fn screen(seen: &SeenTable) -> Result<[AnyView; 2], AppError> {
    let (table, play) = seen.view::<Astralida>().await?.split();
    let play = play.ok_or_else(|| refusal!(Conflict, "not-started"))?;
    let (steps, position) = (timeline(&play), play.position);
    let names = Names::new(Vec::from_iter(table.players.iter().map(player_name)));

    // Bots answer at once, so a person's turn is told until the next person's, with the bots' after it.
    let turns = Vec::from_iter((0..steps.len()).filter(|&at| steps[at].outcome.is_some()));
    let round = &turns[turns.len().saturating_sub(table.players.len())..];
    let by_person = round.iter().rposition(|&at| play.events[at].origin != Origin::Bot);
    let told = &round[by_person.unwrap_or(round.len().saturating_sub(1))..];

    let earlier = told.first().and_then(|at| at.checked_sub(1)).map_or(position, |at| steps[at].after);
    let played = told.first().and_then(|&at| steps[at].outcome).filter(|it| still_stands(it, &position));
    let (before, sky, owners) =
        (*earlier.sky(), *position.sky(), Owners::from_fn(|planet| position.owner(planet)));
    let wheel = view! { <Replay before sky owners played/> };
    let story = Vec::from_iter((0..).zip(told).map(|(nth, &at)| turn(&steps[at], names, nth == 0)));
    let side = view! { {score(&table, &position, play.die, names)}<div class="screen-turns">{story}</div> };
    Ok([wheel.into_any(), side.into_any()])
}

/// Whether the planets of a turn's aspects are where it left them, so that its lines can be drawn.
fn still_stands(outcome: &Outcome, now: &Position) -> bool {
    let mut planets = outcome.payments().map(|payment| payment.aspect.to.planet).chain([outcome.turn.planet]);
    planets.all(|planet| outcome.sky().cells[planet] == now.sky().cells[planet])
}

fn score(table: &TableView, position: &Position, die: Option<u8>, names: Names) -> AnyView {
    let line = |seat: usize| {
        let (player, is_awaited) = (position.players()[seat], table.awaiting.contains(&seat));
        let die =
            die.and_then(rules::dice::Die::new).filter(|_| is_awaited).map(|die| view! { <DieFace die/> });
        let planets = player.planets.iter().map(|planet| view! { <Glyph of=planet/> }).collect_view();
        view! {
            <tr aria-current=is_awaited.then_some("true") class:gone=!player.is_playing()>
                <th scope="row"><div class="row"><SeatName seat names/>{planets}{die}</div></th>
                <td><b>{player.cards.len()}</b></td>
                <td>{words::number(player.purse)}</td>
            </tr>
        }
    };
    let (round, rounds, crowd) = (position.round(), position.options().rounds, position.players().len());
    let lines = (0..crowd).map(line).collect_view();
    view! {
        <table class="screen-score" class:crowded={crowd > 5}>
            <thead>
                <tr>
                    <th scope="col">{t!("games-round", round = round, rounds = rounds)}</th>
                    <th scope="col">{t!("play-score-cards")}</th>
                    <th scope="col">{t!("screen-purse")}</th>
                </tr>
            </thead>
            <tbody>{lines}</tbody>
        </table>
    }
}

fn turn(step: &Step, names: Names, in_full: bool) -> AnyView {
    let Some(outcome) = step.outcome else { return ().into_any() };
    let change = words::signed(i64::from(outcome.purse_after) - i64::from(outcome.purse_before));
    let (seat, die) = (outcome.seat, outcome.die);
    let head = view! { <p class="row screen-turn"><DieFace die/><SeatName seat names/><b>{change}</b></p> };
    let body = in_full.then(|| view! { <p>{journey(&outcome)}</p>{turn_sums(&outcome, names)} });
    view! { <section>{head}{body}</section> }
}

/// Each payment of a turn on one line, with its sum, and then what the turn spends.
pub fn turn_sums(outcome: &Outcome, names: Names) -> AnyView {
    let line = |payment: rules::astralida::Payment| {
        let aspect = payment.aspect;
        let reasons = aspect.doublings().map(|cause| format!("×2 {}", place(cause)));
        let exiles = aspect.exiles().take(1).map(|cause| t!("play-sum-exile", place = place(cause)));
        let note = Vec::from_iter(reasons.chain(exiles).chain(payee(payment, names))).join(" · ");
        view! {
            <li class=aspect.character().id()>
                <span><Glyph of=aspect.kind/>" "{aspect_with(aspect)}</span>
                <span>{figures(aspect)}</span>
                <b>{words::change(aspect.character(), payment.amount)}</b>
                <small>{note}</small>
            </li>
        }
    };
    let lines = Vec::from_iter(outcome.payments().map(line));
    let none = lines.is_empty().then(|| view! { <p class="muted">{t!("puzzle-no-aspects")}</p> });
    let spent = [outcome.worked.map(working), buying(outcome)].into_iter().flatten();
    let (spent, is_crowded) = (spent.map(|text| view! { <p>{text}</p> }).collect_view(), lines.len() > 4);
    view! { <ul class="sum-lines" class:crowded=is_crowded>{lines}</ul>{none}{spent} }
}

/// "(6 + 6)² × 8".
fn figures(aspect: Aspect) -> String {
    let base = base_in_figures(aspect);
    match aspect.doublings().count() {
        _ if aspect.in_exile() && aspect.character() == Character::Tense => format!("{base} × 0"),
        0 => base,
        doublings => format!("{base} × {}", 1 << doublings),
    }
}

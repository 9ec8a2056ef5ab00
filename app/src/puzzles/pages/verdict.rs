//! An answer's sum, and beside a wrong one the right one's.

use puzzles::{Puzzle, Theme, Verdict};
use rules::{
    astralida::{Astralirs, Character, Flip, Outcome, PLANET_PRICE, Payment, Refusal},
    zodiac::Planet,
};
use ui::{glyphs::Glyph, prelude::*, words};

use crate::astralida::{Names, Sum, payee};

pub fn comparison(puzzle: &Puzzle, verdict: &Verdict, names: Names) -> AnyView {
    let played = column(puzzle, &verdict.played, t!("puzzle-your-move"), names);
    let best = (!verdict.solved).then(|| column(puzzle, &verdict.best, t!("puzzle-right-move"), names));
    view! { <div class="puzzle-sums">{played}{best}</div> }
}

fn column(puzzle: &Puzzle, outcome: &Outcome, title: String, names: Names) -> AnyView {
    let planets = [Some(outcome.turn.planet), outcome.turn.free].into_iter().flatten();
    let planets = planets.map(|planet| view! { <span><Glyph of=planet/>" "{words::planet(planet)}</span> });
    let sum = |paid: Payment| {
        let note = hindrance(puzzle, outcome, paid, names).or_else(|| payee(paid, names));
        view! { <Sum aspect=paid.aspect amount=paid.amount note/> }
    };
    let sums = Vec::from_iter(outcome.payments().map(sum));
    let none = sums.is_empty().then(|| view! { <small>{t!("puzzle-no-aspects")}</small> });
    let card =
        outcome.worked.map(|it| spent(t!("puzzle-spent-card", card = words::card(it.card())), it.price()));
    let planet = outcome.turn.buy.map(|it| spent(t!("puzzle-spent-planet", planet = it.id()), PLANET_PRICE));
    let (planets, result) = (planets.collect_view(), result(puzzle, outcome));
    view! {
        <section>
            <h3 class="eyebrow">{title}</h3>
            <p class="row puzzle-moved">{planets}</p>
            {sums}{none}{card}{planet}
            <p class="puzzle-result">{result}</p>
        </section>
    }
}

fn spent(what: String, price: Astralirs) -> AnyView {
    view! { <p class="puzzle-spent"><span>{what}</span><b>{words::change(Character::Tense, price)}</b></p> }
}

/// Why an aspect gives no card, where the puzzle is after one.
fn hindrance(
    puzzle: &Puzzle,
    outcome: &Outcome,
    Payment { aspect, .. }: Payment,
    names: Names,
) -> Option<String> {
    if !matches!(puzzle.theme, Theme::Card | Theme::Buy | Theme::Win) || outcome.worked.is_some() {
        return None;
    }
    match (outcome.can_work(aspect.to.planet).err()?, puzzle.position.holder(aspect.card())) {
        (_, Some(holder)) if holder == outcome.seat => Some(t!("puzzle-card-yours")),
        (_, Some(holder)) => Some(t!("play-held-by", name = names.isolated(holder))),
        (Refusal::InExile, _) => {
            let exiled = if aspect.from.in_exile() { aspect.from } else { aspect.to };
            Some(t!("play-in-exile", planet = exiled.planet.id()))
        }
        _ => Some(t!("puzzle-card-dear", price = aspect.price())),
    }
}

/// The turn by the measure of the puzzle's theme.
fn result(puzzle: &Puzzle, outcome: &Outcome) -> String {
    let done = |is_done: bool| if is_done { "yes" } else { "no" };
    let purse = t!("puzzle-result-purse", before = outcome.purse_before, after = outcome.purse_after);
    match puzzle.theme {
        Theme::Earn | Theme::House => purse,
        Theme::Pay => t!("puzzle-result-paid", count = outcome.paid()),
        Theme::Card => t!("puzzle-result-card", done = done(outcome.worked.is_some())),
        Theme::Buy => {
            let bought = t!("puzzle-result-planet", done = done(outcome.turn.buy.is_some()));
            obstacle(outcome).map_or(bought.clone(), |obstacle| format!("{bought} {obstacle}"))
        }
        Theme::Exile => {
            format!(
                "{} {purse}",
                t!("puzzle-result-exile", done = done(outcome.flip == Some(Flip::Restored)))
            )
        }
        Theme::Win => {
            let after = puzzle.after(outcome);
            let (player, won) = (after.players()[outcome.seat], after.winners() == [outcome.seat]);
            t!("puzzle-result-game", done = done(won), cards = player.cards.len(), wealth = player.wealth())
        }
    }
}

/// What stops the purchase of a planet whose two cards the player holds.
fn obstacle(outcome: &Outcome) -> Option<String> {
    let is_exiled = |planet| outcome.sky().placement(planet).in_exile();
    let mut others = Planet::ALL.into_iter().filter(|_| outcome.turn.buy.is_none());
    others.find_map(|other| match outcome.can_buy(other) {
        Err(Refusal::InExile) if is_exiled(other) => Some(t!("play-in-exile", planet = other.id())),
        Err(Refusal::InExile) => Some(t!("play-in-exile", planet = outcome.turn.planet.id())),
        Err(Refusal::CannotAfford) => Some(t!("play-cannot-afford")),
        _ => None,
    })
}

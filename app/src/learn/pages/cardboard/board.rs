//! The two rings in quarters, and the gauge with the tokens. All are drawn to one scale: a wheel 36 cm across.

use art::wheel::radius;
use rules::zodiac::Planet;
use ui::{
    glyphs::{Glyph, Mark},
    prelude::*,
    words,
};

use crate::astralida::wheel::artwork;

/// How far a quarter runs past the middle, to be glued under its neighbour.
const OVERLAP: i32 = 20;
const SIDE: i32 = 500 + OVERLAP;

pub fn sheets() -> Vec<AnyView> {
    let rings: [(String, &[&str]); 2] =
        [(t!("cardboard-houses"), &["houses"]), (t!("cardboard-zodiac"), &["signs", "cells"])];
    let quarters = rings.iter().flat_map(|(name, parts)| (0..4).map(move |nth| quarter(name, parts, nth)));
    quarters.chain([gauge_and_tokens()]).collect()
}

/// Left to right, and then top to bottom.
fn quarter(ring: &str, parts: &[&str], nth: i32) -> AnyView {
    let [x, y] = [nth % 2, nth / 2].map(|half| if half == 0 { -500 } else { -OVERLAP });
    let (parts, title) = (
        parts.iter().map(|part| view! { <use href=artwork(part)/> }).collect_view(),
        format!("{ring} · {}/4", nth + 1),
    );
    view! {
        <h2 class="leaf-title">{title}</h2>
        <svg class="paper-quarter" viewBox=format!("{x} {y} {SIDE} {SIDE}") aria-hidden="true">
            {parts}
            <path class="cut" d="M-500 0H500M0-500V500"/>
            <circle r="4"/>
        </svg>
        <p class="leaf-note">{t!("cardboard-rings-how")}</p>
    }
}

fn gauge_and_tokens() -> AnyView {
    let token = |planet: Planet| {
        view! {
            <svg viewBox="-47 -24 94 48" aria-hidden="true">
                <g class="dark"><circle cx="-23" r="23"/><Mark of=planet x={-23} size=30/></g>
                <g><circle cx="23" r="23"/><Mark of=planet x=23 size=30/></g>
            </svg>
        }
    };
    let key = |planet: Planet| view! { <span><Glyph of=planet/>" "{words::planet(planet)}</span> };
    view! {
        <h2 class="leaf-title">{t!("cardboard-gauge")}</h2>
        <svg class="paper-gauge" viewBox="-242 -242 484 484" aria-hidden="true">
            // Twice, since its lines are faint on a screen.
            <use href=artwork("gauge")/>
            <use href=artwork("gauge")/>
            <circle class="cut" r=radius::FIELD/>
            <circle r="4"/>
        </svg>
        <ul class="paper-tokens">{Planet::ALL.map(|planet| view! { <li>{token(planet)}{key(planet)}</li> })}</ul>
        <p class="leaf-note">{t!("cardboard-gauge-how")} " " {t!("cardboard-tokens-how")}</p>
    }
}

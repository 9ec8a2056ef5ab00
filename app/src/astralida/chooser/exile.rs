//! Why a planet is in exile, and what ends that.

use rules::{
    astralida::{Cause, Options},
    zodiac::{Dignity, Planet, Sign},
};

pub fn explain(cause: Cause, options: Options) -> String {
    match cause {
        Cause::Sign(planet, sign) => t!("exile-by-sign", planet = planet.id(), sign = sign.id()),
        Cause::House(planet, house) => t!("exile-by-house", planet = planet.id(), numeral = house.numeral()),
        Cause::Flipped(planet) => {
            let rule = if options.short_exile { "short" } else { "usual" };
            t!("exile-by-token", planet = planet.id(), homes = homes(planet), rule = rule)
        }
    }
}

/// "in Aries or in Scorpio".
pub fn homes(planet: Planet) -> String {
    let homes = Sign::ALL.into_iter().filter(|&sign| planet.dignity(sign) == Dignity::Domicile);
    Vec::from_iter(homes.map(|sign| t!("sign-in", sign = sign.id()))).join(&format!(" {} ", t!("exile-or")))
}

//! "Read this chart": questions about a real chart, in rounds that go through all of it.

use rules::{
    astralida::AspectKind,
    zodiac::{Dignity, Planet, Sign},
};

use crate::{Positions, aspects::Aspect};

const OF_EACH_KIND: usize = 2;
const CHOICES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// In which sign does the planet stand?
    Sign { planet: Planet, right: Sign, choices: Vec<Sign> },
    /// What is its dignity there?
    Dignity { planet: Planet, sign: Sign, right: Dignity, choices: Vec<Dignity> },
    /// Which aspect do two planets make?
    Aspect { aspect: Aspect, choices: Vec<AspectKind> },
}

/// The questions of one round, counted from 0. They leave out the `unsure` planets, whose sign is in doubt.
pub fn round(planets: &Positions, aspects: &[Aspect], unsure: &[Planet], round: u8) -> Vec<Question> {
    let sure = Vec::from_iter(Planet::ALL.into_iter().filter(|planet| !unsure.contains(planet)));
    let first = usize::from(round) * OF_EACH_KIND;
    // The minutes of arc are as good as a die, and the same whenever the page is loaded.
    let die = |planet: Planet| (planets[planet].longitude * 60.0) as usize + usize::from(round);

    let signs = pick(&sure, first).map(|planet| {
        let right = planets[planet].sign();
        Question::Sign { planet, right, choices: around(&Sign::ALL, right.index(), die(planet)) }
    });
    // Of other planets, since these questions name the sign.
    let dignities = pick(&sure, first + sure.len() / 2).map(|planet| {
        let sign = planets[planet].sign();
        let right = planet.dignity(sign);
        Question::Dignity { planet, sign, right, choices: around(&Dignity::ALL, right.index(), die(planet)) }
    });
    let aspects =
        pick(aspects, first).map(|aspect| Question::Aspect { aspect, choices: AspectKind::ALL.into() });
    signs.chain(dignities).chain(aspects).collect()
}

fn pick<T: Copy>(all: &[T], first: usize) -> impl Iterator<Item = T> {
    all.iter().copied().cycle().skip(first).take(OF_EACH_KIND.min(all.len()))
}

/// The right answer among its neighbours, at the place that the die gives.
fn around<T: Copy>(all: &[T], right: usize, die: usize) -> Vec<T> {
    all.iter().copied().cycle().skip(right + all.len() - die % CHOICES).take(CHOICES).collect()
}

//! "Read this chart". Each answer unfolds its own verdict, so the quiz needs no script and sends nothing.

use rules::{
    astralida::AspectKind,
    zodiac::{Dignity, Planet, Sign},
};
use service::charts::Chart;
use sky::{
    aspects::{self, Aspect},
    quiz::{self, Question},
};
use ui::{language::locale, prelude::*, request::query, words};

use super::{
    subject::Subject,
    wheel,
    wording::{arc_text, longitude_text},
};

struct Answer {
    label: String,
    is_right: bool,
    why: String,
}

/// `?round=` counts from 0.
pub fn quiz(subject: &Subject) -> AnyView {
    let chart = &subject.chart;
    let round: u8 = query("round").and_then(|round| round.parse().ok()).unwrap_or_default();
    let unsure = Vec::from_iter(chart.ingresses.iter().map(|ingress| ingress.planet));
    let questions = quiz::round(&chart.planets, &chart.aspects, &unsure, round);
    let questions = questions.into_iter().map(|question| ask(chart, question)).collect_view();
    let next = format!("view=quiz&round={}&houses={}", round.wrapping_add(1), chart.birth.houses.id());
    let (wheel, next) = (wheel::alone(chart), subject.link(&next, t!("natal-quiz-more"), false));
    view! {
        <div class="natal-top">
            <div class="natal-wheel">{wheel}</div>
            <section class="stack">
                <h2>{t!("natal-quiz")}</h2>
                <p class="muted">{t!("natal-quiz-lead")}</p>
                <ol class="stack natal-quiz">{questions}</ol>
                <p>{next}</p>
            </section>
        </div>
    }
}

fn ask(chart: &Chart, question: Question) -> AnyView {
    let (question, answers) = match question {
        Question::Sign { planet, right, choices } => (
            t!("natal-ask-sign", planet = planet.id()),
            Vec::from_iter(choices.into_iter().map(|choice| of_sign(chart, planet, right, choice))),
        ),
        Question::Dignity { planet, sign, right, choices } => (
            t!("natal-ask-dignity", placement = words::planet_in_sign(planet, sign)),
            Vec::from_iter(choices.into_iter().map(|choice| of_dignity(planet, right, choice))),
        ),
        Question::Aspect { aspect, choices } => {
            let [first, second] = [aspect.first, aspect.second].map(|planet| {
                format!("{} ({})", words::planet(planet), longitude_text(chart.planets[planet].longitude))
            });
            (
                t!("natal-ask-aspect", first = first, second = second),
                Vec::from_iter(choices.into_iter().map(|choice| of_aspect(chart, aspect, choice))),
            )
        }
    };
    let answer = |Answer { label, is_right, why }: Answer| {
        let (class, verdict) =
            if is_right { ("right", t!("natal-right")) } else { ("wrong", t!("natal-wrong")) };
        view! { <details class=class><summary>{label}</summary><p><b>{verdict}</b>" "{why}</p></details> }
    };
    let answers = answers.into_iter().map(answer).collect_view();
    view! { <li><h3>{question}</h3><div>{answers}</div></li> }
}

fn of_sign(chart: &Chart, planet: Planet, right: Sign, choice: Sign) -> Answer {
    let why = if choice == right {
        content::readings::planet_in_sign(locale(), planet, right).to_owned()
    } else {
        let (start, longitude) = (30 * choice.index(), chart.planets[planet].longitude as u32);
        t!(
            "natal-why-sign",
            sign = choice.id(),
            start = start,
            end = start + 30,
            planet = planet.id(),
            longitude = longitude
        )
    };
    Answer { label: words::sign(choice), is_right: choice == right, why }
}

fn of_dignity(planet: Planet, right: Dignity, choice: Dignity) -> Answer {
    let signs =
        Vec::from_iter(Sign::ALL.into_iter().filter(|&sign| planet.dignity(sign) == choice).map(words::sign));
    let why = match choice == right {
        true => content::glossary::dignity(locale(), right).gist.clone(),
        false if signs.is_empty() => t!("natal-why-no-dignity", planet = planet.id()),
        false => t!("natal-why-dignity", planet = planet.id(), signs = signs.join(", ")),
    };
    Answer { label: words::dignity(choice), is_right: choice == right, why }
}

fn of_aspect(chart: &Chart, aspect: Aspect, choice: AspectKind) -> Answer {
    let apart = sky::arc(chart.planets[aspect.first].longitude, chart.planets[aspect.second].longitude).abs();
    let why = t!(
        "natal-why-aspect",
        apart = arc_text(apart),
        angle = aspects::angle(choice),
        orb = aspects::orb(choice)
    );
    Answer { label: words::aspect(choice), is_right: choice == aspect.kind, why }
}

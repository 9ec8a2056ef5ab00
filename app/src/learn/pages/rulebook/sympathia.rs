use content::{
    rulebook::{self, Chapter},
    sympathia::{self, ExampleStep, Law},
};
use protocol::routes;
use rules::zodiac::{Planet, Sign};
use ui::{language::locale, prelude::*};

use super::{Book, items};
use crate::learn::pages::diagram::{Diagram, Sketch};

#[component]
pub fn SympathiaRulesPage() -> impl IntoView {
    let example = sympathia::example(locale());
    let title = t!("rules-example", title = example.title.clone());
    let appendix = ("example", title.clone());
    let step = |step: &'static ExampleStep| {
        view! {
            <h3>{step.heading.as_str()}</h3>
            <blockquote>{step.telling.as_str()}</blockquote>
            <p class="annotation">{step.note.as_str()}</p>
        }
    };
    view! {
        <Book book=rulebook::sympathia(locale()) illustrate appendix>
            <section id="example">
                <h2>{title}</h2>
                <p>{example.introduction.as_str()}</p>
                {example.steps.iter().map(step).collect_view()}
            </section>
            <p class="row">
                <a class="button primary" href=routes::NEW_SYMPATHIA>{t!("rules-begin-story")}</a>
                <a class="button" href=routes::TAROT>{t!("rules-tarot")}</a>
            </p>
        </Book>
    }
}

fn illustrate(chapter: &Chapter) -> Option<AnyView> {
    let law = |law: &'static Law| {
        view! { <h3>{law.title.as_str()}</h3><p>{law.text.as_str()}</p><ul>{items(&law.examples)}</ul> }
    };
    match chapter.id.as_str() {
        "laws" => Some(sympathia::laws(locale()).iter().map(law).collect_view().into_any()),
        "sky" => {
            let sketch = Sketch::of([(Planet::Sun, 22), (Planet::Moon, 4), (Planet::Venus, 19)]);
            Some(view! { <Diagram sketch caption=chapter.caption.clone() lit=Some(Sign::Scorpio)/> })
        }
        _ => None,
    }
}

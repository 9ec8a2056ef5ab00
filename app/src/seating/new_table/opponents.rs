//! The players whom the viewer has met or follows, to challenge with a tap.

use protocol::people::{Acquaintance, HeadToHead};
use ui::{
    forms::typed,
    load::load,
    prelude::*,
    request::{service, viewer},
};

/// "3 won, 1 lost"
pub fn record_in_words(HeadToHead { won, drawn, lost }: HeadToHead) -> String {
    t!("people-record", games = won + drawn + lost, won = won, drawn = drawn, lost = lost)
}

#[component]
pub fn Opponents(action: &'static str) -> impl IntoView {
    load(async move {
        let Some(me) = viewer() else { return Ok(None) };
        let people = service().people().to_challenge(&me).await?;
        let pick = |(nth, Acquaintance { name, record, .. }): (usize, Acquaintance)| {
            let field = format!("table[picked][n{nth}]");
            let checked = typed(action, &field).is_some();
            view! {
                <label>
                    <input type="checkbox" name=field value=name.clone() checked=checked/>
                    <bdi>{name}</bdi> " " <small>{record_in_words(record)}</small>
                </label>
            }
        };
        let picks = Vec::from_iter(people.into_iter().enumerate().map(pick));
        Ok((!picks.is_empty()).then(|| view! { <div class="segments opponents">{picks}</div> }))
    })
}

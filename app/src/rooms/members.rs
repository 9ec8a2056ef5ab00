use protocol::rooms::Member;
use ui::{language::locale, prelude::*};

use protocol::tables::occupant_name;

/// What to call a member in the reader's language.
pub fn member_name(member: &Member) -> String {
    occupant_name(locale(), member.occupant, member.bot, &member.name, member.namesake)
}

/// Who has come. The more there are, the smaller a big screen writes them.
pub fn name_tags(names: Vec<String>) -> AnyView {
    let crowd = format!("--crowd:{}", names.len());
    let tags = names.into_iter().map(|name| view! { <li><bdi>{name}</bdi></li> }).collect_view();
    view! { <ul class="row name-tags" style=crowd>{tags}</ul> }
}

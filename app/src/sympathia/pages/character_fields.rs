//! The fields of a character's sheet, at a table and in the notebook.

use rules::{
    sympathia::{Character, Colour, Emblem},
    zodiac::Sign,
};
use ui::{forms::area_content, prelude::*, words};

use super::looks::Badge;

/// `typed` gives what a field held, if its form has just been refused. Otherwise they show `first`.
pub fn character_fields(first: Option<&Character>, typed: impl Fn(&str) -> Option<String>) -> AnyView {
    let value = |name: &str, of: &dyn Fn(&Character) -> &str| {
        typed(name).unwrap_or_else(|| first.map_or("", of).to_owned())
    };
    let line = |name: String, label: String, of: &dyn Fn(&Character) -> &str| {
        let value = value(&name, of);
        view! { <label class="field"><span>{label}</span><input name=name value=value dir="auto" autocomplete="off"/></label> }
    };
    let a_trait = |(index, key): (usize, char)| {
        line(format!("entry[traits][{key}]"), t!("story-trait", number = index + 1), &|character| {
            &character.traits[index]
        })
    };
    let own_sign = value("entry[sign]", &|character| character.sign.id());
    let sign = |sign: Sign| view! { <option value=sign.id() selected={own_sign == sign.id()}>{words::sign(sign)}</option> };
    let own_emblem = value("entry[emblem]", &|character| character.emblem.map_or("", Emblem::id));
    let emblem = |emblem: Emblem| {
        let (id, label) = (emblem.id(), t!("story-emblem-name", emblem = emblem.id()));
        view! { <label><input type="radio" name="entry[emblem]" value=id checked={own_emblem == id} aria-label=label/><Badge emblem/></label> }
    };
    let own_colour = value("entry[colour]", &|character| character.colour.map_or("", Colour::id));
    let colour = |colour: Colour| {
        let (id, label) = (colour.id(), t!("story-colour-name", colour = colour.id()));
        view! { <label data-colour=id><input type="radio" name="entry[colour]" value=id checked={own_colour == id} aria-label=label/></label> }
    };
    let description = area_content(&value("entry[description]", &|character| &character.description));
    view! {
        <div class="grid">
            {line("entry[name]".to_owned(), t!("story-name"), &|character| &character.name)}
            <label class="field">
                <span>{t!("story-birth-sign")}</span>
                <select name="entry[sign]">{Sign::ALL.into_iter().map(sign).collect_view()}</select>
            </label>
        </div>
        <div class="grid" style="--column:10rem">{"abc".chars().enumerate().map(a_trait).collect_view()}</div>
        {line("entry[objective]".to_owned(), t!("story-objective"), &|character| &character.objective)}
        <div class="field">
            <label for="description">{t!("story-description")}</label>
            <textarea id="description" name="entry[description]" rows="3" dir="auto" inner_html=description></textarea>
        </div>
        <fieldset><legend>{t!("story-emblem")}</legend><div class="swatches">{Emblem::ALL.into_iter().map(emblem).collect_view()}</div></fieldset>
        <fieldset><legend>{t!("story-colour")}</legend><div class="swatches">{Colour::ALL.into_iter().map(colour).collect_view()}</div></fieldset>
    }
}

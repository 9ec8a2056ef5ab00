use leptos_meta::Title;
use protocol::routes;
use service::{MAX_IMPORTED_GAMES, MAX_IMPORTED_RECORDS, SeenTable};
use ui::{
    drafts::Draft,
    forms::{KeyField, area_content, typed},
    prelude::*,
};

pub const IMPORT_PATH: &str = routes::IMPORT;

/// The server reads this form itself, since it carries a file.
#[component]
pub fn ImportPage() -> impl IntoView {
    let pasted = area_content(&typed(IMPORT_PATH, "text").unwrap_or_default());
    view! {
        <Title text=t!("import-title")/>
        <div class="page reading">
            <h1>{t!("import-title")}</h1>
            <p class="prose">{t!("import-about")}</p>
            <form class="panel stack import" method="post" enctype="multipart/form-data" data-draft=Draft::named("import").key()>
                <KeyField/>
                <div class="field">
                    <label for="file">{t!("import-file")}</label>
                    <input id="file" name="file" type="file" aria-describedby="file-hint"/>
                    <small id="file-hint">{t!("import-limits", records = MAX_IMPORTED_RECORDS, kept = MAX_IMPORTED_GAMES)}</small>
                </div>
                <div class="field">
                    <label for="text">{t!("import-paste")}</label>
                    <textarea id="text" name="text" rows="9" spellcheck="false" inner_html=pasted></textarea>
                </div>
                <p><button class="primary">{t!("import-submit")}</button></p>
            </form>
        </div>
    }
}

/// Where games that have just been imported are to be seen.
pub fn address_of_imported(tables: &[SeenTable]) -> String {
    let review = if let [only] = tables { crate::tables::games::review_link(&only.table()) } else { None };
    review.map_or_else(|| format!("{}?imported={}", routes::HISTORY, tables.len()), |link| link.path)
}

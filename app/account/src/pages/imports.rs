use leptos::server_fn::ServerFn;
use protocol::{
    AppError, routes,
    tables::{TableId, TableKind, TableView},
};
use ui::{
    forms::PostForm,
    prelude::*,
    request::{redirect, service, signed_in},
};

/// The way to delete an imported game, which asks first. No other game can be deleted.
pub fn deleting(table: &TableView) -> Option<AnyView> {
    let id = (table.kind == TableKind::Imported).then_some(table.id)?;
    let deleting = view! {
        <div>
            <button class="small danger" popovertarget="deleting">{t!("import-delete")}</button>
            <div id="deleting" class="sheet" popover="auto" role="alertdialog" aria-labelledby="deleting-title">
                <h2 id="deleting-title">{t!("import-delete-question")}</h2>
                <p>{t!("import-delete-warning")}</p>
                <PostForm action=DeleteImport::PATH attr:class="row">
                    <button type="button" class="primary" popovertarget="deleting" popovertargetaction="hide">
                        {t!("import-delete-cancel")}
                    </button>
                    <button class="danger" name="table" value=id.to_string()>{t!("import-delete-confirm")}</button>
                </PostForm>
            </div>
        </div>
    };
    Some(deleting.into_any())
}

#[server(prefix = "/action", endpoint = "delete-import")]
async fn delete_import(table: TableId) -> Result<(), AppError> {
    service().imports().delete_import(table, &signed_in()?).await?;
    redirect(&format!("{}?deleted=true", routes::HISTORY));
    Ok(())
}

//! The album of the hundred cards, which anyone may read and a player fills.

mod card;
mod collection;
mod gallery;
mod own_sky;
mod triangle;

pub use card::{CardPage, text_of};
use collection::Collection;
use gallery::Gallery;
use leptos_meta::Title;
use protocol::routes;
use rules::astralida::Card;
use triangle::Triangle;
use ui::{load::load, prelude::*, request::query};

#[component]
pub fn AlbumPage() -> impl IntoView {
    load(async {
        let collection = Collection::of_viewer().await?;
        let is_gallery = query("view").is_some_and(|view| view == "gallery");
        let progress = view! { <Progress won=collection.count()/> };
        let own_sky = own_sky::own_sky(&collection).await?;
        let cards = if is_gallery {
            view! { <Gallery collection/> }
        } else {
            view! { <Triangle collection/> }
        };
        Ok(view! {
            <Title text=t!("album-title")/>
            <div class="page album" class:with-triangle=!is_gallery>
                <header class="stack">
                    <h1>{t!("album-title")}</h1>
                    <p class="prose muted">{t!("album-lead")}</p>
                    {progress}
                    <nav class="switch" aria-label=t!("album-views")>
                        <a href=routes::CARDS aria-current=(!is_gallery).then_some("page")>{t!("album-triangle")}</a>
                        <a href=format!("{}?view=gallery", routes::CARDS) aria-current=is_gallery.then_some("page")>{t!("album-gallery")}</a>
                    </nav>
                </header>
                {cards}
            </div>
            {own_sky}
        })
    })
}

#[component]
fn Progress(won: usize) -> impl IntoView {
    if won == 0 {
        return view! { <p>{t!("album-none-yet")}" "<a href=routes::LEARN>{t!("album-learn")}</a></p> };
    }
    view! {
        <label class="album-progress">
            {t!("album-progress", won = won, all = Card::COUNT)}
            <progress value=won max=Card::COUNT></progress>
        </label>
    }
}

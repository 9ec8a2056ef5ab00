//! The premises and characters that a member keeps.

use futures::TryStreamExt;
use protocol::sympathia::{Keepsake, MAX_NOTEBOOK_ENTRIES};
use testkit::{Database, on_both_databases};

use crate::{PASSWORD, member, open, visitor};

on_both_databases!(a_notebook_is_its_members_alone_and_goes_with_them, a_notebook_is_checked_and_has_a_limit);

fn premise(title: &str) -> Keepsake {
    Keepsake::Premise { title: title.into(), text: "The lift has a new button.".into() }
}

async fn a_notebook_is_its_members_alone_and_goes_with_them(database: &Database) {
    let service = open(database).await;
    let (notebook, ada, bo) =
        (service.notebook(), member(&service, "Ada").await, member(&service, "Bo").await);
    let id = notebook.keep(&ada, premise(" The Ninth Floor ")).await.unwrap().id;
    assert_eq!(notebook.keep(&ada, premise("The Ninth Floor")).await.unwrap().id, id);
    assert!(notebook.get(&bo, id).await.is_err() && notebook.delete(&bo, id).await.is_err());
    assert!(notebook.replace(&bo, id, premise("Mine")).await.is_err());
    notebook.replace(&ada, id, premise("The Tenth Floor")).await.unwrap();

    let download: String = service.accounts().export(&ada).await.unwrap().try_collect().await.unwrap();
    assert!(download.contains("The Tenth Floor"));
    service.accounts().delete(&ada, PASSWORD).await.unwrap();
    assert_eq!(notebook.list(&ada).await, Ok(vec![]));
}

async fn a_notebook_is_checked_and_has_a_limit(database: &Database) {
    let service = open(database).await;
    let (notebook, ada) = (service.notebook(), member(&service, "Ada").await);
    let guest = service.accounts().admit_guest(&visitor()).await.unwrap().viewer;
    assert_eq!(notebook.keep(&guest, premise("Mine")).await.unwrap_err().code, "notebook-for-members");
    assert_eq!(notebook.keep(&ada, premise(" ")).await.unwrap_err().code, "premise-incomplete");
    for number in 0..MAX_NOTEBOOK_ENTRIES {
        notebook.keep(&ada, premise(&number.to_string())).await.unwrap();
    }
    assert_eq!(notebook.keep(&ada, premise("One more")).await.unwrap_err().code, "notebook-full");
}

//! Which names are free, and which spellings of one sign in.

use futures::future::join_all;
use sqlx::{AnyConnection, Connection};
use testkit::{Database, on_both_databases};

use super::refusal;
use crate::{PASSWORD, member, open, visitor};

on_both_databases!(
    a_name_signs_in_with_or_without_its_dots,
    a_name_that_looks_like_another_is_taken,
    of_look_alikes_that_sign_up_together_one_succeeds,
    stored_accounts_that_collide_each_stay_themselves,
);

async fn a_name_signs_in_with_or_without_its_dots(database: &Database) {
    let service = open(database).await;
    let accounts = service.accounts();
    for (name, typed) in [("Пётр", "Петр"), ("Алена", "АЛЁНА"), ("Ann Lee", "Ann\t\u{b}Lee\u{2028}")]
    {
        let made = member(&service, name).await;
        assert_eq!(accounts.sign_in(&visitor(), typed, PASSWORD).await.unwrap().viewer, made);
        assert_eq!(service.history().profile(typed).await.unwrap().name, name);
        assert_eq!(refusal(accounts.sign_up(&visitor(), typed, PASSWORD, None).await), "name-taken");
    }
}

async fn a_name_that_looks_like_another_is_taken(database: &Database) {
    let service = open(database).await;
    let accounts = service.accounts();
    for (name, twin) in [
        ("Ada", "Ad\u{430}"),
        ("bob", "\u{412}\u{41e}\u{412}"),
        ("Ian", "lan"),
        ("Tom", "\u{422}orn"),
        ("Zoë", "Zo\u{451}"),
        ("Olga", "0lga"),
    ] {
        let first = member(&service, name).await;
        assert_eq!(refusal(accounts.sign_up(&visitor(), twin, PASSWORD, None).await), "name-taken", "{twin}");
        accounts.delete(&first, PASSWORD).await.unwrap();
        member(&service, twin).await;
    }
    for name in ["René", "Rene", "Андрей", "Андреи", "Eli", "Ell"] {
        member(&service, name).await;
    }
}

async fn of_look_alikes_that_sign_up_together_one_succeeds(database: &Database) {
    let (service, visitor) = (open(database).await, visitor());
    let twins = ["Ada", "Ad\u{430}", "\u{410}da", "\u{410}d\u{430}"];
    let outcomes =
        join_all(twins.map(|name| service.accounts().sign_up(&visitor, name, PASSWORD, None))).await;
    let refusals = outcomes.into_iter().filter_map(Result::err).map(|refusal| refusal.code);
    assert_eq!(Vec::from_iter(refusals), ["name-taken"; 3]);
}

#[tokio::test]
async fn the_sites_own_labels_are_reserved_in_every_language() {
    let database = Database::sqlite().await;
    let service = open(&database).await;
    let people =
        ["guest", "Гость", "Invité", "Anonymous", "Narrator", "Рассказчик", "le narrateur", "Narrateur"];
    for name in people.into_iter().chain(["MASTER", "Новичок", "Maître", "Yardstick", "admin", "\u{430}dmin"])
    {
        let signed_up = service.accounts().sign_up(&visitor(), name, PASSWORD, None).await;
        assert_eq!(refusal(signed_up), "name-reserved", "{name}");
    }
    member(&service, "Master Ann").await;
}

async fn stored_accounts_that_collide_each_stay_themselves(database: &Database) {
    let names = ["Пётр", "Петр", "Ada", "Ad\u{430}", "admin"];
    let earlier = open(database).await;
    member(&earlier, "Model").await;
    earlier.close().await;
    let mut connection = AnyConnection::connect(database.url()).await.unwrap();
    for name in names {
        let as_released = sqlx::query(
            "INSERT INTO accounts (kind, name, name_key, password_hash, locale, created_at)
             SELECT kind, $1, $2, password_hash, locale, created_at FROM accounts WHERE name = 'Model'",
        );
        as_released.bind(name).bind(name.to_lowercase()).execute(&mut connection).await.unwrap();
    }

    let service = open(database).await;
    let accounts = service.accounts();
    for name in names {
        let principal = accounts.sign_in(&visitor(), &name.to_uppercase(), PASSWORD).await.unwrap();
        assert_eq!(principal.viewer.name, name);
        assert_eq!(service.history().profile(name).await.unwrap().name, name);
    }
    accounts.delete(&accounts.find("Ada").await.unwrap(), PASSWORD).await.unwrap();
    for twin in ["\u{410}da", "Пeтр"] {
        assert_eq!(refusal(accounts.sign_up(&visitor(), twin, PASSWORD, None).await), "name-taken");
    }
}

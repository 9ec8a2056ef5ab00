//! New names, following, records against others, and saved terms.

use futures::TryStreamExt;
use protocol::{
    people::{Acquaintance, HeadToHead},
    tables::{GameKind, NewTable, TimeBank, TurnLimit},
};
use service::SettingsChange;
use testkit::{Database, on_both_databases};

use super::{DAY, Game, astralida, code, members};
use crate::{PASSWORD, open, visitor};

on_both_databases!(
    an_old_name_leads_to_the_new_and_is_held_for_a_year,
    a_record_counts_the_games_that_counted,
    saved_terms_make_the_same_table_again,
    it_is_all_in_the_download_and_goes_with_the_account,
);

async fn an_old_name_leads_to_the_new_and_is_held_for_a_year(database: &Database) {
    let service = open(database).await;
    let ([ada, boris], accounts) = (members(&service).await, service.accounts());
    let game = Game::start(&service, &[ada.clone(), boris.clone()], astralida(2, 6)).await;
    assert_eq!(code(accounts.rename(&ada, "a guess", "Lovelace").await), "wrong-password");
    assert_eq!(code(accounts.rename(&ada, PASSWORD, "BORIS").await), "name-taken");
    let ada = accounts.rename(&ada, PASSWORD, " Lovelace ").await.unwrap();
    assert_eq!(accounts.find("ADA").await.unwrap().name, "Lovelace");
    assert!(game.table().await.players.iter().any(|player| player.name == "Lovelace"));
    assert_eq!(code(accounts.sign_in(&visitor(), "Ada", PASSWORD).await), "wrong-credentials");
    accounts.sign_in(&visitor(), "lovelace", PASSWORD).await.unwrap();

    service.config().clock.advance(DAY * 89);
    assert_eq!(code(accounts.rename(&ada, PASSWORD, "Augusta").await), "renamed-lately");
    service.config().clock.advance(DAY);
    let ada = accounts.rename(&ada, PASSWORD, "Augusta").await.unwrap();
    service.config().clock.advance(DAY * 274);
    // The first letter is Cyrillic.
    assert_eq!(code(accounts.sign_up(&visitor(), "Аda", PASSWORD, None).await), "name-taken");
    assert_eq!(code(accounts.rename(&boris, PASSWORD, "Ada").await), "name-taken");
    accounts.rename(&ada, PASSWORD, "Lovelace").await.unwrap();

    service.config().clock.advance(DAY);
    assert_eq!(accounts.find("Ada").await.unwrap().id, ada.id);
    accounts.rename(&boris, PASSWORD, "Ada").await.unwrap();
    assert_eq!(accounts.find("Ada").await.unwrap().id, boris.id);
    service.config().clock.advance(DAY * 400);
    assert_eq!(code(accounts.sign_up(&visitor(), "Lovelace", PASSWORD, None).await), "name-taken");
}

async fn a_record_counts_the_games_that_counted(database: &Database) {
    let service = open(database).await;
    let ([ada, boris, chloe], people) = (members(&service).await, service.people());
    for (turns, loser) in [(2, &boris), (2, &boris), (2, &ada), (0, &boris)] {
        let game = Game::start(&service, &[ada.clone(), boris.clone()], astralida(2, 6)).await;
        for _ in 0..turns {
            game.play_a_turn().await;
        }
        service.tables().resign(game.id, loser, None).await.unwrap();
    }
    service.config().clock.advance(DAY);
    let running =
        Game::start(&service, &[ada.clone(), chloe.clone()], NewTable { public: true, ..astralida(2, 6) })
            .await;
    Game::start(&service, &[ada.clone(), chloe.clone()], astralida(2, 6)).await;
    people.follow(&ada, "boris").await.unwrap();
    let known = |name: &str, followed, won, lost| Acquaintance {
        name: name.into(),
        followed,
        record: HeadToHead { won, drawn: 0, lost },
    };
    assert_eq!(
        people.recent_opponents(&ada).await.unwrap(),
        [known("Chloé", false, 0, 0), known("Boris", true, 2, 1)]
    );
    assert_eq!(people.to_challenge(&ada).await.unwrap(), people.recent_opponents(&ada).await.unwrap());
    assert_eq!(people.acquaintance(&boris, "Ada").await.unwrap(), known("Ada", false, 1, 2));
    assert_eq!(code(people.follow(&ada, "Ada").await), "follow-yourself");

    people.follow(&boris, "Chloé").await.unwrap();
    assert_eq!(
        people.to_challenge(&boris).await.unwrap(),
        [known("Ada", false, 1, 2), known("Chloé", true, 0, 0)]
    );
    assert_eq!(
        Vec::from_iter(people.tables_of_followed(&boris).await.unwrap().iter().map(|seen| seen.id())),
        [running.id]
    );
    people.unfollow(&ada, "Boris").await.unwrap();
    service.blocks().block(&ada, "Boris").await.unwrap();
    assert_eq!(
        (people.followed(&ada).await.unwrap().len(), people.recent_opponents(&ada).await.unwrap().len()),
        (0, 1)
    );
}

async fn saved_terms_make_the_same_table_again(database: &Database) {
    let service = open(database).await;
    let ([ada, boris], presets) = (members(&service).await, service.presets());
    let bank = Some(TimeBank { reserve: 86_400, increment: 43_200, cap: 172_800 });
    let slow = NewTable {
        turn_limit: TurnLimit::Bank,
        bank,
        weekends_off: Some("UTC".into()),
        rated: true,
        ..astralida(3, 12)
    };
    for new in [slow, NewTable::new(GameKind::Sympathia, 4)] {
        let first = service.tables().create(&ada, new).await.unwrap();
        assert_eq!(code(presets.save(&boris, first.id(), "Theirs").await), "no-such-table");
        let preset = presets.save(&ada, first.id(), "Usual").await.unwrap();
        let second = presets.create_table(&ada, preset.id, vec!["Boris".into()]).await.unwrap();
        assert_eq!((second.terms(), second.table().players[1].challenged), (first.terms(), true));
        assert_eq!(code(presets.create_table(&boris, preset.id, vec![]).await), "not-found");
    }
    let [only] = &presets.list(&ada).await.unwrap()[..] else { panic!("the second replaced the first") };
    assert_eq!(code(presets.delete(&boris, only.id).await), "not-found");
    presets.delete(&ada, only.id).await.unwrap();
}

async fn it_is_all_in_the_download_and_goes_with_the_account(database: &Database) {
    let service = open(database).await;
    let [ada, boris] = members(&service).await;
    let game = Game::start(&service, &[ada.clone(), boris.clone()], astralida(2, 6)).await;
    let ada = service.accounts().rename(&ada, PASSWORD, "Lovelace").await.unwrap();
    service.people().follow(&ada, "Boris").await.unwrap();
    service.people().follow(&boris, "Lovelace").await.unwrap();
    service.presets().save(&ada, game.id, "Usual").await.unwrap();
    service
        .tables()
        .set_own(game.id, &ada, SettingsChange { name: Some("Ours"), ..Default::default() })
        .await
        .unwrap();
    let hook = service::NewWebhook {
        url: "https://hooks.example.org/its-secret",
        format: protocol::webhooks::WebhookFormat::Json,
        table: Some(game.id),
        site: "",
    };
    service.webhooks().create(&ada, hook).await.unwrap();
    let key = service.calendar().new_key(&ada).await.unwrap();

    let text: String = service.accounts().export(&ada).await.unwrap().try_collect().await.unwrap();
    let data: serde_json::Value = serde_json::from_str(&text).unwrap();
    let pointers = [
        "/former_names/0",
        "/following/0/name",
        "/presets/0/name",
        "/table_settings/0/name",
        "/webhooks/0/host",
    ];
    assert_eq!(
        pointers.map(|at| data.pointer(at).unwrap().as_str().unwrap()),
        ["Ada", "Boris", "Usual", "Ours", "hooks.example.org"]
    );
    assert!(["its-secret", "whsec_", &key].iter().all(|secret| !text.contains(secret)));

    service.accounts().delete(&ada, PASSWORD).await.unwrap();
    assert_eq!(
        (service.people().followed(&boris).await.unwrap(), code(service.accounts().find("Ada").await)),
        (vec![], "no-such-player".into())
    );
    assert_eq!(code(service.calendar().feed(&key, "").await), "link-expired");
    assert_eq!(service.queue_status().await.unwrap().waiting, 0);
    crate::member(&service, "Ada").await;
}

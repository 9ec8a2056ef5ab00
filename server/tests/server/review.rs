use std::time::Duration;

use bots::{
    Level,
    analysis::{Advice, Analysis, Reason},
    arena::Arena,
};
use reqwest::header;
use rules::astralida::Options;
use serde_json::{Value, json};
use testkit::Database;

use crate::site::{Client, Site};

/// One turn, and a resignation.
pub fn record() -> Value {
    json!({
        "format": "astralida", "version": 1, "options": {"rounds": 24, "purse": 500},
        "seats": [{"name": "Ада", "planet": "mars"}, {"name": "<b>Boris</b>", "planet": "moon"}],
        "setup": {"ascendant": 0, "cells": {"sun": 4, "moon": 17, "mercury": 30, "venus": 9, "mars": 33,
                  "jupiter": 24, "saturn": 2, "uranus": 11, "neptune": 20, "pluto": 28}},
        "events": [
            {"type": "houses", "die": 5},
            {"type": "turn", "seat": 0, "die": 3, "planet": "mars", "free": "sun"},
            {"type": "resign", "seat": 1},
        ],
    })
}

/// The path of the table.
async fn imported(client: &Client) -> String {
    let (status, tables) = client.post("/api/v1/import", record()).await;
    assert_eq!(status, 201, "{tables}");
    format!("/tables/{}", tables[0]["id"].as_str().unwrap())
}

#[tokio::test]
async fn an_analysis_is_accepted_then_given_and_then_on_the_page() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.member("Ada").await;
    let table = imported(&ada).await;
    let path = format!("/api/v1{table}/analysis");

    let mut answer = ada.get(&path).await;
    assert_eq!(answer, (202, json!({"percent": 0})));
    while answer.0 == 202 {
        tokio::time::sleep(Duration::from_millis(20)).await;
        answer = ada.get(&path).await;
    }
    assert_eq!((answer.0, &answer.1["steps"][2]["chances"]), (200, &json!([1.0, 0.0])));

    let (status, page) = ada.page(&format!("{table}/review?at=999&better=true")).await;
    assert!(status == 200 && page.contains("Luck and skill") && page.contains("comes with no seed"));
    assert!(!page.contains("<b>Boris"));
    assert_eq!(site.visitor().page(&format!("{table}/review")).await.0, 404);
    assert_eq!(site.visitor().get(&path).await.0, 404);
}

#[tokio::test]
async fn a_branch_has_hints_and_take_backs_but_no_review_while_it_runs() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.member("Ada").await;
    let table = imported(&ada).await;

    let (status, branch) =
        ada.post(&format!("/api/v1{table}/branch"), json!({"at": 1, "bot": "novice"})).await;
    assert_eq!((status, &branch["kind"], &branch["die"]), (201, &json!("practice"), &json!(3)));
    let id = branch["id"].as_str().unwrap();
    let (status, refusal) = ada.get(&format!("/api/v1/tables/{id}/analysis")).await;
    assert_eq!((status, &refusal["error"]["code"]), (409, &json!("game-running")));
    assert_eq!(ada.page(&format!("/tables/{id}/review")).await.0, 409);

    let mut turn = ada.get(&format!("/api/v1/tables/{id}/hint")).await.1["turn"].take();
    turn["version"] = branch["version"].clone();
    assert_eq!(ada.post(&format!("/api/v1/tables/{id}/moves"), turn).await.0, 200);

    let answer = ada.submit(&format!("/tables/{id}"), "take-back", &[("table", id)]).await;
    let (_, fork) =
        ada.get(&format!("/api/v1{}", answer.headers()[header::LOCATION].to_str().unwrap())).await;
    assert_ne!(fork["id"], branch["id"]);
    assert_eq!((&fork["summary"], &fork["die"]), (&branch["summary"], &json!(3)));
}

/// The figures that the words of this advice must give, in order.
fn figures(advice: Advice) -> Vec<u32> {
    let of_reason = match advice.reason {
        Reason::Saves(sum) | Reason::Promises(sum) | Reason::Hinders { sum, .. } => vec![sum],
        Reason::Opens(aspect) | Reason::Avoids(aspect) => vec![aspect.value()],
        Reason::Earns { purse, instead_of } | Reason::Withholds { purse, instead_of, .. } => {
            vec![purse, instead_of]
        }
        Reason::Prepares { percent, instead_of } | Reason::Denies { percent, instead_of, .. } => {
            vec![instead_of.into(), percent.into()]
        }
        _ => Vec::new(),
    };
    let points = (100.0 * advice.gain).round() as u32;
    advice.card.map(|_| advice.price).into_iter().chain(of_reason).chain([points]).collect()
}

fn figures_in(words: &str) -> Vec<u32> {
    let words =
        words.replace("one point", "1").replace("un point", "1").replace([',', '\u{a0}', '\u{202f}'], "");
    words.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[tokio::test]
async fn the_words_of_every_better_turn_give_its_numbers_in_every_language() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.member("Ada").await;
    let options = Options { rounds: 10, ..Options::default() };
    let players = vec![Level::Novice.into(), Level::Yardstick.into()];
    let arena = Arena { players, games: 8.try_into().unwrap(), seed: 11, options };
    let mut checked = 0;
    for game in 0..arena.games.get() {
        let mut record = serde_json::to_value(arena.game(game).unwrap().0).unwrap();
        (record["seats"][0]["name"], record["seats"][1]["name"]) = (json!("Ann"), json!("Bo"));
        let table =
            format!("/tables/{}", ada.post("/api/v1/import", record).await.1[0]["id"].as_str().unwrap());
        let analysis: Analysis = loop {
            match ada.get(&format!("/api/v1{table}/analysis")).await {
                (202, _) => tokio::time::sleep(Duration::from_millis(20)).await,
                (_, analysis) => break serde_json::from_value(analysis).unwrap(),
            }
        };
        let advice = Vec::from_iter(analysis.steps.iter().filter_map(|step| step.better));
        for language in ["en", "ru", "fr"] {
            ada.submit("/", "choose-language", &[("language", language)]).await;
            // The island is given the words of every turn.
            let page = ada.page(&format!("{table}/review")).await.1.replace("&quot;", "\"");
            let said =
                Vec::from_iter(page.split(r#""words":""#).skip(1).filter_map(|rest| rest.split('"').next()));
            assert_eq!(said.len(), advice.len());
            for (words, &advice) in said.into_iter().zip(&advice) {
                assert_eq!(figures_in(words), figures(advice), "{words}");
                assert_eq!(words.contains(['“', '«']), advice.card.is_some(), "{words}");
                assert_eq!(words.starts_with("It was"), language == "en", "{words}");
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}

//! Birth charts over HTTP: the API's figures, and where a birth must never be.

use reqwest::Method;
use serde_json::{Value, json};
use testkit::Database;

use crate::site::{Site, astralida, json_of};

fn birth() -> Value {
    json!({"date": "1987-03-21", "time": "14:05", "zone": "Europe/Paris", "latitude": 48.853, "longitude": 2.349, "place": "Lutetia"})
}

#[tokio::test]
async fn anybody_can_cast_a_chart_that_agrees_with_the_reference() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let visitor = site.visitor();
    let is_near = |ours: &Value, theirs: &Value| {
        sky::arc(ours.as_f64().unwrap(), theirs.as_f64().unwrap()).abs() < 0.01
    };
    for line in include_str!("../../../crates/sky/tests/charts.jsonl").lines() {
        let expected: Value = line.parse().unwrap();
        let (status, chart) = visitor.post("/api/v1/chart", expected["birth"].clone()).await;
        assert_eq!((status, &chart["utc"]), (200, &expected["utc"]), "{chart}");
        assert!(["ascendant", "midheaven"].iter().all(|key| is_near(&chart[key], &expected[key])), "{line}");
        assert!((0..12).all(|house| is_near(&chart["cusps"][house], &expected["placidus"][house])), "{line}");
        for (planet, expected) in expected["planets"].as_object().unwrap() {
            let (ours, speed) = (&chart["planets"][planet], expected["speed"].as_f64().unwrap());
            assert!(is_near(&ours["longitude"], &expected["longitude"]), "{planet}: {line}");
            assert!(ours["retrograde"] == (speed < 0.0) || speed.abs() < 0.003, "{planet}: {line}");
        }
    }
    for (houses, first) in [("equal", 127), ("whole-sign", 120)] {
        let mut birth = birth();
        birth["houses"] = houses.into();
        let cusps = &visitor.post("/api/v1/chart", birth).await.1["cusps"];
        assert_eq!([0, 1].map(|house| cusps[house].as_f64().unwrap() as u32), [first, first + 30]);
    }
}

#[tokio::test]
async fn an_unsaved_birth_is_in_no_log_and_no_answer_to_it_is_kept() {
    let database = Database::sqlite().await;
    let mut command = astralida();
    // The migrations alone would fill a pipe.
    let log = tempfile::NamedTempFile::new().unwrap();
    command.args(["serve", "--database", database.url(), "--log", "debug"]).stderr(log.reopen().unwrap());
    let site = Site::spawn(command);

    let visitor = site.visitor();
    let fields = [("_show_result", "true"), ("birth[date]", "21.03.1987"), ("birth[place]", "Novosibirsk")];
    let page = visitor.submit("/chart", "cast-chart", &fields).await.text().await.unwrap();
    assert!(page.contains("21 March 1987") && page.contains("Novosibirsk"));
    let addresses = ["href=\"", "action=\""].iter().flat_map(|start| page.split(start).skip(1));
    assert!(
        addresses
            .filter_map(|rest| rest.split('"').next())
            .all(|to| !to.contains("1987-") && !to.contains("Novo"))
    );

    // Were the first answer kept under the key, the second request would be refused as another use of it.
    for date in ["1987-03-21", "1987-03-22"] {
        let mut birth = birth();
        birth["date"] = date.into();
        let request =
            visitor.request(Method::POST, "/api/v1/chart").header("Idempotency-Key", "one").json(&birth);
        assert_eq!(json_of(visitor.send(request).await).await.1["birth"]["date"], date);
    }
    drop(site);
    let log = std::fs::read_to_string(log.path()).unwrap();
    assert!(log.contains("/api/v1/chart"));
    assert!(["1987-03", "03.1987", "Novosibirsk", "Lutetia"].iter().all(|part| !log.contains(part)), "{log}");
}

#[tokio::test]
async fn a_saved_chart_is_seen_only_through_its_link_whose_preview_says_nothing() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (ada, stranger) = (site.member("Ada").await, site.member("Boris").await);
    let (status, saved) = ada.post("/api/v1/charts", json!({"name": "<b>Mum", "birth": birth()})).await;
    assert_eq!(status, 201, "{saved}");
    let own = stranger.post("/api/v1/charts", json!({"name": "Me", "birth": birth()})).await.1;
    let (path, own) = (format!("/charts/{}", saved["id"]), format!("/charts/{}", own["id"]));
    let beside = [
        format!("{own}?view=pair&with={}", saved["id"]),
        format!("/api/v1{own}/aspects?with={}", saved["id"]),
    ];
    for address in [path.clone(), format!("/api/v1{path}")].into_iter().chain(beside) {
        assert_eq!(stranger.page(&address).await.0, 404, "{address}");
    }

    let link =
        async |method| json_of(ada.send(ada.request(method, &format!("/api/v1{path}/link"))).await).await.1;
    let shared = link(Method::PUT).await["link"].as_str().unwrap().to_owned();
    let (status, page) = site.visitor().page(&shared).await;
    let (head, body) = page.split_once("</head>").unwrap();
    assert!(status == 200 && body.contains("&lt;b&gt;Mum") && body.contains("Lutetia"));
    assert!(["Mum", "March", "Lutetia"].iter().all(|part| !head.contains(part)) && head.contains("noindex"));
    assert_eq!(site.visitor().get(&format!("/api/v1{shared}")).await.1["birth"]["place"], "Lutetia");

    assert_eq!(link(Method::DELETE).await["link"], Value::Null);
    assert_eq!(site.visitor().page(&shared).await.0, 404);
}

#[tokio::test]
async fn a_table_from_a_chart_has_its_cells_and_a_sound_record_with_no_birth() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.member("Ada").await;
    let cells = ada.post("/api/v1/chart", birth()).await.1["cells"].clone();
    let mut request = json!({"game": "astralida", "seats": 2, "bots": ["novice"], "cells": cells});
    let (status, table) = ada.post("/api/v1/tables", request.clone()).await;
    assert_eq!(status, 201, "{table}");
    let path = format!("/tables/{}", table["id"].as_str().unwrap());
    assert_eq!(ada.post(&format!("/api/v1{path}/resign"), json!({})).await.0, 200);

    let record = ada.get(&format!("/api/v1{path}/record")).await.1;
    assert!(
        record["setup"] == json!({"ascendant": 0, "cells": cells}) && record["dice"]["seed"].is_string(),
        "{record}"
    );
    assert!(rules::record::read(record.to_string().as_bytes()).is_ok());

    request["sky"] = "1987-03-21".into();
    assert_eq!(ada.post("/api/v1/tables", request).await.1["error"]["code"], "sky-and-cells");
}

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use serde_json::{Value, json};
use testkit::Database;

use crate::site::{PASSWORD, Site, astralida};

#[tokio::test]
async fn logs_and_metrics_name_routes_and_hold_no_secrets() {
    let database = Database::sqlite().await;
    let mut command = astralida();
    command.args(["serve", "--database", database.url(), "--metrics-listen", "127.0.0.1:0"]);
    command.args(["--log-format", "json", "--log", "debug,sqlx=warn,hyper_util=warn"]).stderr(Stdio::piped());
    let mut site = Site::spawn(command);
    let mut log = BufReader::new(site.process.stderr.take().unwrap()).lines().map(Result::unwrap);
    let announcement = log.find(|line| line.contains("serving metrics")).unwrap();
    let announcement: Value = serde_json::from_str(&announcement).unwrap();

    let ada = site.member("Ada").await;
    let (_, table) = ada.post("/api/v1/tables", json!({"game": "astralida", "seats": 2})).await;
    let (id, invite) = (table["id"].as_str().unwrap(), table["invite"].as_str().unwrap());
    assert_eq!(site.visitor().get(&format!("/api/v1/tables/{id}?invite={invite}")).await.0, 200);
    assert_eq!(ada.page("/metrics").await.0, 404);

    let mut scraper = site.visitor();
    scraper.url = format!("http://{}", announcement["fields"]["address"].as_str().unwrap());
    let (_, metrics) = scraper.page("/metrics").await;
    let counted = r#"astralida_request_duration_seconds_count{method="GET",route="/api/v1/tables/{id}",status="200"} 1"#;
    assert!(metrics.contains(counted) && metrics.contains("astralida_database_up 1"), "{metrics}");
    assert!(metrics.contains("astralida_database_writable 1"), "{metrics}");

    drop(site);
    let log = Vec::from_iter(log).join("\n");
    assert!(log.contains(r#""route":"/api/v1/accounts","status":201"#), "{log}");
    assert!(log.contains(r#""target":"astralida::"#), "hosts filter by `astralida=debug`: {log}");
    let cookie = ada.cookie_header();
    for secret in [PASSWORD, invite, cookie.split_once('=').unwrap().1] {
        assert!(!log.contains(secret) && !metrics.contains(secret), "{secret}");
    }
}

use std::{collections::HashSet, env, fs};

use serde_json::{Value, json};
use testkit::Database;

use crate::site::{Site, json_of};

/// `scripts/lint` has an outside validator read it.
const SNAPSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/openapi.json");

async fn document(site: &Site) -> Value {
    site.visitor().get("/api/v1/openapi.json").await.1
}

fn operations(document: &Value) -> impl Iterator<Item = (&str, &str, &Value)> {
    document["paths"].as_object().unwrap().iter().flat_map(|(path, item)| {
        item.as_object()
            .unwrap()
            .iter()
            .map(move |(method, operation)| (method.as_str(), path.as_str(), operation))
    })
}

#[tokio::test]
async fn the_document_is_the_one_in_the_docs() {
    let database = Database::sqlite().await;
    let served = format!("{:#}\n", document(&Site::start(&database, &[])).await);
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(SNAPSHOT, &served).unwrap();
    }
    assert!(
        served == fs::read_to_string(SNAPSHOT).unwrap(),
        "the API has changed: run this test with UPDATE_SNAPSHOTS=1, and read the diff of docs/openapi.json"
    );
}

#[tokio::test]
async fn every_write_and_no_read_takes_an_idempotency_key() {
    let database = Database::sqlite().await;
    let document = document(&Site::start(&database, &[])).await;
    for (method, path, operation) in operations(&document) {
        let parameters = operation["parameters"].as_array().into_iter().flatten();
        let keys = parameters.filter(|parameter| parameter["name"] == "Idempotency-Key").count();
        assert_eq!(keys, usize::from(method != "get"), "{method} {path}");
    }
}

#[tokio::test]
async fn every_operation_has_a_name_of_its_own_and_describes_its_responses() {
    let database = Database::sqlite().await;
    let document = document(&Site::start(&database, &[])).await;
    let mut names = HashSet::new();
    for (method, path, operation) in operations(&document) {
        assert!(names.insert(operation["operationId"].as_str().unwrap()), "{method} {path}");
        assert!(operation["responses"]["4XX"].is_object(), "{method} {path}");
        for (status, response) in operation["responses"].as_object().unwrap() {
            assert!(response["description"].as_str().is_some_and(|text| !text.is_empty()), "{path} {status}");
        }
    }
}

#[tokio::test]
async fn an_operation_turns_a_visitor_away_if_and_only_if_its_security_says_so() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (document, visitor) = (document(&site).await, site.visitor());
    for (method, path, operation) in operations(&document) {
        let security = operation["security"].as_array().unwrap();
        for scheme in security.iter().flat_map(|choice| choice.as_object().unwrap().keys()) {
            assert!(document["components"]["securitySchemes"][scheme].is_object(), "{scheme}");
        }
        let address =
            Vec::from_iter(path.split('/').map(|part| if part.starts_with('{') { "1" } else { part }));
        let request = visitor.request(method.to_uppercase().parse().unwrap(), &address.join("/"));
        let (status, _) = json_of(visitor.send(request).await).await;
        assert_eq!(status != 401, security.contains(&json!({})), "{method} {path} answers {status}");
    }
}

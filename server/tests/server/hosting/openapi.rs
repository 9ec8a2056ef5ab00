use serde_json::{Value, json};
use testkit::Database;

use crate::site::{Site, json_of};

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
async fn every_operation_has_a_name_of_its_own_and_describes_its_responses() {
    let database = Database::sqlite().await;
    let document = document(&Site::start(&database, &[])).await;
    let mut names = std::collections::HashSet::new();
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

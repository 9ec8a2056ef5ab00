//! Finds the site's routes where they are declared, so that none can be added unnoticed.

use std::{fs, path::Path};

use reqwest::Method;
use serde_json::Value;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Route {
    /// None for the few that are wired by hand, where one row stands for all methods.
    method: Option<String>,
    path: String,
}

pub fn declared(openapi: &Value) -> Vec<Route> {
    let route = |method: Option<&str>, path: &str| Route {
        method: method.map(str::to_uppercase),
        path: path.to_owned(),
    };
    let mut routes = Vec::new();
    for (path, operations) in openapi["paths"].as_object().unwrap() {
        routes.extend(operations.as_object().unwrap().keys().map(|method| route(Some(method), path)));
    }
    let app = sources("../app");
    routes.extend(app.split(" path=path!(").skip(1).map(|rest| route(Some("GET"), literal(rest))));
    assert!(!app.contains("#[server]"), "a server function names its endpoint");
    for attribute in app.split("#[server(").skip(1).map(|rest| rest.split(")]").next().unwrap()) {
        if attribute != "default" {
            let name = attribute.split_once("endpoint = ").expect("a server function names its endpoint").1;
            routes.push(route(Some("POST"), &format!("/action/{}", literal(name))));
        }
    }
    for rest in (sources("lib/src") + &sources("api/src")).split(".route(").skip(1).map(str::trim_start) {
        let path = match rest.split(',').next().unwrap() {
            "protocol::live::SOCKET_PATH" => protocol::live::SOCKET_PATH,
            "app::IMPORT_PATH" => "/import",
            // One for each embedded file.
            r#"&format!("/{}""# => "/worker.js",
            _ => literal(rest),
        };
        routes.push(route(None, path));
    }
    routes
}

/// The route that a request goes to: of those that fit, the one that spells most of it out.
pub fn answering<'a>(routes: &'a [Route], method: &Method, target: &str) -> Option<&'a Route> {
    let segments = Vec::from_iter(target.split('?').next().unwrap().split('/'));
    let is_parameter = |part: &str| part.starts_with([':', '{']);
    let fitting = routes.iter().filter(|route| {
        let parts = Vec::from_iter(route.path.split('/'));
        route.method.as_ref().is_none_or(|own| own == method.as_str())
            && parts.len() == segments.len()
            && parts.iter().zip(&segments).all(|(part, segment)| part == segment || is_parameter(part))
    });
    fitting
        .max_by_key(|route| (route.path.split('/').filter(|part| !is_parameter(part)).count(), &route.method))
}

fn literal(code: &str) -> &str {
    let text = code.strip_prefix('"').and_then(|rest| rest.split('"').next());
    text.unwrap_or_else(|| panic!("cannot tell the address of {:?}", code.lines().next()))
}

/// All the code in a folder, named from the server's own.
pub fn sources(folder: impl AsRef<Path>) -> String {
    let entries = fs::read_dir(folder).unwrap();
    let read = |path: &Path| {
        if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap_or_default() }
    };
    entries.map(|entry| read(&entry.unwrap().path())).collect()
}

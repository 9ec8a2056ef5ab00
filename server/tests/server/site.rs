//! A running `astralida serve`, and clients that keep their cookies.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
};

use reqwest::{Method, RequestBuilder, Response, header, redirect::Policy};
use serde_json::{Value, json};
use testkit::Database;

pub const PASSWORD: &str = "correct horse battery";

pub fn astralida() -> Command {
    Command::new(env!("CARGO_BIN_EXE_astralida"))
}

/// Dropping it is a `kill -9`.
pub struct Site {
    pub url: String,
    pub process: Child,
}

impl Site {
    /// With rate limits off, unless `flags` turn them on.
    pub fn start(database: &Database, flags: &[&str]) -> Self {
        let mut command = astralida();
        command.args(["serve", "--database", database.url()]).args(flags);
        Self::spawn(command)
    }

    pub fn spawn(mut command: Command) -> Self {
        command.env("ASTRALIDA_LISTEN", "127.0.0.1:0").env("ASTRALIDA_RATE_LIMITS", "off");
        command.env("ASTRALIDA_TEST_DICE", "true");
        let mut process = command.stdout(Stdio::piped()).spawn().expect("the binary starts");
        let mut greeting = String::new();
        // A larger buffer could swallow the next line, which a test may want.
        BufReader::with_capacity(1, process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let url =
            greeting.trim().strip_prefix("Astralida is at ").expect("the site says where it is").to_owned();
        Self { url, process }
    }

    pub fn visitor(&self) -> Client {
        let http = reqwest::Client::builder().no_proxy().redirect(Policy::none()).build().unwrap();
        Client { http, url: self.url.clone(), cookies: Arc::default() }
    }

    /// A client that is signed in to a new account.
    pub async fn member(&self, name: &str) -> Client {
        let client = self.visitor();
        let (status, body) =
            client.post("/api/v1/accounts", json!({"name": name, "password": PASSWORD})).await;
        assert_eq!(status, 201, "{body}");
        client
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    /// Change it to follow a site that has restarted.
    pub url: String,
    cookies: Arc<Mutex<BTreeMap<String, String>>>,
}

impl Client {
    pub fn cookie_header(&self) -> String {
        let cookies = self.cookies.lock().unwrap();
        Vec::from_iter(cookies.iter().map(|(name, value)| format!("{name}={value}"))).join("; ")
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url)).header(header::COOKIE, self.cookie_header())
    }

    pub async fn send(&self, request: RequestBuilder) -> Response {
        let response = request.send().await.expect("the site answers");
        for cookie in response.headers().get_all(header::SET_COOKIE) {
            let (name, value) = cookie.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.lock().unwrap().insert(name.to_owned(), value.to_owned());
        }
        response
    }

    pub async fn get(&self, path: &str) -> (u16, Value) {
        json_of(self.send(self.request(Method::GET, path)).await).await
    }

    pub async fn post(&self, path: &str, body: Value) -> (u16, Value) {
        json_of(self.send(self.request(Method::POST, path).json(&body)).await).await
    }

    pub async fn page(&self, path: &str) -> (u16, String) {
        let response = self.send(self.request(Method::GET, path).header(header::ACCEPT, "text/html")).await;
        (response.status().as_u16(), response.text().await.unwrap())
    }

    /// Posts a form on `page` to the server function `/action/<action>`, as a browser without JavaScript does.
    pub async fn submit(&self, page: &str, action: &str, fields: &[(&str, &str)]) -> Response {
        let action = format!("/action/{action}");
        let form = [&[("_action", action.as_str())], fields].concat();
        self.send(self.request(Method::POST, page).header(header::ACCEPT, "text/html").form(&form)).await
    }
}

/// The status, and the body as JSON or null.
pub async fn json_of(response: Response) -> (u16, Value) {
    (response.status().as_u16(), response.json().await.unwrap_or_default())
}

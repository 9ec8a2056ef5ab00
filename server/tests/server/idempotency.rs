//! Pressing twice acts once.

use reqwest::{Method, RequestBuilder, Response, header};
use serde_json::{Value, json};
use testkit::{Database, MailServer, on_both_databases};

use crate::{
    accounts::{arrival, site_with_mail, user},
    limits::upload,
    review::record,
    site::{Client, PASSWORD, Site, json_of},
    tables::refusal,
};

on_both_databases!(
    a_visitor_who_presses_twice_is_one_guest_at_one_table,
    a_reloaded_recovery_code_is_the_same_and_is_hidden_from_everybody_else,
    a_client_that_hangs_up_gets_its_answer_when_it_asks_again,
);

const NEW_PASSWORD: &str = "another good password";

/// A form as one rendering of its page has it.
struct Form {
    page: String,
    fields: Vec<(&'static str, String)>,
}

impl Form {
    async fn on(client: &Client, page: &str, action: &str, typed: &[(&'static str, &str)]) -> Self {
        let key = key_in(&client.page(page).await.1);
        let mut fields = vec![("_action", format!("/action/{action}")), ("_key", key)];
        fields.extend(typed.iter().map(|&(name, value)| (name, value.to_owned())));
        Self { page: page.to_owned(), fields }
    }

    fn with(mut self, name: &'static str, value: &str) -> Self {
        self.fields.retain(|field| field.0 != name);
        self.fields.push((name, value.to_owned()));
        self
    }

    /// With the cookies that the client has now.
    fn request(&self, client: &Client) -> RequestBuilder {
        client.request(Method::POST, &self.page).header(header::ACCEPT, "text/html").form(&self.fields)
    }

    async fn press(&self, client: &Client) -> Seen {
        Seen::of(client.send(self.request(client)).await).await
    }

    /// Twice at once, then with the cookies from before, then with those from after. All must be answered alike.
    async fn press_again_and_again(&self, client: &Client) -> Seen {
        let late = self.request(client);
        let (first, second) = (self.request(client), self.request(client));
        let (first, second) = tokio::join!(client.send(first), client.send(second));
        let repeats =
            [Seen::of(second).await, Seen::of(client.send(late).await).await, self.press(client).await];
        let first = Seen::of(first).await;
        for repeat in repeats {
            assert_eq!(repeat, first);
        }
        first
    }
}

/// What a person would notice of an answer.
#[derive(Debug, PartialEq)]
struct Seen {
    status: u16,
    location: String,
    cookies: Vec<String>,
    secret: Option<String>,
    is_success: bool,
}

impl Seen {
    async fn of(response: Response) -> Self {
        let all = |name| {
            let values = response.headers().get_all(name).iter();
            Vec::from_iter(values.map(|value| value.to_str().unwrap().split(';').next().unwrap().to_owned()))
        };
        let (status, location) = (response.status().as_u16(), all(header::LOCATION).concat());
        let cookies = all(header::SET_COOKIE).into_iter().filter(|set| set.starts_with("session=")).collect();
        let page = response.text().await.unwrap();
        let secret = page.split_once(r#"class="secret""#).and_then(|(_, rest)| rest.split(['>', '<']).nth(1));
        let (secret, is_success) = (secret.map(str::to_owned), page.contains("notice success"));
        Self { status, location, cookies, secret, is_success }
    }
}

fn key_in(page: &str) -> String {
    page.split(r#"name="_key" value=""#).nth(1).and_then(|rest| rest.split('"').next()).unwrap().to_owned()
}

fn keyed(client: &Client, path: &str, key: &str, body: &Value) -> RequestBuilder {
    client.request(Method::POST, path).header("Idempotency-Key", key).json(body)
}

async fn post(client: &Client, path: &str, key: &str, body: &Value) -> (u16, Value) {
    json_of(client.send(keyed(client, path, key, body)).await).await
}

async fn count(client: &Client, path: &str) -> usize {
    client.get(path).await.1.as_array().unwrap().len()
}

async fn a_visitor_who_presses_twice_is_one_guest_at_one_table(database: &Database) {
    let site = Site::start(database, &[]);
    let visitor = site.visitor();
    let seen = Form::on(&visitor, "/", "play-bot", &[]).await.press_again_and_again(&visitor).await;
    assert_eq!((seen.status, seen.cookies.len()), (303, 1));
    assert_eq!(visitor.page(&seen.location).await.0, 200);
    assert_eq!(count(&visitor, "/api/v1/tables").await, 1);

    Form::on(&visitor, "/", "play-bot", &[]).await.press(&visitor).await;
    assert_eq!(count(&visitor, "/api/v1/tables").await, 2);
}

#[tokio::test]
async fn a_fresh_page_or_another_button_is_another_act() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.member("Ada").await;
    let (_, table) = ada.post("/api/v1/tables", json!({"game": "astralida", "seats": 6})).await;
    let id = table["id"].as_str().unwrap();
    let page = format!("/tables/{id}");
    let bot = async || Form::on(&ada, &page, "add-bot", &[("table", id), ("level", "novice")]).await;
    let seated = async || ada.get(&format!("/api/v1{page}")).await.1["players"].as_array().unwrap().len();

    let first = bot().await;
    first.press_again_and_again(&ada).await;
    assert_eq!(seated().await, 2);
    bot().await.press(&ada).await;
    first.with("level", "adept").press(&ada).await;
    assert_eq!(seated().await, 4);
}

#[tokio::test]
async fn a_repeat_outlives_the_session_that_the_first_press_ended() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.visitor();
    ada.submit("/", "play-bot", &[]).await;
    let sign_up = Form::on(&ada, "/sign-up", "sign-up", &[("name", "Ada"), ("password", PASSWORD)]).await;
    assert_eq!(sign_up.press_again_and_again(&ada).await.status, 303);
    assert_eq!(count(&ada, "/api/v1/tables").await, 1);

    let fields = [("_show_result", "true"), ("current", PASSWORD), ("password", NEW_PASSWORD)];
    let change = Form::on(&ada, "/account/security", "change-password", &fields).await;
    let changed = change.press_again_and_again(&ada).await;
    assert!(changed.status == 200 && changed.is_success, "{changed:?}");

    let printed = user(&database, &["reset", "Ada"]).unwrap();
    let secret = printed.split("/reset/").nth(1).unwrap().split_whitespace().next().unwrap();
    let fields = [("secret", secret), ("password", PASSWORD)];
    let reset = Form::on(&ada, &format!("/reset/{secret}"), "reset", &fields).await;
    assert_eq!(reset.press_again_and_again(&ada).await.location, "/account");
    assert_eq!(count(&ada, "/api/v1/account/sessions").await, 1);

    let delete = Form::on(&ada, "/account/data", "delete-account", &[("current", PASSWORD)]).await;
    assert_eq!(delete.press_again_and_again(&ada).await.location, "/");
    assert_eq!(ada.get("/api/v1/players/Ada").await.0, 404);
}

#[tokio::test]
async fn an_address_that_is_confirmed_twice_is_confirmed() {
    let (database, mail) = (Database::sqlite().await, MailServer::start().await);
    let site = site_with_mail(&database, &mail);
    let fields = [("email", "ada@example.org"), ("current", PASSWORD)];
    site.member("Ada").await.submit("/account", "set-email", &fields).await;
    let secret = arrival(|| mail.take()).await.link_after("http://games.example.org/confirm-email/");

    let (phone, fields) = (site.visitor(), [("_show_result", "true"), ("secret", &secret)]);
    let form = Form::on(&phone, &format!("/confirm-email/{secret}"), "confirm-email", &fields).await;
    assert!(form.press_again_and_again(&phone).await.is_success);
}

async fn a_reloaded_recovery_code_is_the_same_and_is_hidden_from_everybody_else(database: &Database) {
    let site = Site::start(database, &[]);
    let (mut ada, boris) = (site.member("Ada").await, site.member("Boris").await);
    let fields = [("_show_result", "true"), ("current", PASSWORD)];
    let form = Form::on(&ada, "/account/security", "new-recovery-code", &fields).await;
    let code = form.press_again_and_again(&ada).await.secret.unwrap();
    assert_ne!(form.press(&boris).await.secret.unwrap(), code);
    assert_eq!(form.press(&site.visitor()).await.secret, None);

    drop(site);
    let site = Site::start(database, &[]);
    ada.url.clone_from(&site.url);
    assert_eq!(form.press(&ada).await.secret.as_ref(), Some(&code));

    let with_ended_session = form.request(&ada);
    ada.submit("/account", "sign-out", &[]).await;
    assert_eq!(Seen::of(with_ended_session.send().await.unwrap()).await.secret, None);
    let fields = [("name", "Ada"), ("code", &code), ("password", NEW_PASSWORD)];
    assert_eq!(ada.submit("/recover", "recover", &fields).await.status(), 303);
}

#[tokio::test]
async fn a_refusal_does_not_stick() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let visitor = site.visitor();
    let form = Form::on(&visitor, "/sign-in", "sign-in", &[("name", "Ada"), ("password", PASSWORD)]).await;
    assert_eq!(form.press(&visitor).await.status, 401);
    let ada = site.member("Ada").await;
    assert_eq!(form.press(&visitor).await.status, 303);

    let table = |seats| json!({"game": "astralida", "seats": seats});
    assert_eq!(post(&ada, "/api/v1/tables", "1", &table(99)).await.0, 422);
    assert_eq!(post(&ada, "/api/v1/tables", "1", &table(2)).await.0, 201);
}

#[tokio::test]
async fn a_form_that_is_refused_for_its_key_keeps_what_was_typed() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let visitor = site.visitor();
    let form = Form::on(&visitor, "/sign-up", "sign-up", &[("name", "Ada"), ("password", PASSWORD)]).await;
    let refused = visitor.send(form.with("_key", "guessable").request(&visitor)).await;
    assert_eq!(refused.status(), 400);
    assert!(refused.text().await.unwrap().contains(r#"value="Ada""#));
    assert_eq!(visitor.get("/api/v1/players/Ada").await.0, 404);
}

#[tokio::test]
async fn a_file_that_is_sent_twice_makes_one_guest() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let visitor = site.visitor();
    let (key, file) = (key_in(&visitor.page("/import").await.1), record().to_string());
    let [first, second] =
        ["one", "another"].map(|boundary| upload(&visitor, boundary, &[("_key", &key), ("file", &file)]));
    let (first, second) = tokio::join!(visitor.send(first), visitor.send(second));
    let first = Seen::of(first).await;
    assert_eq!((first.status, first.cookies.len()), (303, 1));
    assert_eq!(Seen::of(second).await, first);
}

#[tokio::test]
async fn an_api_key_is_for_one_request_of_one_sender() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (ada, boris) = (site.member("Ada").await, site.member("Boris").await);
    let (path, body) = ("/api/v1/account/tokens", json!({"label": "bot", "password": PASSWORD}));
    let (status, issued) = post(&ada, path, "1", &body).await;
    assert_eq!(status, 201);
    assert_eq!(post(&ada, path, r#""1""#, &body).await, (201, issued.clone()));
    assert_eq!(count(&ada, path).await, 1);
    assert_ne!(post(&boris, path, "1", &body).await.1["token"], issued["token"]);

    let table = json!({"game": "astralida", "seats": 2});
    for (path, body) in [(path, &table), ("/api/v1/tables", &body)] {
        assert_eq!(refusal(post(&ada, path, "1", body).await), (422, "idempotency-key-reused".into()));
    }
    for key in ["", &"k".repeat(256)] {
        assert_eq!(refusal(post(&ada, path, key, &body).await), (400, "bad-idempotency-key".into()));
    }

    let (script, token) = (site.visitor(), issued["token"].as_str().unwrap());
    let create = async || {
        let request = keyed(&script, "/api/v1/tables", &"k".repeat(255), &table).bearer_auth(token);
        json_of(script.send(request).await).await
    };
    let created = create().await;
    assert_eq!((created.0, create().await), (201, created));
    ada.send(ada.request(Method::DELETE, &format!("{path}/{}", issued["id"]))).await;
    assert_eq!(refusal(create().await), (401, "bad-token".into()));

    let file = database.url().trim_start_matches("sqlite://");
    let stored = [file.to_owned(), format!("{file}-wal")].map(|file| std::fs::read(file).unwrap()).concat();
    assert!(!String::from_utf8_lossy(&stored).contains(token));
}

async fn a_client_that_hangs_up_gets_its_answer_when_it_asks_again(database: &Database) {
    let site = Site::start(database, &[]);
    let (client, body) = (site.visitor(), json!({"name": "Ada", "password": PASSWORD}));
    // The first to be answered has found the other in flight, which is then dropped.
    tokio::select! {
        _ = keyed(&client, "/api/v1/accounts", "1", &body).send() => {}
        _ = keyed(&client, "/api/v1/accounts", "1", &body).send() => {}
    }
    let answer = loop {
        let answer = post(&client, "/api/v1/accounts", "1", &body).await;
        if answer.1["error"]["code"] != "request-in-progress" {
            break answer;
        }
        assert_eq!(answer.0, 409);
    };
    assert_eq!(answer.0, 201, "{}", answer.1);
    assert_eq!(count(&client, "/api/v1/account/sessions").await, 1);
}

#[tokio::test]
async fn two_presses_that_reach_two_instances_on_one_postgres_act_once() {
    let database = Database::postgres().await;
    let sites = [(); 2].map(|()| Site::start(&database, &[]));
    let (here, there) = (sites[0].visitor(), sites[1].visitor());
    let form = Form::on(&here, "/", "play-bot", &[]).await;
    let (first, second) = tokio::join!(form.press(&here), form.press(&there));
    assert_eq!((first.status, &first), (303, &second));
    assert_eq!(count(&there, "/api/v1/tables").await, 1);
}

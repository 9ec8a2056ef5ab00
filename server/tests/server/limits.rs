//! Each limit that the docs state, at its edge and just past it.

use reqwest::{Method, RequestBuilder, header};
use serde_json::{Value, json};
use testkit::Database;

use crate::{
    review::record,
    site::{Client, PASSWORD, Site, json_of},
    tables::Table,
};

const BODY_BYTES: usize = 256 << 10;
const FILE_BYTES: usize = 8 << 20;
/// A letter of four bytes, which is twelve in a form and in JSON that is kept to ASCII.
const WIDEST: &str = "𠮷";

/// The form on `/import`, as a browser posts it.
pub fn upload(client: &Client, boundary: &str, fields: &[(&str, &str)]) -> RequestBuilder {
    let part = |(name, value): &(&str, &str)| {
        format!("--{boundary}\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n")
    };
    let body = format!("{}--{boundary}--\r\n", String::from_iter(fields.iter().map(part)));
    let kind = format!("multipart/form-data; boundary={boundary}");
    client.request(Method::POST, "/import").header(header::CONTENT_TYPE, kind).body(body)
}

#[derive(Clone, Copy, Debug)]
enum Way {
    Api,
    Form,
}

const WAYS: [Way; 2] = [Way::Api, Way::Form];

/// `attempt` gives the status of a request of some size. One past the limit goes first, since it changes nothing.
async fn assert_limit(what: &str, limit: usize, refusal: u16, attempt: impl AsyncFn(usize) -> u16) {
    assert_eq!(attempt(limit + 1).await, refusal, "{what}, past {limit}");
    let status = attempt(limit).await;
    assert!(status < 400, "{what}, at {limit}: {status}");
}

async fn status(client: &Client, request: RequestBuilder) -> u16 {
    client.send(request).await.status().as_u16()
}

async fn call(client: &Client, method: Method, path: &str, body: Value) -> u16 {
    let escaped = body.to_string().replace(WIDEST, r"\ud842\udfb7");
    status(client, client.request(method, path).body(escaped)).await
}

async fn submit(client: &Client, action: &str, fields: &[(&str, &str)]) -> u16 {
    client.submit("/", action, fields).await.status().as_u16()
}

async fn import(way: Way, client: &Client, file: String) -> u16 {
    let request = match way {
        Way::Api => client.request(Method::POST, "/api/v1/import").body(file),
        Way::Form => upload(client, "part", &[("_key", &"k".repeat(22)), ("file", &file), ("text", "")]),
    };
    status(client, request).await
}

/// JSON of exactly this many bytes.
fn padded(value: &Value, bytes: usize, padding: &str) -> String {
    let text = value.to_string();
    format!("{{{}{}", padding.repeat(bytes - text.len()), &text[1..])
}

#[tokio::test]
async fn a_body_may_have_256_kib() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.member("Ada").await;
    assert_limit("JSON", BODY_BYTES, 413, async |bytes| {
        let body = padded(&json!({"game": "astralida", "seats": 2}), bytes, " ");
        status(&ada, ada.request(Method::POST, "/api/v1/tables").body(body)).await
    })
    .await;
    for page in ["/", "/import"] {
        assert_limit(page, BODY_BYTES, 413, async |bytes| {
            let form = "_action=/action/choose-theme&theme=night&padding=";
            let body = format!("{form}{}", "x".repeat(bytes - form.len()));
            status(&ada, ada.request(Method::POST, page).body(body)).await
        })
        .await;
    }
}

#[tokio::test]
async fn an_import_may_have_8_mib() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.member("Ada").await;
    for way in WAYS {
        let attempt = async |bytes| import(way, &ada, padded(&record(), bytes, " ")).await;
        assert_limit(&format!("{way:?}"), FILE_BYTES, 413, attempt).await;
    }
    assert_limit("a paste", FILE_BYTES, 413, async |bytes| {
        let lines = padded(&record(), bytes, " ").replace(&" ".repeat(10), "         \r\n");
        status(&ada, upload(&ada, "part", &[("file", ""), ("text", &lines)])).await
    })
    .await;
}

#[tokio::test]
async fn an_import_may_have_1000_records_64_levels_and_a_million_values() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (ada, record) = (site.member("Ada").await, record());
    let with_extra = |extra: String| format!(r#"{{"extra":{extra},{}"#, &record.to_string()[1..]);
    for way in WAYS {
        let records = async |count| import(way, &ada, record.to_string().repeat(count)).await;
        assert_limit("records", 1000, 413, records).await;
        assert_limit("levels", 64, 422, async |levels| {
            import(way, &ada, with_extra("[".repeat(levels - 1) + &"]".repeat(levels - 1))).await
        })
        .await;
        // The record itself has a few hundred.
        for (zeros, is_taken) in [(999_000, true), (1_000_001, false)] {
            let status = import(way, &ada, with_extra(json!(vec![0; zeros]).to_string())).await;
            assert!(if is_taken { status < 400 } else { status == 422 }, "{zeros}: {status}");
        }
    }
}

#[tokio::test]
async fn names_and_passwords_are_counted_in_characters() {
    for way in WAYS {
        let database = Database::sqlite().await;
        let site = Site::start(&database, &[]);
        let sign_up = async |name: &str, password: &str| match way {
            Way::Api => {
                site.visitor().post("/api/v1/accounts", json!({"name": name, "password": password})).await.0
            }
            Way::Form => submit(&site.visitor(), "sign-up", &[("name", name), ("password", password)]).await,
        };
        assert_limit("a name", 32, 422, async |length| sign_up(&WIDEST.repeat(length), PASSWORD).await).await;
        assert_limit("a password", 256, 422, async |length| sign_up("Ada", &WIDEST.repeat(length)).await)
            .await;
        assert_eq!(sign_up("Boris", &WIDEST.repeat(7)).await, 422);
        assert!(sign_up("Boris", &WIDEST.repeat(8)).await < 400);
    }
}

#[tokio::test]
async fn an_account_may_have_20_tokens() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.member("Ada").await;
    let by_api = async || {
        let body = json!({"label": "bot", "password": PASSWORD});
        json_of(ada.send(ada.request(Method::POST, "/api/v1/account/tokens").json(&body)).await).await.0
    };
    let by_form = async || submit(&ada, "create-token", &[("label", "bot"), ("current", PASSWORD)]).await;
    for _ in 0..10 {
        assert_eq!((by_api().await, by_form().await), (201, 303));
    }
    assert_eq!((by_api().await, by_form().await), (429, 429));
}

#[tokio::test]
async fn a_message_and_a_note_fit_in_any_script() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let table = Table::start(&[site.member("Ada").await, site.member("Boris").await], json!({})).await;
    let texts = [(Method::POST, "/chat", "say", 1000), (Method::PUT, "/note", "save-note", 10_000)];
    for (method, path, action, limit) in texts {
        for (way, player) in WAYS.into_iter().zip(&table.seats) {
            assert_limit(&format!("{path} by {way:?}"), limit, 422, async |length| {
                let text = WIDEST.repeat(length);
                match way {
                    Way::Api => call(player, method.clone(), &table.path(path), json!({"text": text})).await,
                    Way::Form => submit(player, action, &[("table", &table.id), ("text", &text)]).await,
                }
            })
            .await;
        }
    }
}

#[tokio::test]
async fn a_tables_terms_reach_their_bounds() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let ada = site.member("Ada").await;
    for way in WAYS {
        let create = async |term: &str, value: usize| {
            let mut terms = json!({"game": "astralida", "seats": 2, "rounds": 24, "purse": 500});
            terms[term] = value.into();
            let [seats, rounds, purse] = ["seats", "rounds", "purse"].map(|term| terms[term].to_string());
            let fields = [
                ("table[seats]", seats.as_str()),
                ("options[rounds]", &rounds),
                ("options[purse]", &purse),
                ("options[sky]", "drawn"),
            ];
            match way {
                Way::Api => ada.post("/api/v1/tables", terms).await.0,
                Way::Form => submit(&ada, "create-astralida", &fields).await,
            }
        };
        for (term, least, most) in [("seats", 2, 9), ("rounds", 1, 360), ("purse", 0, 1_000_000)] {
            assert_limit(term, most, 422, async |value| create(term, value).await).await;
            assert!(create(term, least).await < 400, "{term}");
            assert!(least == 0 || create(term, least - 1).await == 422, "{term}");
        }
    }
}

/// A command of Sympathia, as the API takes it and as the desk's form has it.
async fn command(way: Way, table: &Table, seat: usize, command: Value, form: &[(&str, &str)]) -> u16 {
    let (player, step) = (&table.seats[seat], table.view().await["step"].take());
    let (seat, step_text) = (seat.to_string(), step.to_string());
    let hidden = [("table", table.id.as_str()), ("entry[seat]", &seat), ("entry[step]", &step_text)];
    match way {
        Way::Api => {
            call(player, Method::POST, &table.path("/commands"), json!({"step": step, "command": command}))
                .await
        }
        Way::Form => submit(player, "play-story", &[&hidden, form].concat()).await,
    }
}

/// For texts that are sent together: each in turn one character too long, and then all at their longest.
async fn assert_lengths<const N: usize>(limits: [usize; N], attempt: impl AsyncFn([String; N]) -> u16) {
    let longest = limits.map(|limit| WIDEST.repeat(limit));
    for (index, limit) in limits.iter().enumerate() {
        let mut texts = longest.clone();
        texts[index] += WIDEST;
        assert_eq!(attempt(texts).await, 422, "past {limit}");
    }
    let status = attempt(longest).await;
    assert!(status < 400, "at {limits:?}: {status}");
}

#[tokio::test]
async fn the_texts_of_a_story_fit_in_any_script() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let players = [site.member("Nora").await, site.member("Ada").await, site.member("Boris").await];
    for way in WAYS {
        assert_lengths([120, 10_000], async |[title, text]| {
            let body = json!({"game": "sympathia", "seats": 3, "title": title, "text": text});
            let fields = [
                ("table[seats]", "3"),
                ("options[premise]", "own"),
                ("options[title]", &title),
                ("options[text]", &text),
                ("options[narrator]", "host"),
                ("options[days_per_turn]", "1"),
            ];
            match way {
                Way::Api => call(&players[0], Method::POST, "/api/v1/tables", body).await,
                Way::Form => submit(&players[0], "create-story", &fields).await,
            }
        })
        .await;

        let table = Table::start(&players, json!({"game": "sympathia"})).await;
        assert_eq!(command(Way::Api, &table, 1, json!({"type": "choose", "ready": 1}), &[]).await, 200);
        assert_lengths([60, 60, 300], async |[name, first, objective]| {
            let traits = [first.as_str(), "Wary", "Kind"];
            let character = json!({"name": name, "traits": traits, "sign": "leo", "objective": objective});
            let form = [
                ("entry[task]", "Cast"),
                ("entry[name]", &name),
                ("entry[traits][a]", traits[0]),
                ("entry[traits][b]", traits[1]),
                ("entry[traits][c]", traits[2]),
                ("entry[sign]", "leo"),
                ("entry[objective]", &objective),
            ];
            command(way, &table, 0, json!({"type": "create", "character": character}), &form).await
        })
        .await;

        assert_lengths([10_000, 120, 300], async |[text, aim, reason]| {
            let stake = json!([{"type": "trait", "index": 0, "reason": reason}]);
            let tell = json!({"type": "tell", "text": text, "aim": aim, "against": 1, "stake": stake});
            let form = [
                ("entry[task]", "Tell"),
                ("entry[text]", &text),
                ("entry[aim]", &aim),
                ("entry[against]", "1"),
                ("entry[claims][a][ground]", "trait:0"),
                ("entry[claims][a][reason]", &reason),
            ];
            command(way, &table, 0, tell, &form).await
        })
        .await;
    }
}

#[tokio::test]
async fn a_holiday_may_last_30_days() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let (ada, boris) = (site.member("Ada").await, site.member("Boris").await);
    assert_limit("JSON", 30, 422, async |days| ada.post("/api/v1/holiday", json!({"days": days})).await.0)
        .await;
    let by_form = async |days: usize| submit(&boris, "take-holiday", &[("days", &days.to_string())]).await;
    assert_limit("a form", 30, 422, by_form).await;
}

//! Every route and server function, tried by everyone who has no business with it. The rows are in `matrix.txt`.

mod operator;
pub mod routes;
mod stage;

use std::{collections::BTreeSet, fs};

use reqwest::{Method, header};
use stage::{Role, SECRETS, Scene, Stage};
use testkit::{Database, on_both_databases};

use crate::site::{Client, Site};

on_both_databases!(everyone_gets_what_their_row_says_and_no_secret);

struct Row {
    line: String,
    statuses: Vec<u16>,
    /// Where the operator's role makes a difference.
    for_operator: Option<u16>,
    method: Method,
    target: String,
    body: String,
}

fn rows() -> Vec<Row> {
    let matrix = fs::read_to_string("tests/server/access/matrix.txt").unwrap();
    let row = |line: &str| {
        let (request, for_operator) =
            line.split_once('→').map_or((line, None), |(all, own)| (all, Some(own)));
        let mut words = request.split_whitespace();
        Row {
            for_operator: for_operator.map(|status| status.trim().parse().expect(line)),
            line: line.to_owned(),
            statuses: words
                .by_ref()
                .take(Role::ALL.len())
                .map(|status| status.parse().expect(line))
                .collect(),
            method: words.next().expect(line).parse().expect(line),
            target: words.next().expect(line).to_owned(),
            body: Vec::from_iter(words).join(" "),
        }
    };
    matrix.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(row).collect()
}

#[tokio::test]
async fn every_route_has_a_row_and_every_row_a_route() {
    let database = Database::sqlite().await;
    let routes = routes::declared(&Site::start(&database, &[]).visitor().get("/api/v1/openapi.json").await.1);
    let (mut untried, mut strays) = (BTreeSet::from_iter(&routes), Vec::new());
    for row in rows() {
        match routes::answering(&routes, &row.method, &row.target) {
            Some(route) => drop(untried.remove(route)),
            None => strays.push(row.line),
        }
    }
    assert!(untried.is_empty() && strays.is_empty(), "with no row: {untried:#?}\nwith no route: {strays:#?}");
}

async fn everyone_gets_what_their_row_says_and_no_secret(database: &Database) {
    let mut stage = Stage::set(database).await;
    let mut scenes = Vec::new();
    for row in rows() {
        scenes.push((stage.scene(&format!("{} {}", row.target, row.body)).await, row));
    }
    stage.ban(database);

    let mut faults = Vec::new();
    for (scene, row) in scenes {
        let mut statuses = vec![0; Role::ALL.len()];
        // The player goes last, since only they may change the table.
        for role in [Role::Visitor, Role::Stranger, Role::Spectator, Role::Banned, Role::OutOfTurn] {
            let before = stage.state_of(&scene, role).await;
            let (status, answer) = attempt(&stage.client(role).await, &row, &scene, role).await;
            statuses[role as usize] = status;
            if status >= 400 && stage.state_of(&scene, role).await != before {
                faults.push(format!("{role:?} was refused, yet changed the table: {}", row.line));
            }
            let hidden = if role == Role::OutOfTurn { &SECRETS[..1] } else { &SECRETS };
            if let Some(secret) = hidden.iter().find(|secret| answer.contains(*secret)) {
                faults.push(format!("{role:?} saw {secret:?}: {}", row.line));
            }
        }
        if statuses != row.statuses {
            faults.push(format!("got {statuses:?}: {}", row.line));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The status, and the body unless it never ends.
async fn attempt(client: &Client, row: &Row, scene: &Scene, role: Role) -> (u16, String) {
    let media_type = match row.body.chars().next() {
        Some('{') => "application/json",
        Some('-') => "multipart/form-data; boundary=part",
        _ => "application/x-www-form-urlencoded",
    };
    let mut request = client
        .request(row.method.clone(), &scene.fill(&row.target, role))
        .header(header::ACCEPT, "text/html")
        .header(header::CONTENT_TYPE, media_type)
        .body(scene.fill(&row.body, role).replace('¶', "\r\n"));
    if row.target.starts_with(protocol::live::SOCKET_PATH) {
        request = request
            .header(header::CONNECTION, "upgrade")
            .header(header::UPGRADE, "websocket")
            .header(header::SEC_WEBSOCKET_VERSION, "13")
            .header(header::SEC_WEBSOCKET_KEY, "AAAAAAAAAAAAAAAAAAAAAA==");
    }
    // The client keeps no cookie from this, so a visitor stays one.
    let response = request.send().await.unwrap();
    let status = response.status().as_u16();
    let is_endless =
        response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == "text/event-stream");
    (status, if is_endless || status == 101 { String::new() } else { response.text().await.unwrap() })
}

#[tokio::test]
async fn every_link_leads_to_a_route() {
    use protocol::routes as to;
    let database = Database::sqlite().await;
    let routes = routes::declared(&Site::start(&database, &[]).visitor().get(to::OPENAPI).await.1);
    let id = protocol::tables::TableId::new(1);
    let mut links = Vec::from_iter(to::FIXED.iter().map(ToString::to_string));
    links.extend(
        [to::table, to::review, to::story, to::record_file, to::story_file, to::report_premise]
            .map(|to| to(id)),
    );
    links.extend(
        [to::reset, to::confirm_email, to::unsubscribe, to::lesson, to::profile, to::report_name]
            .map(|to| to("x")),
    );
    links.extend(
        protocol::tables::GameKind::ALL.iter().flat_map(|&game| [to::new_table(game), to::rules(game)]),
    );
    links.extend([to::table_settings(id), to::plan(id), to::next_game_after(id), to::calendar_feed("x")]);
    links.push(to::daily("2031-03-21"));
    links.extend([to::chart(1), to::shared_chart("x")]);
    links.extend([to::glossary_entry("signs", "leo"), to::card("sun"), to::card_art("back", "svg")]);
    links.extend([
        to::report_message(id, 1),
        to::report_event(id, 1),
        to::admin_person(protocol::AccountId(1)),
    ]);
    links.extend([to::puzzle(1), to::missed_card(id, 1), to::review_at(id, 1), to::game_picture(id)]);
    links.extend(
        [to::tournament, to::tournament_seat, to::standings_file, to::class, to::table_screen]
            .map(|to| to(id)),
    );
    links.extend([
        to::join_room(id, "x"),
        to::screen(id, "x"),
        to::class_lesson("x"),
        to::cardboard_sheets("a4"),
    ]);
    links.retain(|link| routes::answering(&routes, &reqwest::Method::GET, link).is_none());
    assert_eq!(links, [""; 0]);
}

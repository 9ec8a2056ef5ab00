//! Every address that the site links to, from a page, a mail or the command line. A test holds each against the router.

use std::fmt::{Display, Write as _};

use crate::{
    AccountId,
    rooms::{RoomId, RoomKind},
    tables::{GameKind, TableId},
};

macro_rules! fixed {
    ($($name:ident = $path:literal;)+) => {
        $(pub const $name: &str = $path;)+
        pub const FIXED: &[&str] = &[$($name),+];
    };
}

fixed! {
    HOME = "/";
    SIGN_IN = "/sign-in";
    SIGN_UP = "/sign-up";
    RECOVER = "/recover";
    ACCOUNT = "/account";
    ACCOUNT_NOTIFICATIONS = "/account/notifications";
    ACCOUNT_WEBHOOKS = "/account/webhooks";
    ACCOUNT_SECURITY = "/account/security";
    ACCOUNT_TOKENS = "/account/tokens";
    ACCOUNT_DATA = "/account/data";
    INBOX = "/inbox";
    NEW_ASTRALIDA = "/new/astralida";
    NEW_SYMPATHIA = "/new/sympathia";
    DAILY = "/daily";
    LADDER = "/ladder";
    TAROT = "/tarot";
    SHELF = "/shelf";
    NOTEBOOK = "/notebook";
    LEARN = "/learn";
    LEARN_FINALE = "/learn/play";
    ASTRALIDA_RULES = "/rules/astralida";
    SYMPATHIA_RULES = "/rules/sympathia";
    GLOSSARY = "/glossary";
    CARDS = "/cards";
    SKY = "/sky";
    CHART = "/chart";
    CHARTS = "/charts";
    BOARD = "/board";
    PUZZLES = "/puzzles";
    NEXT_PUZZLE = "/puzzles/next";
    LOBBY = "/lobby";
    GAMES = "/games";
    NEXT_GAME = "/games/next";
    PEOPLE = "/people";
    CLUB = "/club";
    JOIN = "/join";
    TOURNAMENTS = "/tournaments";
    NEW_TOURNAMENT = "/new/tournament";
    LESSONS = "/lessons";
    NEW_QUESTION = "/new/question";
    CARDBOARD = "/cardboard";
    HISTORY = "/history";
    IMPORT = "/import";
    LEADERBOARD = "/leaderboard";
    CONTACT = "/contact";
    PRIVACY = "/privacy";
    ADMIN = "/admin";
    ADMIN_REPORTS = "/admin/reports";
    ADMIN_PEOPLE = "/admin/people";
    ADMIN_SITE = "/admin/site";
    ADMIN_LOG = "/admin/log";
    OPENAPI = "/api/v1/openapi.json";
    DATA_FILE = "/api/v1/account/export";
    RECORDS_FILE = "/api/v1/records";
}

/// It answers only a form that posts a birth.
pub const CHART_FILE: &str = "/chart.svg";

pub fn reset(secret: &str) -> String {
    format!("/reset/{secret}")
}

pub fn confirm_email(secret: &str) -> String {
    format!("/confirm-email/{secret}")
}

pub fn unsubscribe(key: &str) -> String {
    format!("/unsubscribe/{key}")
}

pub fn new_table(game: GameKind) -> String {
    format!("/new/{}", game.id())
}

pub fn rules(game: GameKind) -> String {
    format!("/rules/{}", game.id())
}

pub fn table(id: TableId) -> String {
    format!("/tables/{id}")
}

pub fn next_game_after(id: TableId) -> String {
    format!("{NEXT_GAME}?after={id}")
}

pub fn table_settings(id: TableId) -> String {
    format!("/tables/{id}/settings")
}

/// Where a waiting player tries dice and leaves an order.
pub fn plan(id: TableId) -> String {
    format!("/tables/{id}/plan")
}

pub fn calendar_feed(key: &str) -> String {
    format!("/calendar/{key}/deadlines.ics")
}

pub fn review(id: TableId) -> String {
    format!("/tables/{id}/review")
}

/// The review at the position after this many events.
pub fn review_at(id: TableId, at: usize) -> String {
    format!("/tables/{id}/review?at={at}")
}

/// The puzzle of a card that was missed after this many events.
pub fn missed_card(id: TableId, at: usize) -> String {
    format!("/tables/{id}/puzzles/{at}")
}

/// For the preview of a link to a finished public game.
pub fn game_picture(id: TableId) -> String {
    format!("/tables/{id}/picture.png")
}

pub fn puzzle(id: u16) -> String {
    format!("/puzzles/{id}")
}

pub fn story(id: TableId) -> String {
    format!("/tables/{id}/story")
}

pub fn record_file(id: TableId) -> String {
    format!("/api/v1/tables/{id}/record")
}

pub fn story_file(id: TableId) -> String {
    format!("/api/v1/tables/{id}/story.md")
}

pub fn story_ebook(id: TableId) -> String {
    format!("/api/v1/tables/{id}/story.epub")
}

/// The form that corrects the passage which this event of this turn told.
pub fn correction(id: TableId, turn: u32, event: usize) -> String {
    format!("/tables/{id}/correct/{turn}/{event}")
}

pub fn notebook_entry(id: i64) -> String {
    format!("/notebook/{id}")
}

/// The day is written `YYYY-MM-DD`.
pub fn daily(day: impl Display) -> String {
    format!("/daily/{day}")
}

pub fn lesson(id: &str) -> String {
    format!("/learn/{id}")
}

pub fn glossary_entry(shelf: &str, id: &str) -> String {
    format!("/glossary/{shelf}/{id}")
}

/// An aspect's card, or a planet's.
pub fn card(id: impl Display) -> String {
    format!("/cards/{id}")
}

pub fn card_art(id: impl Display, extension: &str) -> String {
    format!("/cards/art/{id}.{extension}")
}

pub fn chart(id: i64) -> String {
    format!("/charts/{id}")
}

pub fn shared_chart(secret: &str) -> String {
    format!("/shared-charts/{secret}")
}

pub fn profile(name: &str) -> String {
    name.bytes().fold("/players/".to_owned(), |mut path, byte| {
        match byte {
            b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'-' | b'_' => path.push(byte.into()),
            _ => _ = write!(path, "%{byte:02X}"),
        }
        path
    })
}

pub fn report_message(table: TableId, number: u32) -> String {
    format!("/report/{table}/chat/{number}")
}

pub fn report_event(table: TableId, number: usize) -> String {
    format!("/report/{table}/event/{number}")
}

pub fn report_premise(table: TableId) -> String {
    format!("/report/{table}/premise")
}

pub fn report_name(name: &str) -> String {
    profile(name) + "/report"
}

pub fn admin_person(AccountId(id): AccountId) -> String {
    format!("/admin/people/{id}")
}

/// Where a QR code leads.
pub fn join_room(id: RoomId, invite: &str) -> String {
    format!("/join/{id}?invite={invite}")
}

/// The key is named as an invitation, which is what a page hands on to its live socket.
pub fn screen(id: RoomId, key: &str) -> String {
    format!("/screen/{id}?invite={key}")
}

/// Leads the table's host on to its big screen.
pub fn table_screen(id: TableId) -> String {
    format!("/tables/{id}/screen")
}

pub fn tournament(id: RoomId) -> String {
    format!("/tournaments/{id}")
}

/// Leads a player to their table, as soon as they have one.
pub fn tournament_seat(id: RoomId) -> String {
    format!("/tournaments/{id}/seat")
}

pub fn standings_file(id: RoomId) -> String {
    format!("/api/v1/tournaments/{id}/standings.csv")
}

pub fn class(id: RoomId) -> String {
    format!("/classes/{id}")
}

/// Where somebody goes who has come in.
pub fn place_in(kind: RoomKind, id: RoomId) -> String {
    match kind {
        RoomKind::Tournament => tournament_seat(id),
        RoomKind::Class => class(id),
        RoomKind::Table => table(id),
    }
}

/// A lesson for a class. The tutorial's are at [`lesson`].
pub fn class_lesson(id: &str) -> String {
    format!("/lessons/{id}")
}

/// The paper is `a4` or `letter`.
pub fn cardboard_sheets(paper: &str) -> String {
    format!("/cardboard/{paper}")
}

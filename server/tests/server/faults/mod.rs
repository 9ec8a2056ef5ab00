//! Whatever befalls the process or its storage, a move that was acknowledged is never lost.

mod load;

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    time::Duration,
};

use load::Load;
use serde_json::json;
use testkit::Database;

use crate::{
    site::{Site, astralida},
    tables::{
        Table,
        listening::{Events, Socket},
        next_move, refusal,
    },
};

async fn kill_under_load(times: u64) {
    let database = Database::sqlite().await;
    let mut site = Site::start(&database, &[]);
    let load = Load::start(&site).await;
    for kill in 0..times {
        load.until_more_moves().await;
        // With eight tables in flight, any moment is in the middle of something.
        tokio::time::sleep(Duration::from_millis(kill * 37 % 100)).await;
        drop(site);
        site = Site::start(&database, &[]);
        load.follow(&site);
    }
    load.verify(database.url()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn no_acknowledged_move_is_lost_to_kill_9() {
    kill_under_load(4).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "the long form"]
async fn no_acknowledged_move_is_lost_to_fifty_kills() {
    kill_under_load(50).await;
}

/// A Postgres of this test's own, which goes when the shell's input closes.
struct Postgres {
    shell: Child,
}

impl Postgres {
    const SCRIPT: &str = r#"
        source ../scripts/tools.sh && find_postgres && unset ASTRALIDA_TEST_POSTGRES || exit
        start_postgres -c fsync=off && echo "$ASTRALIDA_TEST_POSTGRES"
        while read -r action; do
            as_unprivileged pg_ctl -D "$POSTGRES_FOLDER/data" -l "$POSTGRES_FOLDER/log" -w -m immediate "$action" &>/dev/null
            echo $?
        done"#;

    fn start() -> (Self, String) {
        let shell = Command::new("bash")
            .args(["-c", Self::SCRIPT])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut postgres = Self { shell: shell.unwrap() };
        let url = postgres.answer();
        assert!(url.starts_with("postgres://"), "this test needs Postgres's initdb and pg_ctl");
        (postgres, url)
    }

    fn control(&mut self, action: &str) {
        writeln!(self.shell.stdin.as_mut().unwrap(), "{action}").unwrap();
        assert_eq!(self.answer(), "0");
    }

    fn answer(&mut self) -> String {
        let mut line = String::new();
        BufReader::new(self.shell.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        line.trim().to_owned()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.shell.wait();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_site_says_503_while_postgres_is_down_and_then_recovers() {
    let (mut postgres, url) = Postgres::start();
    let mut command = astralida();
    command.args(["serve", "--database", &url]).stderr(Stdio::null());
    let site = Site::spawn(command);
    let load = Load::start(&site).await;
    let table = Table::start(&load.players(), json!({"rated": true})).await;
    let turn = next_move(&table.view().await);
    let mut page = Socket::open(&table.seats[1], &format!("table={}", table.id)).await.unwrap();
    load.until_more_moves().await;

    postgres.control("stop");
    let (moves, visitor) = (table.path("/moves"), site.visitor());
    let (mover, other) = (&table.seats[0], &table.seats[1]);
    let (refused, health, games) =
        tokio::join!(mover.post(&moves, turn.clone()), visitor.get("/healthz"), other.page("/games"));
    assert!(games.0 == 503 && games.1.contains("<p>The site cannot use its database"), "{games:?}");
    assert_eq!((refusal(refused), health.0), ((503, "unavailable".to_owned()), 503));

    postgres.control("restart");
    load.until_more_moves().await;
    assert_eq!(table.seats[0].post(&moves, turn).await.0, 200);
    assert!(page.hears(&format!("table {}", table.id)).await);
    load.verify(&url).await;
}

/// The site learns whether it can write from its heartbeat, which comes every few seconds.
#[cfg(target_os = "linux")]
async fn until_health_is(status: u16, site: &Site) {
    let waiting = async {
        while site.visitor().get("/healthz").await.0 != status {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(Duration::from_mins(1), waiting).await.expect("/healthz follows the database");
}

/// A limit on the size of the process's files fails its writes as a full disk does.
#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn the_site_says_503_while_writes_fail_and_then_recovers() {
    let database = Database::sqlite().await;
    let mut command = Command::new("bash");
    let serve = [env!("CARGO_BIN_EXE_astralida"), "serve", "--database", database.url()];
    command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#]).args(serve).stderr(Stdio::null());
    let site = Site::spawn(command);
    let limit_files_to = |size: &str| {
        let limit = [format!("--pid={}", site.process.id()), format!("--fsize={size}:")];
        assert!(Command::new("prlimit").args(limit).status().unwrap().success());
    };
    let load = Load::start(&site).await;
    let table = Table::start(&load.players(), json!({"rated": true})).await;
    load.until_more_moves().await;

    limit_files_to("1");
    let before = table.view().await;
    assert_eq!(refusal(table.try_a_turn().await), (503, "unavailable".to_owned()));
    assert_eq!(table.view().await, before);
    until_health_is(503, &site).await;

    limit_files_to("unlimited");
    until_health_is(200, &site).await;
    table.play_a_turn().await;
    load.until_more_moves().await;
    load.verify(database.url()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn sigterm_ends_live_streams_and_finishes_the_request_in_flight() {
    let database = Database::sqlite().await;
    let mut command = astralida();
    command.args(["serve", "--database", database.url()]).stderr(Stdio::piped());
    let mut site = Site::spawn(command);
    let table = Table::start(&[site.member("Ada").await, site.member("Boris").await], json!({})).await;
    let mut page = Socket::open(&table.seats[1], "").await.unwrap();
    let mut script = Events::open(&table.seats[1], "/api/v1/events").await;

    let (body, cookie) = (next_move(&table.view().await).to_string(), table.seats[0].cookie_header());
    let mut request = BufReader::new(TcpStream::connect(site.url.trim_start_matches("http://")).unwrap());
    let head = format!("POST {} HTTP/1.1\r\nHost: site\r\nCookie: {cookie}\r\n", table.path("/moves"));
    write!(request.get_mut(), "{head}Expect: 100-continue\r\nContent-Length: {}\r\n\r\n", body.len())
        .unwrap();
    let mut answer = String::new();
    request.read_line(&mut answer).unwrap();
    assert!(answer.contains("100 Continue"));

    assert!(
        Command::new("bash").args(["-c", &format!("kill {}", site.process.id())]).status().unwrap().success()
    );
    assert!(!page.hears("nothing").await);
    assert_eq!(script.until("nothing", |_| true).await, None);
    request.get_mut().write_all(body.as_bytes()).unwrap();
    request.read_to_string(&mut answer).unwrap();
    assert!(answer.contains("HTTP/1.1 200 OK"), "{answer}");

    let mut log = String::new();
    site.process.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    assert!(site.process.wait().unwrap().success());
    // Had anything held it up, it would have warned of giving up on it.
    assert!(!log.contains("WARN"), "{log}");
}

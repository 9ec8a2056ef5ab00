//! What is kept under an idempotency key, for whom, and for how long.

use std::time::Duration;

use futures::future::join_all;
use protocol::Viewer;
use service::{
    Config, Service,
    idempotency::{
        ANSWER_TIMEOUT, Answered, KEY_LIFE, KeySource, KeyedRequest, MAX_ANSWER_BYTES, MAX_KEYS,
        SIGNED_IN_PAGE_KEY_LIFE, Sender,
    },
};
use sqlx::{AnyConnection, Connection};
use testkit::{Database, on_both_databases};

use crate::{PASSWORD, config, open, visitor};

on_both_databases!(
    of_requests_that_race_one_acts_and_the_others_wait_for_its_answer,
    a_client_is_told_of_a_request_in_flight_and_of_a_reused_key,
    a_request_that_died_is_never_run_again,
    an_answer_is_for_its_sender_while_their_session_lasts,
    keys_expire_and_go_with_the_account,
    an_account_keeps_its_latest_answers_within_a_limit,
    a_key_is_no_way_round_the_rates,
);

const ANSWER: &str = "a recovery code";

fn request(source: KeySource, sender: &Sender, key: &str) -> KeyedRequest {
    KeyedRequest {
        key: key.into(),
        source,
        sender: sender.clone(),
        address: visitor().address,
        digest: [1; 32],
    }
}

/// The name is the session's secret too.
async fn signed_in(service: &Service, name: &str) -> (Viewer, Sender) {
    let principal = service.accounts().sign_up(&visitor(), name, PASSWORD, None).await.unwrap();
    service.accounts().start_session(name, &principal, "").await.unwrap();
    (principal.viewer, Sender::Session(name.into()))
}

/// The earlier answer, or the refusal's code.
async fn begin(service: &Service, request: &KeyedRequest) -> Result<Option<String>, String> {
    let earlier = service.idempotency().begin(request).await.map_err(|error| error.code)?;
    Ok(earlier.map(|answered| answered.answer))
}

async fn finish(service: &Service, request: &KeyedRequest, answer: &str) {
    let answered = Answered { answer, sender: request.sender.clone() };
    service.idempotency().finish(request, &answered).await.unwrap();
}

async fn act(service: &Service, request: &KeyedRequest) {
    assert_eq!(begin(service, request).await, Ok(None));
    finish(service, request, ANSWER).await;
}

async fn stored_answers(database: &Database) -> Vec<Vec<u8>> {
    let mut connection = AnyConnection::connect(database.url()).await.unwrap();
    let answers = sqlx::query_scalar("SELECT answer FROM idempotency_keys WHERE answer IS NOT NULL");
    answers.fetch_all(&mut connection).await.unwrap()
}

async fn of_requests_that_race_one_acts_and_the_others_wait_for_its_answer(database: &Database) {
    let service = open(database).await;
    let press = request(KeySource::Page, &Sender::Visitor, "key");
    let presses = join_all((0..8).map(async |_| {
        let earlier = begin(&service, &press).await.unwrap();
        if earlier.is_none() {
            finish(&service, &press, ANSWER).await;
        }
        earlier
    }));
    let mut answers = presses.await;
    answers.sort();
    assert_eq!(answers, [vec![None], vec![Some(ANSWER.to_owned()); 7]].concat());

    let another_button = KeyedRequest { digest: [2; 32], ..press };
    assert_eq!(begin(&service, &another_button).await, Ok(None));
}

async fn a_client_is_told_of_a_request_in_flight_and_of_a_reused_key(database: &Database) {
    let service = open(database).await;
    let first = request(KeySource::Client, &Sender::Visitor, "1");
    let other = KeyedRequest { digest: [2; 32], ..first.clone() };
    assert_eq!(begin(&service, &other).await, Ok(None));
    assert_eq!(begin(&service, &other).await, Err("request-in-progress".into()));

    service.idempotency().release(&other).await.unwrap();
    act(&service, &first).await;
    assert_eq!(begin(&service, &other).await, Err("idempotency-key-reused".into()));
    assert_eq!(begin(&service, &first).await, Ok(Some(ANSWER.into())));
}

async fn a_request_that_died_is_never_run_again(database: &Database) {
    let requests =
        [KeySource::Page, KeySource::Client].map(|source| request(source, &Sender::Visitor, "key"));
    let doomed = open(database).await;
    for request in &requests {
        assert_eq!(begin(&doomed, request).await, Ok(None));
    }
    doomed.close().await;

    let service = open(database).await;
    service.config().clock.advance(ANSWER_TIMEOUT);
    for request in &requests {
        assert_eq!(begin(&service, request).await, Err("outcome-unknown".into()));
    }
}

async fn an_answer_is_for_its_sender_while_their_session_lasts(database: &Database) {
    let service = open(database).await;
    let ((_, ada), (_, boris)) = (signed_in(&service, "Ada").await, signed_in(&service, "Boris").await);
    let signing_in = request(KeySource::Client, &Sender::Visitor, "1");
    assert_eq!(begin(&service, &signing_in).await, Ok(None));
    service
        .idempotency()
        .finish(&signing_in, &Answered { answer: ANSWER, sender: ada.clone() })
        .await
        .unwrap();

    let with_new_cookie = request(KeySource::Client, &ada, "1");
    for repeat in [&signing_in, &with_new_cookie] {
        assert_eq!(begin(&service, repeat).await, Ok(Some(ANSWER.into())));
    }
    let from_elsewhere = KeyedRequest { address: [192, 0, 2, 1].into(), ..signing_in.clone() };
    for stranger in [from_elsewhere, request(KeySource::Client, &boris, "1")] {
        assert_eq!(begin(&service, &stranger).await, Ok(None));
    }
    let stored = stored_answers(database).await;
    assert_eq!(stored.len(), 2);
    assert!(!String::from_utf8_lossy(&stored.concat()).contains(ANSWER));

    service.accounts().end_session("Ada").await.unwrap();
    for repeat in [&signing_in, &with_new_cookie] {
        assert_eq!(begin(&service, repeat).await, Ok(None));
    }
}

async fn keys_expire_and_go_with_the_account(database: &Database) {
    let service = open(database).await;
    let (me, ada) = signed_in(&service, "Ada").await;
    let (call, form) = (request(KeySource::Client, &ada, "key"), request(KeySource::Page, &ada, "key"));
    act(&service, &call).await;
    act(&service, &form).await;

    let (clock, moment) = (&service.config().clock, Duration::from_millis(1));
    clock.advance(KEY_LIFE - moment);
    assert_eq!(begin(&service, &call).await, Ok(Some(ANSWER.into())));
    clock.advance(moment);
    act(&service, &call).await;
    clock.advance(SIGNED_IN_PAGE_KEY_LIFE - KEY_LIFE - moment);
    service.sweep().await.unwrap();
    assert_eq!(begin(&service, &form).await, Ok(Some(ANSWER.into())));
    assert_eq!(stored_answers(database).await.len(), 1);

    service.accounts().delete(&me, PASSWORD).await.unwrap();
    assert_eq!(stored_answers(database).await.len(), 0);
}

async fn an_account_keeps_its_latest_answers_within_a_limit(database: &Database) {
    let service = open(database).await;
    let (_, ada) = signed_in(&service, "Ada").await;
    let numbered = |number: i64| request(KeySource::Client, &ada, &number.to_string());
    for number in 0..=MAX_KEYS {
        service.config().clock.advance(Duration::from_secs(1));
        finish(&service, &numbered(number), ANSWER).await;
    }
    assert_eq!(begin(&service, &numbered(1)).await, Ok(Some(ANSWER.into())));
    assert_eq!(begin(&service, &numbered(0)).await, Ok(None));

    service.config().clock.advance(Duration::from_secs(1));
    finish(&service, &numbered(0), &"x".repeat(MAX_ANSWER_BYTES as usize - 1000)).await;
    let stored = stored_answers(database).await;
    assert!(stored.len() > 1 && stored.iter().map(Vec::len).sum::<usize>() <= MAX_ANSWER_BYTES as usize);
}

async fn a_key_is_no_way_round_the_rates(database: &Database) {
    let service = Service::open(Config { rate_limits: true, ..config(database) }).await.unwrap();
    let (_, ada) = signed_in(&service, "Ada").await;
    let with_password = request(KeySource::Client, &ada, "1");
    act(&service, &with_password).await;
    for guess in 2..32 {
        let guess = KeyedRequest { digest: [guess; 32], ..with_password.clone() };
        assert_eq!(begin(&service, &guess).await, Err("idempotency-key-reused".into()));
    }
    assert_eq!(begin(&service, &with_password).await, Err("too-often".into()));

    let invented = |number: u32| request(KeySource::Page, &Sender::Session(number.to_string()), "key");
    for number in 0..600 {
        assert_eq!(begin(&service, &invented(number)).await, Ok(None));
    }
    assert_eq!(begin(&service, &invented(600)).await, Err("too-often".into()));
    assert_eq!(begin(&service, &request(KeySource::Page, &ada, "key")).await, Ok(None));
}

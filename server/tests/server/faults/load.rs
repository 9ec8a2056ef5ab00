//! Two players who keep eight tables going through any fault, and remember what they were told.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex},
    time::Duration,
};

use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::{task::JoinSet, time::sleep};

use crate::{
    site::{Client, Site, astralida},
    tables::next_move,
};

const TABLES: usize = 8;
const PAUSE: Duration = Duration::from_millis(20);

pub struct Load {
    shared: Arc<Shared>,
    tables: JoinSet<()>,
}

struct Shared {
    players: Mutex<[Client; 2]>,
    /// The table, and the body of each move that was answered with 200.
    acknowledged: Mutex<Vec<(String, Value)>>,
    /// Any status but success and 503.
    surprises: Mutex<Vec<String>>,
}

impl Load {
    pub async fn start(site: &Site) -> Self {
        let players = Mutex::new([site.member("Ada").await, site.member("Boris").await]);
        let shared =
            Arc::new(Shared { players, acknowledged: Mutex::default(), surprises: Mutex::default() });
        let tables = (0..TABLES).map(|_| keep_playing(shared.clone())).collect();
        Self { shared, tables }
    }

    pub fn players(&self) -> [Client; 2] {
        self.shared.players.lock().unwrap().clone()
    }

    pub fn follow(&self, site: &Site) {
        self.shared.players.lock().unwrap().iter_mut().for_each(|player| player.url.clone_from(&site.url));
    }

    pub async fn until_more_moves(&self) {
        let count = || self.shared.acknowledged.lock().unwrap().len();
        let wanted = count() + 4 * TABLES;
        let waiting = async {
            while count() < wanted {
                sleep(PAUSE).await;
            }
        };
        tokio::time::timeout(Duration::from_mins(2), waiting).await.expect("play goes on");
    }

    /// Every acknowledged move is in its record, every game replays, and cards and ratings match the records.
    pub async fn verify(mut self, database: &str) {
        self.until_more_moves().await;
        self.tables.shutdown().await;
        assert_eq!(*self.shared.surprises.lock().unwrap(), [""; 0]);
        let [ada, boris] = self.players();
        // Resigning waits for any move still in flight, and leaves every game finished.
        for table in ada.get("/api/v1/tables").await.1.as_array().unwrap() {
            ada.post(&format!("/api/v1/tables/{}/resign", table["id"].as_str().unwrap()), json!({})).await;
        }
        let records = finished_records(&ada).await;

        for (table, turn) in self.shared.acknowledged.lock().unwrap().iter() {
            // Of a table's version, the join is one and the events are the rest.
            let event = &records[table]["events"][turn["version"].as_u64().unwrap() as usize - 1];
            assert!(
                ["planet", "free", "work", "buy"].iter().all(|&part| event[part] == turn[part]),
                "{turn}"
            );
        }
        for (name, player) in [("Ada", &ada), ("Boris", &boris)] {
            let collection = player.get("/api/v1/collection").await.1;
            let count =
                |card: &Value| (card["card"].as_str().unwrap().to_owned(), card["count"].as_u64().unwrap());
            let collected = BTreeMap::from_iter(collection.as_array().unwrap().iter().map(count));
            assert_eq!(collected, cards_taken(records.values(), name));
            let profile = player.get(&format!("/api/v1/players/{name}")).await.1;
            assert_eq!(profile["rating"]["games"], records.values().filter(both_took_a_turn).count());
        }
        let check = astralida().args(["check", "--database", database]).output().unwrap();
        assert!(check.status.success(), "{}", String::from_utf8_lossy(&check.stdout));
    }
}

async fn finished_records(player: &Client) -> BTreeMap<String, Value> {
    let (mut ids, mut after) = (BTreeSet::new(), String::new());
    while let Some(page @ [.., last]) =
        player.get(&format!("/api/v1/tables?finished=true{after}")).await.1.as_array().map(Vec::as_slice)
    {
        ids.extend(page.iter().map(|table| table["id"].as_str().unwrap().to_owned()));
        after = format!("&after={}", last["id"].as_str().unwrap());
    }
    let mut records = BTreeMap::new();
    for id in ids {
        records.insert(id.clone(), player.get(&format!("/api/v1/tables/{id}/record")).await.1);
    }
    records
}

/// Any other game was called off, and is not rated.
fn both_took_a_turn(record: &&Value) -> bool {
    record["events"].as_array().unwrap().iter().filter(|event| event["type"] == "turn").count() >= 2
}

fn cards_taken<'a>(records: impl Iterator<Item = &'a Value>, name: &str) -> BTreeMap<String, u64> {
    let mut cards = BTreeMap::new();
    for record in records {
        let record = rules::record::read(record.to_string().as_bytes()).unwrap().astralida().unwrap();
        let seat = record.names.iter().position(|seated| seated == name).unwrap();
        for card in record.position().unwrap().players()[seat].cards.iter() {
            *cards.entry(card.id()).or_default() += 1;
        }
    }
    cards
}

async fn keep_playing(shared: Arc<Shared>) {
    loop {
        // An answer that was lost may leave a table behind, unplayed.
        let Some(id) = shared.start_a_game().await else { continue };
        while shared.take_a_turn(&id).await != Some(false) {}
    }
}

impl Shared {
    fn request(&self, player: usize, method: Method, path: &str) -> RequestBuilder {
        self.players.lock().unwrap()[player].request(method, &format!("/api/v1/tables{path}"))
    }

    async fn start_a_game(&self) -> Option<String> {
        let terms = json!({"game": "astralida", "seats": 2, "rounds": 6, "rated": true});
        let table = self.ask(self.request(0, Method::POST, "").json(&terms)).await?;
        let id = table["id"].as_str()?;
        let invitation = json!({"invite": table["invite"]});
        self.ask(self.request(1, Method::POST, &format!("/{id}/join")).json(&invitation)).await?;
        Some(id.to_owned())
    }

    /// Says whether the game goes on.
    async fn take_a_turn(&self, id: &str) -> Option<bool> {
        let view = self.ask(self.request(0, Method::GET, &format!("/{id}?legal=true"))).await?;
        if view["status"] == "over" {
            return Some(false);
        }
        let (mover, turn) = (usize::from(view["to_move"] != view["you"]), next_move(&view));
        self.ask(self.request(mover, Method::POST, &format!("/{id}/moves")).json(&turn)).await?;
        self.acknowledged.lock().unwrap().push((id.to_owned(), turn));
        Some(true)
    }

    async fn ask(&self, request: RequestBuilder) -> Option<Value> {
        if let Ok(response) = request.send().await {
            if response.status().is_success() {
                return response.json().await.ok();
            }
            if response.status() != 503 {
                let text = response.text().await.unwrap_or_default();
                self.surprises.lock().unwrap().push(text);
            }
        }
        sleep(PAUSE).await;
        None
    }
}

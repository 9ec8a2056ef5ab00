//! The tables' JSON API and live streams.

mod api;
pub mod listening;
mod requests;
mod two_instances;

use serde_json::{Value, json};

use crate::site::Client;

/// A table that has started, with its players by seat.
pub struct Table {
    pub id: String,
    pub seats: Vec<Client>,
}

impl Table {
    /// `request` is added to that for a private game of Astralida with a seat for each of `players`.
    pub async fn start(players: &[Client], request: Value) -> Self {
        let mut body = json!({"game": "astralida", "seats": players.len()});
        body.as_object_mut().unwrap().extend(request.as_object().cloned().unwrap());
        let (status, view) = players[0].post("/api/v1/tables", body).await;
        assert_eq!(status, 201, "{view}");
        let id = view["id"].as_str().unwrap();
        for player in &players[1..] {
            let join = format!("/api/v1/tables/{id}/join");
            assert_eq!(player.post(&join, json!({"invite": view["invite"]})).await.0, 200);
        }
        Self::seated(id, players).await
    }

    pub async fn seated(id: &str, players: &[Client]) -> Self {
        let mut table = Self { id: id.to_owned(), seats: Vec::new() };
        let mut seated = Vec::new();
        for player in players {
            seated.push((player.get(&table.path("")).await.1["you"].as_u64(), player.clone()));
        }
        seated.sort_by_key(|(seat, _)| *seat);
        table.seats = seated.into_iter().map(|(_, player)| player).collect();
        table
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/v1/tables/{}{rest}", self.id)
    }

    pub async fn view(&self) -> Value {
        self.seats[0].get(&self.path("?legal=true")).await.1
    }

    /// Tries the turn of the seat to move.
    pub async fn try_a_turn(&self) -> (u16, Value) {
        let view = self.view().await;
        self.seats[view["to_move"].as_u64().unwrap() as usize]
            .post(&self.path("/moves"), next_move(&view))
            .await
    }

    pub async fn play_a_turn(&self) -> Value {
        let (status, view) = self.try_a_turn().await;
        assert_eq!(status, 200, "{view}");
        view
    }
}

/// The body of a legal move, which takes a card if it can.
pub fn next_move(view: &Value) -> Value {
    let legal = view["legal"].as_array().unwrap();
    let mut turn = legal.iter().find(|turn| turn["work"].is_string()).unwrap_or(&legal[0]).clone();
    turn["version"] = view["version"].clone();
    turn
}

/// The status and the error's code.
pub fn refusal((status, body): (u16, Value)) -> (u16, String) {
    assert!(body["error"]["message"].as_str().is_some_and(|message| message.contains(' ')), "{body}");
    (status, body["error"]["code"].as_str().unwrap().to_owned())
}

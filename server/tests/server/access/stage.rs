//! The people of the matrix, and fresh tables for each row.

use reqwest::Method;
use serde_json::{Value, json};
use testkit::Database;

use crate::{
    accounts::user,
    site::{Client, PASSWORD, Site},
    tables::{Table, next_move},
};

/// The banned player's private note, and a line of the players' chat.
pub const SECRETS: [&str; 2] = ["Noted in private", "Said between players"];

/// In the order of the matrix's columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Visitor,
    Stranger,
    Spectator,
    OutOfTurn,
    Banned,
}

impl Role {
    pub const ALL: [Self; 5] =
        [Self::Visitor, Self::Stranger, Self::Spectator, Self::OutOfTurn, Self::Banned];
}

pub struct Stage {
    site: Site,
    clients: Vec<Client>,
    /// A story needs one more player.
    third: Client,
}

/// The values of a row's placeholders, at a private table and at its public twin.
#[derive(Default)]
pub struct Scene([Vec<(&'static str, String)>; 2]);

impl Scene {
    pub fn fill(&self, text: &str, role: Role) -> String {
        self.values(role).iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value))
    }

    fn values(&self, role: Role) -> &[(&'static str, String)] {
        &self.0[usize::from(role == Role::Spectator)]
    }
}

impl Stage {
    pub async fn set(database: &Database) -> Self {
        let site = Site::start(database, &[]);
        let mut clients = vec![site.visitor()];
        for role in &Role::ALL[1..] {
            clients.push(site.member(&format!("{role:?}")).await);
        }
        Self { third: site.member("Third").await, site, clients }
    }

    pub fn ban(&self, database: &Database) {
        user(database, &["ban", "Banned"]).unwrap();
    }

    /// Signs in again whoever an earlier row has signed out.
    pub async fn client(&mut self, role: Role) -> Client {
        let client = &mut self.clients[role as usize];
        if ![Role::Visitor, Role::Banned].contains(&role) && client.get("/api/v1/session").await.0 != 200 {
            *client = self.site.visitor();
            let login = json!({"name": format!("{role:?}"), "password": PASSWORD});
            assert_eq!(client.post("/api/v1/session", login).await.0, 200);
        }
        client.clone()
    }

    pub async fn scene(&self, row: &str) -> Scene {
        match ["$open", "$game", "$over", "$story", "$tournament", "$class", "$lesson"]
            .into_iter()
            .find(|kind| row.contains(kind))
        {
            Some(kind @ ("$tournament" | "$class" | "$lesson")) => {
                Scene([self.room(kind, false).await, self.room(kind, true).await])
            }
            Some(kind) => Scene([self.table(kind, false).await, self.table(kind, true).await]),
            None => Scene::default(),
        }
    }

    /// What the seated player sees of the table that `role` is trying.
    pub async fn state_of(&mut self, scene: &Scene, role: Role) -> Option<[Value; 2]> {
        let path = format!("/api/v1/tables/{}", scene.values(role).first()?.1);
        let player = self.client(Role::OutOfTurn).await;
        let mut view = player.get(&path).await.1;
        view.as_object_mut()?.remove("now");
        Some([view, player.get(&format!("{path}/chat")).await.1])
    }

    /// A tournament, a class or a lesson of the player who will be banned. The other has a place in the first two.
    async fn room(&self, kind: &'static str, public: bool) -> Vec<(&'static str, String)> {
        let [host, other] = [Role::Banned, Role::OutOfTurn].map(|role| &self.clients[role as usize]);
        let (_, made) = match kind {
            "$tournament" => {
                host.post(
                    "/api/v1/tournaments",
                    json!({"name": "A", "games": 1, "table_size": 2, "listed": public}),
                )
                .await
            }
            "$class" => host.post("/api/v1/classes", json!({"lesson": "aspects"})).await,
            _ => host.post("/api/v1/lessons/aspects/copy", json!({})).await,
        };
        let id = made["id"].as_str().unwrap().to_owned();
        if kind == "$lesson" {
            let sharing =
                host.request(Method::PUT, &format!("/api/v1/lessons/{id}")).json(&json!({"shared": public}));
            assert!(host.send(sharing).await.status().is_success());
            return vec![(kind, id)];
        }
        assert_eq!(
            other.post(&format!("/api/v1/rooms/{id}/enter"), json!({"invite": made["invite"]})).await.0,
            200
        );
        if kind == "$class" {
            assert_eq!(host.post(&format!("/api/v1/classes/{id}/advance"), json!({"step": 0})).await.0, 200);
        }
        let keys = host.get(&format!("/api/v1/rooms/{id}")).await.1;
        let text = |value: &Value| value.as_str().unwrap().rsplit('=').next().unwrap().to_owned();
        vec![(kind, id), ("$invite", text(&made["invite"])), ("$screen", text(&keys["screen"]))]
    }

    /// A table that the player who will be banned hosts, and that awaits them and not the other.
    async fn table(&self, kind: &'static str, public: bool) -> Vec<(&'static str, String)> {
        let [host, other] = [Role::Banned, Role::OutOfTurn].map(|role| &self.clients[role as usize]);
        let mut players = vec![host.clone(), other.clone()];
        players.extend((kind == "$story").then(|| self.third.clone()));
        let request = match kind {
            "$open" => json!({"public": public, "seats": 4}),
            "$story" => {
                json!({"public": public, "game": "sympathia", "narrator": "rotating", "title": "A", "text": "B"})
            }
            _ => json!({"public": public}),
        };
        let table = Table::start(&players, request).await;
        let view = other.get(&table.path("?legal=true")).await.1;
        let step = match kind {
            "$game" if view["to_move"] == view["you"] => {
                other.post(&table.path("/moves"), next_move(&view)).await
            }
            "$over" => other.post(&table.path("/resign"), json!({})).await,
            "$story" => {
                let character =
                    json!({"name": "C", "traits": ["D", "E", "F"], "sign": "leo", "objective": "G"});
                let command = json!({"type": "create", "character": character});
                other.post(&table.path("/commands"), json!({"step": view["step"], "command": command})).await
            }
            _ => (200, view),
        };
        assert_eq!(step.0, 200, "{}", step.1);
        for (method, path, text) in [(Method::PUT, "/note", SECRETS[0]), (Method::POST, "/chat", SECRETS[1])]
        {
            let writing = host.request(method, &table.path(path)).json(&json!({"text": text}));
            assert!(host.send(writing).await.status().is_success());
        }
        let view = host.get(&table.path("?legal=true")).await.1;
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        vec![
            (kind, table.id),
            ("$version", text(&view["version"])),
            ("$step", text(&view["step"])),
            ("$seat", view["you"].as_u64().unwrap_or(0).to_string()),
            ("$planet", text(&view["legal"][0]["planet"])),
            ("$invite", text(&view["invite"])),
        ]
    }
}

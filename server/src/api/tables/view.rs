//! A table as the API shows it.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use protocol::{
    Timestamp,
    tables::{Cancellation, GameKind, Player, Status, TableId, TableKind, TurnLimit},
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use service::SeenTable;
use utoipa::{IntoParams, ToSchema};

/// The fields of every view. Each game adds its own: Astralida `to_move`, `die` and `summary`.
#[derive(Serialize, ToSchema)]
pub struct View {
    #[schema(value_type = String)]
    id: TableId,
    game: GameKind,
    kind: TableKind,
    status: Status,
    /// Only joins and game events advance it.
    version: u32,
    /// The viewer's seat: null for a spectator, and until the start.
    you: Option<u8>,
    awaiting: Vec<u8>,
    seats: u8,
    /// By seat, once the game has started.
    players: Vec<Player>,
    /// The game's own options.
    #[schema(value_type = Object)]
    options: Option<Box<RawValue>>,
    turn_limit: TurnLimit,
    public: bool,
    rated: bool,
    /// For participants, until the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    invite: Option<String>,
    /// The SHA-256 of the dice seed, from the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    commitment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    rematch: Option<TableId>,
    /// Why the table closed with no game played out.
    #[serde(skip_serializing_if = "Option::is_none")]
    cancellation: Option<Cancellation>,
    /// When an offer lapses, or a live game to which somebody has yet to come is called off.
    #[serde(skip_serializing_if = "Option::is_none")]
    expires_at: Option<Timestamp>,
    /// What your last missed deadline played for you, in your language, until you act again.
    #[serde(skip_serializing_if = "Option::is_none")]
    played_for_you: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Invitation {
    /// Opens a private table until it starts.
    pub invite: Option<String>,
}

/// JSON that has been written already.
pub struct JsonText(pub String);

impl JsonText {
    pub fn view(seen: &SeenTable) -> Self {
        let table = seen.table();
        let view = View {
            id: table.id,
            game: table.game,
            kind: table.kind,
            status: table.status,
            version: table.version,
            you: table.you,
            awaiting: table.awaiting,
            seats: table.seats,
            players: table.players,
            options: RawValue::from_string(table.options.0).ok(),
            turn_limit: table.turn_limit,
            public: table.public,
            rated: table.rated,
            invite: table.invite,
            commitment: table.commitment,
            rematch: table.rematch,
            cancellation: table.cancellation,
            expires_at: table.expires_at,
            played_for_you: table.played_for_you,
        };
        Self::of(&view).merge(&seen.api_fields())
    }

    pub fn views(tables: &[SeenTable]) -> Self {
        Self::list(tables.iter().map(Self::view))
    }

    pub fn list(items: impl Iterator<Item = Self>) -> Self {
        Self(format!("[{}]", Vec::from_iter(items.map(|item| item.0)).join(",")))
    }

    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::to_string(value).expect("views are plain data"))
    }

    /// Adds a field to this object. Its value is JSON.
    pub fn with(self, name: &str, json: &str) -> Self {
        self.merge(&format!(r#"{{"{name}":{json}}}"#))
    }

    /// Adds the fields of another object, without parsing either.
    fn merge(mut self, object: &str) -> Self {
        if let Some(fields) = object.strip_prefix('{').filter(|&fields| fields != "}") {
            self.0.pop();
            self.0.extend([",", fields]);
        }
        self
    }
}

impl From<SeenTable> for JsonText {
    fn from(seen: SeenTable) -> Self {
        Self::view(&seen)
    }
}

impl IntoResponse for JsonText {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, header::HeaderValue::from_static("application/json"))], self.0)
            .into_response()
    }
}

//! A table as the API shows it.

use std::collections::BTreeMap;

use axum::Json;
use protocol::{
    Timestamp,
    tables::{
        Cancellation, GameKind, Pause, Player, Predecessor, Proposal, RematchOffer, Showing, Status, TableId,
        TableKind, TimeBank, TurnLimit, Vacancy,
    },
    webhooks::WebhookFormat,
};
use rules::astralida::Turn;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use service::{SeenTable, UsualLength};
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
    you: Option<usize>,
    awaiting: Vec<usize>,
    seats: u8,
    /// By seat, once the game has started.
    players: Vec<Player>,
    /// The game's own options.
    #[schema(value_type = Object)]
    options: Option<Box<RawValue>>,
    turn_limit: TurnLimit,
    #[serde(skip_serializing_if = "Option::is_none")]
    bank: Option<TimeBank>,
    /// The time zone in whose weekends the clocks stand still.
    #[serde(skip_serializing_if = "Option::is_none")]
    weekends_off: Option<String>,
    /// Until the start: about how many seconds such a game takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    usual_length: Option<u64>,
    /// While the clocks stand still by agreement.
    #[serde(skip_serializing_if = "Option::is_none")]
    pause: Option<Pause>,
    /// For the players.
    #[serde(skip_serializing_if = "Option::is_none")]
    proposal: Option<Proposal>,
    /// The format of the hook to which the host has its news posted.
    #[serde(skip_serializing_if = "Option::is_none")]
    webhook: Option<WebhookFormat>,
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
    /// While a newcomer could take a seat that was given up.
    #[serde(skip_serializing_if = "Option::is_none")]
    vacancy: Option<Vacancy>,
    /// Those whose seats newcomers have taken.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    predecessors: Vec<Predecessor>,
    /// For an author of a finished story.
    #[serde(skip_serializing_if = "Option::is_none")]
    showing: Option<Showing>,
    /// Only in the list of your tables.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unread_chat: Option<bool>,
    /// Only when the table itself is asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch_offer: Option<RematchOffer>,
    /// With `?legal=true`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Object>>)]
    pub legal: Option<Vec<Turn>>,
    /// With `?detail=true`. Null until the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>)]
    pub detail: Option<Option<Box<RawValue>>>,
    #[serde(flatten)]
    #[schema(ignore)]
    of_game: BTreeMap<String, Box<RawValue>>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Invitation {
    /// Opens a private table until it starts.
    pub invite: Option<String>,
}

impl From<&SeenTable> for View {
    fn from(seen: &SeenTable) -> Self {
        let (table, terms) = (seen.table(), seen.terms());
        let usual_length = (table.status == Status::Open).then(|| UsualLength::of(&terms)).flatten();
        Self {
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
            bank: terms.bank,
            weekends_off: terms.weekends_off,
            usual_length: usual_length.map(|length| length.game.as_secs()),
            pause: seen.pause(),
            proposal: seen.proposal(),
            webhook: seen.webhook(),
            public: table.public,
            rated: table.rated,
            invite: table.invite,
            commitment: table.commitment,
            rematch: table.rematch,
            cancellation: table.cancellation,
            expires_at: table.expires_at,
            played_for_you: table.played_for_you,
            vacancy: seen.vacancy(),
            predecessors: seen.predecessors(),
            showing: seen.showing(),
            unread_chat: None,
            rematch_offer: None,
            legal: None,
            detail: None,
            of_game: seen.api_fields(),
        }
    }
}

pub fn view(seen: SeenTable) -> Json<View> {
    Json(View::from(&seen))
}

pub fn views(tables: &[SeenTable]) -> Json<Vec<View>> {
    Json(tables.iter().map(View::from).collect())
}

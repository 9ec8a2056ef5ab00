//! A table together with whoever is looking. Everything that leaves the service comes through here.

use std::sync::Arc;

use i18n::Locale;
use protocol::{
    AccountId, Timestamp, Viewer,
    tables::{
        Absence, GameKind, May, NewTable, Player, Seat, Slot, Status, TableId, TableKind, TableView,
        TurnClock,
    },
    webhooks::WebhookFormat,
};
use rules::record::Played;
use serde::de::DeserializeOwned;

use super::{
    create::check_bots,
    names::ShownName,
    table::{Participant, Table},
};
use crate::{
    Result, Service,
    games::{Game, StoredEvent, Viewpoint},
};

#[derive(Clone)]
pub struct SeenTable {
    pub(super) service: Service,
    pub(super) table: Arc<Table>,
    pub(super) viewer: Option<AccountId>,
    pub(super) is_guest: bool,
    language: Locale,
}

impl std::fmt::Debug for SeenTable {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.table().fmt(f)
    }
}

impl SeenTable {
    pub(super) fn new(service: Service, table: Arc<Table>, viewer: Option<&Viewer>) -> Self {
        let language = viewer.map(|viewer| viewer.locale).unwrap_or_default();
        let is_guest = viewer.is_some_and(|viewer| viewer.is_guest);
        Self { service, table, viewer: viewer.map(|viewer| viewer.id), is_guest, language }
    }

    /// Another table, as the same viewer sees it.
    pub(super) fn of_table(&self, table: Arc<Table>) -> Self {
        Self { table, ..self.clone() }
    }

    pub fn id(&self) -> TableId {
        self.table.id
    }

    pub fn game(&self) -> GameKind {
        self.table.terms.game
    }

    /// The table without its game.
    pub fn table(&self) -> TableView {
        let (table, now) = (&self.table, self.service.now());
        let (terms, roster) = (&table.terms, &table.roster);
        let mut players = Vec::from_iter(
            (0..)
                .zip(table.participants())
                .zip(table.shown_names())
                .map(|((slot, who), name)| self.player(slot, who, name, now)),
        );
        players.sort_by_key(|player| player.seat);
        let has_dice = table.game.is_some() && terms.kind != TableKind::Imported;
        TableView {
            id: table.id,
            game: terms.game,
            options: terms.options.clone(),
            kind: terms.kind,
            status: roster.status,
            version: table.version,
            seats: roster.seats,
            turn_limit: terms.turn_limit,
            is_live: table.is_live(),
            public: terms.public,
            rated: terms.rated,
            players,
            you: self.you(),
            awaiting: table.awaiting().collect(),
            invite: (table.is_open() && self.is_player()).then(|| terms.invite.clone()),
            commitment: has_dice.then(|| terms.seed.commitment().to_string()),
            rematch: roster.rematch.filter(|_| self.is_player()),
            is_rematch: terms.rematch_of.is_some(),
            cancellation: roster.cancellation,
            expires_at: table.clocks.expires_at,
            played_for_you: self.played_for_you(),
            may: self.may(),
            created_at: terms.created_at,
            started_at: roster.started_at,
            finished_at: roster.finished_at,
            now,
            play: None,
        }
    }

    /// How the table is set up.
    pub fn terms(&self) -> NewTable {
        let bots = self.table.participants().iter().filter_map(Participant::bot).collect();
        NewTable { bots, ..self.table.as_new() }
    }

    pub fn offers_webhook(&self) -> bool {
        !self.is_guest && self.viewer.is_some_and(|viewer| self.table.may_be_published_by(viewer))
    }

    /// Where the table's news is posted. It is shown to all who can see the table.
    pub fn webhook(&self) -> Option<WebhookFormat> {
        self.table.webhook.filter(|_| self.table.roster.status != Status::Over)
    }

    /// The table with its game, as seen from all the viewer's seats.
    pub async fn view<G: Game>(&self) -> Result<TableView<G::View>> {
        self.view_from::<G>(self.seats()).await
    }

    /// The table as seen from only one of the viewer's seats, or from none.
    pub async fn view_as<G: Game>(&self, seat: Option<Seat>) -> Result<TableView<G::View>> {
        self.view_from::<G>(self.seats().into_iter().filter(|&own| Some(own) == seat).collect()).await
    }

    async fn view_from<G: Game>(&self, seats: Vec<Seat>) -> Result<TableView<G::View>> {
        let mut play = None;
        if let Some(game) = &self.table.game {
            let game = game.as_game::<G>()?;
            let (events, collection) = self.events_and_collection().await?;
            play = Some(game.view(Viewpoint {
                seats,
                events: StoredEvent::read_all::<G>(&events)?,
                collection,
                is_called_off: self.is_called_off(),
            }));
        }
        Ok(self.table().replace_play(play).0)
    }

    /// The game's own view as JSON, whichever game it is. None until the start.
    pub async fn view_in_json(&self) -> Result<Option<String>> {
        let Some(game) = &self.table.game else { return Ok(None) };
        let (events, collection) = self.events_and_collection().await?;
        game.view(self.seats(), &events, collection, self.is_called_off()).map(Some)
    }

    /// The fields that the game adds to the API's view, read into any map of JSON values.
    pub fn api_fields<Map: DeserializeOwned>(&self) -> Map {
        let json = match &self.table.game {
            Some(game) => game.api_fields(&self.seats(), self.is_called_off()),
            None => self.table.rules().api_fields_before_start(),
        };
        serde_json::from_str(&json).expect("a game's fields are a JSON object")
    }

    /// The record so far, as JSON.
    pub async fn record(&self) -> Result<String> {
        let table = &self.table;
        let game = table.started_game()?;
        let names = self.table().players.into_iter().map(|player| player.name).collect();
        let is_seed_secret = match (table.terms.day, table.terms.fixture) {
            (Some(day), _) => self.service.tables().is_seed_secret(day).await?,
            (_, Some(fixture)) => self.service.tournaments().is_sealed(fixture).await?,
            (None, None) => false,
        };
        let events = self.service.table_store().load_events(table).await?;
        let predecessors = self.predecessors().into_iter();
        let predecessors =
            predecessors.filter_map(|earlier| Some((earlier.player.seat?, earlier.player.name))).collect();
        let moment = |at: Option<Timestamp>| jiff::Timestamp::from_millisecond(at?.0).ok();
        let finished = moment(table.roster.finished_at);
        let played = moment(table.roster.started_at).map(|started| Played { started, finished });
        game.record(names, predecessors, &events, table.own_seed(), is_seed_secret, played)
    }

    /// The players who have the table's page open, on any instance.
    pub async fn present(&self) -> Result<Vec<Slot>> {
        let accounts = self.service.live().present_at(self.id()).await?;
        let is_here =
            |participant: &Participant| participant.account().is_some_and(|id| accounts.contains(&id));
        Ok((0..)
            .zip(self.table.participants())
            .filter(|(_, other)| is_here(other))
            .map(|(slot, _)| slot)
            .collect())
    }

    /// The game's state, for its own adapter.
    pub(crate) fn state<G: Game>(&self) -> Option<&G> {
        self.table.game.as_ref()?.as_game().ok()
    }

    /// Whether what the viewer wins here goes to their collection.
    pub(crate) fn fills_album(&self) -> bool {
        self.is_player() && self.table.gives_awards()
    }

    /// Refuses all but those who have taken a place.
    pub fn require_player(&self) -> Result<()> {
        self.is_player().then_some(()).ok_or_else(|| protocol::refusal!(Forbidden, "not-playing"))
    }

    pub(crate) fn is_called_off(&self) -> bool {
        self.table.roster.cancellation.is_some()
    }

    pub(super) fn is_player(&self) -> bool {
        self.viewer.and_then(|viewer| self.table.participant(viewer)).is_some_and(|own| !own.challenged)
    }

    pub(crate) fn seats(&self) -> Vec<Seat> {
        self.viewer.map(|viewer| self.table.seats_of(viewer)).unwrap_or_default()
    }

    pub(crate) fn you(&self) -> Option<Seat> {
        self.table.current_seat_of(self.viewer?)
    }

    async fn events_and_collection(&self) -> Result<(Vec<StoredEvent>, Option<Vec<String>>)> {
        let store = self.service.table_store();
        futures::try_join!(store.load_events(&self.table), self.collection())
    }

    async fn collection(&self) -> Result<Option<Vec<String>>> {
        match self.viewer.filter(|_| self.fills_album()) {
            Some(viewer) => self.service.collection().card_ids(viewer).await.map(Some),
            None => Ok(None),
        }
    }

    fn played_for_you(&self) -> Option<String> {
        let played = self.table.clocks.miss_of(self.you()?)?.played.as_ref()?;
        self.table.rules().describe_default(played, self.language)
    }

    pub(super) fn player(
        &self,
        slot: Slot,
        participant: &Participant,
        ShownName { name, namesake }: ShownName,
        now: Timestamp,
    ) -> Player {
        let table = &self.table;
        let missed = participant.seat.filter(|&seat| table.clocks.miss_of(seat).is_some());
        let clock = participant.seat.and_then(|seat| table.clocks.of(seat)).map(|clock| {
            let opposes = self.viewer.is_some_and(|viewer| table.opposes(viewer, clock.seat));
            TurnClock {
                since: clock.since,
                deadline: table.deadline(clock),
                may_extend: opposes && clock.may_extend(now),
                may_hurry: opposes && clock.may_hurry(now),
            }
        });
        let is_banking = table.terms.bank.is_some() && table.roster.status == Status::Playing;
        Player {
            slot,
            seat: participant.seat,
            occupant: participant.holder.described().0,
            name,
            namesake,
            bot: participant.bot(),
            yours: self.viewer.is_some() && participant.account() == self.viewer,
            challenged: participant.challenged,
            left: participant.seat.zip(table.game.as_ref()).is_some_and(|(seat, game)| game.has_left(seat)),
            clock,
            banked: participant
                .seat
                .filter(|_| is_banking && clock.is_none() && participant.bot().is_none())
                .map(|seat| table.clocks.next_turn_of(seat, table.pace()).as_secs() as u32),
            holiday_until: Absence::until(&participant.holidays, now),
            yet_to_come: participant.seat.is_some_and(|seat| table.clocks.yet_to_come.contains(&seat)),
            misses_left: missed.zip(table.game.as_ref()).map(|(seat, game)| game.misses_left(seat)),
            standing: participant.standing.clone(),
            called_off: participant.called_off,
        }
    }

    fn may(&self) -> May {
        let (table, is_player) = (&self.table, self.is_player());
        let open = table.is_open();
        let challenged = !is_player && self.viewer.is_some_and(|viewer| table.participant(viewer).is_some());
        let hosts = open && self.viewer.is_some() && table.host() == self.viewer;
        let playing = self.you().zip(table.game.as_ref()).is_some_and(|(seat, game)| !game.has_left(seat));
        May {
            join: open && !is_player && (challenged || table.has_empty_seat()),
            decline: open && challenged,
            leave: open && is_player && !hosts,
            withdraw: hosts,
            add_bot: hosts
                && table.has_empty_seat()
                && check_bots(table.terms.game, table.terms.rated).is_ok(),
            start: hosts && table.fewest_seats().is_ok_and(|least| table.present() >= least.into()),
            resign: table.roster.status == Status::Playing && playing,
            rematch: is_player && table.allows_rematch(),
            chat: is_player,
        }
    }
}

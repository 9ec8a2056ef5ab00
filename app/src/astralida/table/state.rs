//! The table as the server last told it.

use leptos::prelude::*;
use protocol::{
    AppError,
    astralida::{AstralidaView, SetupStory},
    tables::{TableId, TableKind, TableView, Version},
};
use rules::{
    astralida::{CardSet, Position, Seat, Turn},
    dice::Die,
    zodiac::Planet,
};
#[cfg(feature = "ssr")]
use service::games::Astralida;
use ui::live;
#[cfg(feature = "ssr")]
use ui::request::{service, signed_in, viewer};

use crate::{
    astralida::{
        Names,
        timeline::{Step, seen_by, timeline},
    },
    seating::player_name,
};

pub type View = TableView<AstralidaView>;

#[server(prefix = "/action", endpoint = "take-turn")]
pub async fn take_turn(
    table: TableId,
    version: Version,
    planet: Planet,
    free: Option<Planet>,
    work: Option<Planet>,
    buy: Option<Planet>,
) -> Result<View, AppError> {
    let turn = Turn { planet, free, work, buy };
    service().astralida().play(table, &signed_in()?, version, turn).await?.view::<Astralida>().await
}

#[server(prefix = "/action", endpoint = "view-astralida")]
async fn view_astralida(table: TableId) -> Result<View, AppError> {
    service().tables().open(table, viewer().as_ref(), None).await?.view::<Astralida>().await
}

#[derive(Clone, Copy)]
pub struct Table {
    pub id: TableId,
    pub position: Memo<Position>,
    /// The die of the seat to move.
    pub die: Memo<Option<Die>>,
    pub steps: Memo<Vec<Step>>,
    pub names: Names,
    pub you: Memo<Option<Seat>>,
    /// The viewer's seat, unless every seat is theirs: at a shared device, or in an imported game.
    pub you_alone: Memo<Option<Seat>>,
    pub collection: Memo<Option<CardSet>>,
    table: RwSignal<TableView>,
    game: RwSignal<AstralidaView>,
}

impl Table {
    /// Keeps a started table up to date for as long as the page is open.
    pub fn follow(view: View) -> Option<Self> {
        let (table, game) = view.split();
        let (id, is_shared) = (table.id, matches!(table.kind, TableKind::OneDevice | TableKind::Imported));
        let (table, game) = (RwSignal::new(table), RwSignal::new(game?));
        let you = Memo::new(move |_| table.read().you);
        let this = Self {
            id,
            position: Memo::new(move |_| game.read().position),
            die: Memo::new(move |_| game.read().die.and_then(Die::new)),
            steps: Memo::new(move |_| timeline(&game.read())),
            names: Names::new(Memo::new(move |_| table.read().players.iter().map(player_name).collect())),
            you,
            you_alone: Memo::new(move |_| you.get().filter(|_| !is_shared)),
            collection: Memo::new(move |_| Some(game.read().collection.as_ref()?.iter().copied().collect())),
            table,
            game,
        };
        live::follow(live::Topic::Table(id), move || this.refresh());
        Some(this)
    }

    pub async fn refresh(self) -> Result<(), AppError> {
        view_astralida(self.id).await.map(|view| self.accept(view))
    }

    pub async fn play(self, Turn { planet, free, work, buy }: Turn) -> Result<(), AppError> {
        let version = self.table.read_untracked().version;
        take_turn(self.id, version, planet, free, work, buy).await.map(|view| self.accept(view))
    }

    /// A move's answer and a refresh may overtake each other, so an older view is dropped.
    fn accept(self, view: View) {
        if let (table, Some(game)) = view.split()
            && table.version >= self.table.read_untracked().version
        {
            self.table.set(table);
            self.game.set(game);
        }
    }

    pub fn version(self) -> Version {
        self.table.read().version
    }

    pub fn is_your_turn(self) -> bool {
        self.table.read().awaits_you()
    }

    pub fn is_called_off(self) -> bool {
        self.table.read().is_called_off()
    }

    pub fn is_practice(self) -> bool {
        self.table.read_untracked().kind == TableKind::Practice
    }

    /// Whether this is an imported record that stops before the end of its game.
    pub fn is_cut_short(self) -> bool {
        self.table.read_untracked().kind == TableKind::Imported && !self.position.read_untracked().is_over()
    }

    pub fn setup(self) -> Option<SetupStory> {
        self.game.read_untracked().setup.clone()
    }

    /// Whether the game has only just begun for this viewer.
    pub fn is_opening(self) -> bool {
        untrack(|| {
            let has_played = self.you.get().and_then(|seat| seen_by(seat, &self.steps.read())).is_some();
            self.position.read().round() == 1 && !self.position.read().is_over() && !has_played
        })
    }
}

//! Astralida at a table: the rules, with the dice thrown from the seed and missed deadlines counted.

mod deal;
mod recap;
mod records;
mod tables;

use std::ops::RangeInclusive;

use i18n::{Locale, tr};
use jiff::civil::Date;
use protocol::{
    AppError,
    astralida::{AstralidaOptions, AstralidaView, DealKind, SetupStory},
    refusal,
    tables::{BotLevel, GameKind, Logged, Origin, Seat, Standing, TableKind},
};
use rules::{
    astralida::{
        Card, Deal, Event, Invalid, MAX_SEATS, MIN_SEATS, MISSES_TO_RESIGN, Options, Order, Phase, Position,
        Record, Refusal, Setup, Summary, Turn,
    },
    dice::{Die, Proof, Seed},
    zodiac::{ByPlanet, Cell},
};
use serde::{Deserialize, Serialize};
pub(crate) use tables::Fork;
pub use tables::{AstralidaTables, SeenAstralida};

use super::{Audience, Award, Events, Game, History, Opening, Tally, Viewpoint, from_stored};
use crate::{Result, Seeds};

/// Longer games, or richer ones, would make cards cheap.
const MOST_ROUNDS_FOR_CARDS: u16 = 36;

#[derive(Clone, Serialize, Deserialize)]
pub struct Astralida {
    position: Position,
    /// Thrown for the seat to move as its turn began.
    die: Option<Die>,
    /// How many deadlines in a row each seat has missed.
    misses: Vec<u8>,
    setup: Setup,
    /// The throws for first seat, if the game was dealt at this table.
    #[serde(skip_serializing_if = "Option::is_none")]
    throws: Option<Vec<Vec<(Seat, u8)>>>,
    /// The day whose real sky the game started from.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    /// How many events came with the set-up from another game.
    #[serde(skip_serializing_if = "Option::is_none")]
    inherited: Option<usize>,
    /// What an imported record said of its own dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Proof>,
}

/// The fields of the stored state that no event can give back. They never change their form.
#[derive(Deserialize)]
struct Beginning {
    setup: Setup,
    throws: Option<Vec<Vec<(Seat, u8)>>>,
    date: Option<String>,
    inherited: Option<usize>,
    proof: Option<Proof>,
    /// Read only for a fork that has yet to take the turn whose die it inherited.
    die: Option<Die>,
}

#[derive(Serialize, Deserialize)]
pub struct DefaultTurn {
    die: Die,
    turn: Turn,
    earned: u32,
    paid: u32,
}

impl Astralida {
    fn at(position: Position, setup: Setup) -> Self {
        let misses = vec![0; setup.planets.len()];
        Self { position, die: None, misses, setup, throws: None, date: None, inherited: None, proof: None }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    fn play(&mut self, event: Event, seed: &Seed) -> Events<Self> {
        self.position.play(event).map_err(refused)?;
        Ok([event].into_iter().chain(self.throw_dice(seed)?).collect())
    }

    /// Throws for the houses if a round is beginning, and then for the seat to move.
    fn throw_dice(&mut self, seed: &Seed) -> Result<Option<Event>> {
        let begins_round = self.position.phase() == Phase::Houses;
        let houses = begins_round.then(|| Event::Houses { die: self.position.next_die(seed) });
        if let Some(houses) = houses {
            self.position.play(houses).map_err(refused)?;
        }
        self.die = (!self.position.is_over()).then(|| self.position.next_die(seed));
        Ok(houses)
    }

    fn die(&self) -> Result<Die> {
        self.die.ok_or_else(|| refused(Refusal::GameOver))
    }

    fn to_move(&self) -> Option<Seat> {
        self.die.and(self.position.to_move())
    }
}

impl Game for Astralida {
    const KIND: GameKind = GameKind::Astralida;
    const HAS_BOTS: bool = true;
    const HAS_RATINGS: bool = true;
    const RECAP_NEEDS_PAST: bool = true;
    const API_FIELDS_BEFORE_START: &[&str] = &["to_move", "die"];

    type Options = AstralidaOptions;
    type Command = Turn;
    type Event = Event;
    type View = AstralidaView;
    type DefaultMove = DefaultTurn;

    fn complete(options: AstralidaOptions, _: TableKind, _: Locale) -> Result<AstralidaOptions> {
        if options.deal == DealKind::Daily {
            return Err(refusal!(Invalid, "daily-deal"));
        }
        if options.sky.is_some() && options.cells.is_some() {
            return Err(refusal!(Invalid, "sky-and-cells"));
        }
        let sky = options.sky.as_deref().map(sky_date).transpose()?.map(|date| date.to_string());
        Ok(AstralidaOptions { sky, ..options })
    }

    fn seats(options: &AstralidaOptions) -> Result<RangeInclusive<u8>> {
        rule_options(options).check().map_err(invalid)?;
        Ok(MIN_SEATS as u8..=MAX_SEATS as u8)
    }

    fn usual_waits(options: &AstralidaOptions, people: u8) -> u32 {
        u32::from(options.rounds) * u32::from(people)
    }

    fn is_arranged(options: &AstralidaOptions) -> bool {
        Self::chooses_seed(options) || options.cells.is_some()
    }

    fn chooses_seed(options: &AstralidaOptions) -> bool {
        options.deal == DealKind::Gentle
    }

    fn choose_seed(options: &AstralidaOptions, people: &[bool], seeds: &Seeds) -> Result<Seed> {
        deal::lively_seed(options, people, seeds)
    }

    fn start(options: &AstralidaOptions, players: u8, seed: &Seed) -> Result<Opening<Self>> {
        let mut deal = Deal::new(seed, players.into()).map_err(invalid)?;
        if let Some(cells) = real_sky(options)? {
            deal = deal.with_cells(cells);
        }
        let order = (0..players.into()).map(|seat| deal.chair_of(seat) as u8).collect();
        let throws = deal
            .dice_off
            .iter()
            .map(|throws| throws.iter().map(|throw| (deal.seat_of(throw.chair), throw.die.pips())).collect());
        let position = Position::new(rule_options(options), &deal.setup).map_err(invalid)?;
        let mut game = Self {
            throws: Some(throws.collect()),
            date: options.sky.clone(),
            // This is how a record says that its seed did not give the set-up, with no date to betray a birth.
            inherited: options.cells.map(|_| 0),
            ..Self::at(position, deal.setup.clone())
        };
        let events = Vec::from_iter(game.throw_dice(seed)?);
        Ok(Opening { game, order, events })
    }

    fn rebuild(stored: &str, options: &AstralidaOptions, past: History<Self>) -> Result<Self> {
        let Beginning { setup, throws, date, inherited, proof, die } = from_stored(stored)?;
        let position = Position::new(rule_options(options), &setup).map_err(invalid)?;
        let mut game = Self { throws, date, inherited, proof, ..Self::at(position, setup) };
        for Logged { event, origin, .. } in &past.events {
            game.position.play(*event).map_err(refused)?;
            match (*event, origin) {
                (Event::Turn { seat, .. } | Event::Resign { seat }, Origin::Deadline) => {
                    game.misses[seat] += 1
                }
                (Event::Turn { seat, .. }, _) => game.misses[seat] = 0,
                _ => {}
            }
        }
        game.die = match past.seed.filter(|_| !game.position.is_over()) {
            Some(_) if inherited > Some(past.events.len()) => die,
            seed => seed.map(|seed| game.position.next_die(&seed)),
        };
        Ok(game)
    }

    fn apply(&mut self, seat: Seat, turn: Turn, seed: &Seed) -> Events<Self> {
        self.misses[seat] = 0;
        self.play(Event::Turn { seat, die: self.die()?, turn }, seed)
    }

    fn resign(&mut self, seat: Seat, seed: &Seed) -> Events<Self> {
        self.die()?;
        self.play(Event::Resign { seat }, seed)
    }

    fn miss_deadline(&mut self, seat: Seat, seed: &Seed) -> Events<Self> {
        let die = self.die()?;
        self.misses[seat] += 1;
        let turn = self.position.default_turn(die).filter(|_| self.misses[seat] < MISSES_TO_RESIGN);
        self.play(turn.map_or(Event::Resign { seat }, |turn| Event::Turn { seat, die, turn }), seed)
    }

    fn default_move(&self, seat: Seat) -> Option<DefaultTurn> {
        let die = self.die.filter(|_| self.misses_left(seat) > 1)?;
        let outcome = self.position.preview(die, self.position.default_turn(die)?).ok()?;
        Some(DefaultTurn { die, turn: outcome.turn, earned: outcome.earned(), paid: outcome.paid() })
    }

    fn describe_default(DefaultTurn { die, turn, earned, paid }: DefaultTurn, locale: Locale) -> String {
        let moved = [Some(turn.planet), turn.free].into_iter().flatten();
        let planets = Vec::from_iter(moved.map(|planet| tr!(locale, "planet-object", planet = planet.id())));
        tr!(
            locale,
            "missed-astralida",
            own = planets[0].as_str(),
            free = planets.get(1).map_or("none", String::as_str),
            pips = die.pips(),
            earned = earned,
            paid = paid,
        )
    }

    fn check_order(&self, seat: Seat, order: &str) -> Result<()> {
        let next = self.position.at_next_turn_of(seat).ok_or_else(|| refusal!(Conflict, "no-next-turn"))?;
        let (Order { cards, .. }, wanted) = (from_stored(order)?, next.cards_open_to(seat));
        match cards.iter().find(|&&card| !wanted.contains(card)) {
            _ if cards.is_empty() => Err(refusal!(Invalid, "order-empty")),
            Some(&card) if next.taken_cards().contains(card) => Err(refused(Refusal::CardTaken)),
            Some(_) => Err(refusal!(Invalid, "order-other-planets")),
            None => Ok(()),
        }
    }

    fn ordered_command(&self, order: &str) -> Option<Turn> {
        self.position.ordered_turn(self.die?, &from_stored(order).ok()?)
    }

    fn forced_command(&self) -> Option<Turn> {
        self.position.forced_turn(self.die?)
    }

    fn recap(&self, events: Vec<Logged<Event>>, audience: &Audience, _: usize) -> Vec<String> {
        let start = Position::new(self.position.options(), &self.setup);
        start.map(|start| recap::tell(start, &events, audience)).unwrap_or_default()
    }

    fn scores(&self) -> Vec<Option<u32>> {
        self.position.players().iter().map(|player| Some(player.cards.len() as u32)).collect()
    }

    fn misses_left(&self, seat: Seat) -> u8 {
        MISSES_TO_RESIGN - self.misses[seat]
    }

    fn last_placed(&self) -> Option<Seat> {
        let playing = self.position.standings().into_iter().rfind(|standing| !standing.resigned);
        playing.map(|standing| standing.seat)
    }

    fn tallies(&self) -> Vec<Tally> {
        let tally = |(seat, player): (usize, &rules::astralida::Player)| Tally {
            role: self.setup.planets[seat].id().to_owned(),
            rank: self.position.rank(seat) as u8,
            score: player.cards.len() as u32,
            reserve: player.wealth(),
            has_left: !player.is_playing(),
        };
        self.position.players().iter().enumerate().map(tally).collect()
    }

    fn rounds(&self) -> Option<(u32, u32)> {
        Some((self.position.round().into(), self.position.options().rounds.into()))
    }

    fn awaiting(&self) -> Vec<Seat> {
        Vec::from_iter(self.to_move())
    }

    fn step(&self) -> u32 {
        self.position.round().into()
    }

    fn has_left(&self, seat: Seat) -> bool {
        self.position.players().get(seat).is_some_and(|player| !player.is_playing())
    }

    fn standings(&self) -> Option<Vec<Standing>> {
        let standing = |(seat, player): (usize, &rules::astralida::Player)| Standing {
            rank: self.position.rank(seat) as u8,
            won: self.position.rank(seat) == 1,
            score: player.cards.len() as u32,
            role: Some(self.setup.planets[seat].id().to_owned()),
        };
        self.position.is_over().then(|| self.position.players().iter().enumerate().map(standing).collect())
    }

    fn api_fields(&self, _: &[Seat], is_called_off: bool) -> impl Serialize {
        #[derive(Serialize)]
        struct Fields {
            to_move: Option<Seat>,
            die: Option<Die>,
            summary: Summary,
        }
        let (to_move, die) = if is_called_off { (None, None) } else { (self.to_move(), self.die) };
        Fields { to_move, die, summary: self.position.summary() }
    }

    fn view(&self, Viewpoint { events, collection, is_called_off, .. }: Viewpoint<Self>) -> AstralidaView {
        let story = |throws| SetupStory { planets: self.setup.planets.clone(), throws };
        AstralidaView {
            start: Position::new(self.position.options(), &self.setup).unwrap_or(self.position),
            position: self.position,
            die: self.die.filter(|_| !is_called_off).map(Die::pips),
            setup: self.throws.clone().map(story),
            events,
            collection: collection.map(|ids| ids.iter().filter_map(|id| id.parse::<Card>().ok()).collect()),
        }
    }

    fn record(&self, History { names, events, seed, is_seed_secret, .. }: History<Self>) -> impl Serialize {
        Record {
            // A fork inherits the die of a turn that has yet to be taken.
            inherited: self.inherited.map(|inherited| inherited.min(events.len())),
            events: events.into_iter().map(|logged| logged.event).collect(),
            dice: seed
                .map(|seed| Proof::of(&seed, self.position.is_over() && !is_seed_secret))
                .or(self.proof),
            date: self.date.clone(),
            ..Record::new(self.position.options(), names, self.setup.clone())
        }
    }

    fn fingerprint(&self) -> Option<String> {
        Some(records::fingerprint(&self.setup))
    }

    fn award(&self, event: &Event) -> Option<Award> {
        let &Event::Turn { seat, die, turn: turn @ Turn { work: Some(_), .. } } = event else { return None };
        let card = self.position.preview(die, turn).ok()?.worked?.card();
        Some(Award { seat, item: card.id(), round: self.position.round().into() })
    }

    fn gives_awards(&self) -> bool {
        let Options { rounds, purse, .. } = self.position.options();
        rounds <= MOST_ROUNDS_FOR_CARDS && purse == Options::default().purse
    }

    fn bot_command(&self, _: Seat, level: BotLevel, entropy: u64) -> Option<Turn> {
        level.id().parse::<bots::Level>().ok()?.choose(&self.position, self.die?, entropy)
    }
}

fn rule_options(
    &AstralidaOptions { rounds, purse, even_planets, short_exile, .. }: &AstralidaOptions,
) -> Options {
    Options { rounds, purse, even_planets, short_exile }
}

fn real_sky(options: &AstralidaOptions) -> Result<Option<ByPlanet<Cell>>> {
    let cells = |date: &str| sky::cells(sky_date(date)?).map_err(|_| refusal!(Invalid, "bad-sky-date"));
    Ok(options.sky.as_deref().map(cells).transpose()?.or(options.cells))
}

fn sky_date(text: &str) -> Result<Date> {
    let date = text.trim().parse::<Date>().ok().filter(|date| sky::PLANET_YEARS.contains(&date.year()));
    date.ok_or_else(|| refusal!(Invalid, "bad-sky-date"))
}

fn invalid(fault: Invalid) -> AppError {
    match fault {
        Invalid::Rounds => {
            refusal!(Invalid, "bad-rounds", least = *Options::ROUNDS.start(), most = *Options::ROUNDS.end())
        }
        Invalid::Purse => refusal!(Invalid, "bad-purse", most = *Options::PURSE.end()),
        Invalid::Seats => refusal!(Invalid, "bad-seats", least = MIN_SEATS, most = MAX_SEATS),
        Invalid::SharedPlanet | Invalid::Event | Invalid::Position => refusal!(Invalid, "bad-position"),
    }
}

/// Spelled out, so that the build checks each code's message.
pub(crate) fn refused(rule: Refusal) -> AppError {
    match rule {
        Refusal::NotPlaying => refusal!(Forbidden, "not-playing"),
        Refusal::NotYourTurn => refusal!(Forbidden, "not-your-turn"),
        Refusal::GameOver => refusal!(Invalid, "game-over"),
        Refusal::BadDie => refusal!(Invalid, "bad-die"),
        Refusal::OutOfOrder => refusal!(Invalid, "out-of-order"),
        Refusal::NotYourPlanet => refusal!(Invalid, "not-your-planet"),
        Refusal::FreePlanetRequired => refusal!(Invalid, "free-planet-required"),
        Refusal::PlanetNotFree => refusal!(Invalid, "planet-not-free"),
        Refusal::TooEarly => refusal!(Invalid, "too-early"),
        Refusal::NoAspect => refusal!(Invalid, "no-aspect"),
        Refusal::InExile => refusal!(Invalid, "in-exile"),
        Refusal::CardTaken => refusal!(Invalid, "card-taken"),
        Refusal::CannotAfford => refusal!(Invalid, "cannot-afford"),
        Refusal::CardsMissing => refusal!(Invalid, "cards-missing"),
    }
}

//! Clocks, holidays, weekends, pauses, quiet hours, summer time and downtime, all together and at random.

use std::{sync::Arc, time::Duration};

use jiff::civil::Weekday;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use protocol::{
    AccountId, Timestamp,
    preferences::QuietHours,
    tables::{Absence, GameKind, NewTable, Origin, Seat, Status, TimeBank, TurnLimit},
};
use rules::dice::Seed;

use super::{
    change::Change,
    random_id,
    table::{Holder, Participant, Table, Terms},
    timetable::Timetable,
};
use crate::{
    clock::DAY,
    games::{Astralida, Progress},
    local_time::{LocalTime, NEVER},
    notifications::NoticeKind,
};

/// 1 March 2030. Within some weeks, the clocks change in all of these zones but one.
const SPRING: Timestamp = Timestamp(1_898_553_600_000);
/// Santiago and Beirut change at midnight, and Lord Howe by half an hour.
const ZONES: [&str; 6] = [
    "Europe/Paris",
    "America/New_York",
    "America/Santiago",
    "Asia/Beirut",
    "Australia/Lord_Howe",
    "Asia/Kathmandu",
];
const QUARTER: Duration = Duration::from_mins(15);

#[derive(Clone, Debug)]
enum Act {
    Wait(Duration),
    Downtime(Duration),
    Move,
    GiveTime,
    Book {
        seat: Seat,
        ahead: Duration,
        length: Duration,
    },
    /// Ends the holiday in progress, and cancels those that are booked.
    StayHome(Seat),
    Quiet {
        seat: Seat,
        from: u8,
        length: u8,
        zone: &'static str,
    },
    Pause,
    GiveNotice,
    Resume,
}

fn span(most_hours: u64) -> impl Strategy<Value = Duration> {
    (1..most_hours * 3600).prop_map(Duration::from_secs)
}

fn act() -> impl Strategy<Value = Act> {
    let zone = prop::sample::select(&ZONES[..]);
    prop_oneof![
        6 => span(60).prop_map(Act::Wait),
        2 => (1..200_u64).prop_map(|seconds| Act::Wait(Duration::from_secs(seconds))),
        1 => span(72).prop_map(Act::Downtime),
        4 => Just(Act::Move),
        1 => Just(Act::GiveTime),
        2 => (0..2_usize, span(96), span(120)).prop_map(|(seat, ahead, length)| Act::Book { seat, ahead, length }),
        1 => (0..2_usize).prop_map(Act::StayHome),
        1 => (0..2_usize, 0..24_u8, 1..24_u8, zone).prop_map(|(seat, from, length, zone)| Act::Quiet { seat, from, length, zone }),
        1 => Just(Act::Pause),
        1 => Just(Act::GiveNotice),
        1 => Just(Act::Resume),
    ]
}

fn terms() -> impl Strategy<Value = NewTable> {
    let bank = |reserve, increment, cap| (TurnLimit::Bank, Some(TimeBank { reserve, increment, cap }));
    let limits = vec![
        (TurnLimit::Live, None),
        (TurnLimit::OneDay, None),
        (TurnLimit::ThreeDays, None),
        (TurnLimit::SevenDays, None),
        bank(86_400, 21_600, 259_200),
        bank(600, 10, 1200),
    ];
    (prop::sample::select(limits), prop::option::of(prop::sample::select(&ZONES[..]))).prop_map(
        |((turn_limit, bank), zone)| {
            let weekends_off = zone.filter(|_| !turn_limit.is_live(bank)).map(str::to_owned);
            NewTable { turn_limit, bank, weekends_off, ..NewTable::new(GameKind::Astralida, 2) }
        },
    )
}

/// A table, driven as the scheduler and the players would, with what the awaited player knows of their turn.
struct World {
    table: Arc<Table>,
    now: Timestamp,
    due_at: Option<Timestamp>,
    shown: Option<Timestamp>,
    reminded_at: Option<Timestamp>,
}

impl World {
    fn new(terms: &NewTable, now: Timestamp) -> Self {
        let player = |id| {
            Participant::new(Holder::Account { id: AccountId(id), name: id.to_string(), is_guest: false })
        };
        let table = Table::new(
            random_id(),
            Terms::new(terms, Seed::new([3; 32]), now),
            2,
            vec![player(1), player(2)],
        );
        let mut world = Self { table: Arc::new(table), now, due_at: None, shown: None, reminded_at: None };
        world.change(|change| {
            change.settled = change.table.accounts().collect();
            change.start_if_full().unwrap();
        });
        world
    }

    fn change(&mut self, edit: impl FnOnce(&mut Change)) {
        let mut change = Change::to(self.table.clone(), self.now);
        edit(&mut change);
        if change.events.iter().any(|event| event.origin == Origin::Deadline) {
            assert!(self.shown.is_some_and(|shown| shown <= self.now), "missed before {:?}", self.shown);
            assert!(self.reminded_at.is_some_and(|at| at < self.now), "missed with no reminder");
        }
        if !change.events.is_empty() {
            (self.shown, self.reminded_at) = (None, None);
        }
        if change.notices.iter().any(|notice| notice.kind == NoticeKind::DeadlineNear) {
            self.reminded_at = Some(self.now);
        }
        self.due_at = change.table.due_at(self.now);
        self.table = Arc::new(change.table);
        self.look();
    }

    fn look(&mut self) {
        let Some(deadline) = self.table.clocks.running.first().and_then(|clock| self.table.deadline(clock))
        else {
            return;
        };
        assert!(
            self.shown.is_none_or(|shown| shown <= deadline),
            "{deadline:?} is sooner than {:?}",
            self.shown
        );
        self.shown = Some(deadline);
        // A reminder of a deadline that has since moved far away counts for nothing.
        self.reminded_at = self.reminded_at.filter(|_| deadline.since(self.now) < 2 * DAY + 4 * QUARTER);
    }

    fn wait(&mut self, span: Duration) {
        let end = self.now + span;
        while let Some(due_at) = self.due_at.filter(|&at| at <= end) {
            self.now = self.now.max(due_at);
            self.change(|change| change.ring_alarms(change.now).unwrap());
            assert!(self.due_at.is_none_or(|at| at > self.now), "the scheduler would spin");
        }
        self.now = end;
    }

    /// A change to a player's account, after which the scheduler looks at the table at once if it ever would.
    fn edit(&mut self, seat: Seat, edit: impl FnOnce(&mut Participant)) {
        let roster = Arc::make_mut(&mut Arc::make_mut(&mut self.table).roster);
        edit(roster.participants.iter_mut().find(|player| player.seat == Some(seat)).unwrap());
        self.due_at = self.due_at.map(|_| self.now);
        self.look();
    }

    fn act(&mut self, act: Act) {
        let (now, awaited) = (self.now, self.table.awaiting().next().unwrap());
        let is_paused = self.table.clocks.agreed_pause(now).is_some_and(|pause| pause.until.is_none());
        match act {
            Act::Wait(span) => self.wait(span),
            Act::Downtime(span) => {
                self.now = now + span;
                if self.due_at.is_some() {
                    Arc::make_mut(&mut self.table).clocks.add_downtime(span);
                }
                self.look();
            }
            Act::Move => self.change(|change| {
                let (game, seed) = (change.table.started_game().unwrap().clone(), change.table.terms.seed);
                let game = game.as_game::<Astralida>().unwrap();
                let turn = game.position().default_turn(game.position().next_die(&seed)).unwrap();
                change
                    .advance(Progress::of_command(game, awaited, turn, None, &seed).unwrap(), Origin::Player)
                    .unwrap();
            }),
            Act::GiveTime => self.change(|change| {
                let gift = change.table.pace().gift;
                change.table.clocks.give_time(awaited, gift);
            }),
            Act::Book { seat, ahead, length } => self.edit(seat, |player| {
                player.holidays.push(Absence { starts_at: now + ahead, ends_at: now + ahead + length });
            }),
            Act::StayHome(seat) => {
                self.shown = self.shown.filter(|_| seat != awaited);
                self.edit(seat, |player| {
                    player.holidays.retain(|away| away.starts_at <= now);
                    player.holidays.iter_mut().for_each(|away| away.ends_at = away.ends_at.min(now));
                });
            }
            Act::Quiet { seat, from, length, zone } => self.edit(seat, |player| {
                player.preferences.quiet_hours = Some(QuietHours { from, until: (from + length) % 24 });
                player.preferences.time_zone = Some(zone.to_owned());
            }),
            Act::Pause => self.change(|change| change.pause_until(NEVER, NoticeKind::Paused)),
            Act::GiveNotice if is_paused => {
                self.change(|change| change.pause_until(now + DAY, NoticeKind::Resuming))
            }
            Act::Resume if is_paused => {
                // It takes everybody's word, so it is the awaited player's own doing.
                self.shown = None;
                self.change(|change| change.pause_until(now, NoticeKind::Resuming));
            }
            Act::GiveNotice | Act::Resume => {}
        }
        self.wait(Duration::ZERO);
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_deadline_comes_sooner_than_shown_or_without_its_reminder(
        terms in terms(),
        start in span(35 * 24),
        acts in prop::collection::vec(act(), 10..50),
    ) {
        let mut world = World::new(&terms, SPRING + start);
        for act in acts {
            if world.table.roster.status == Status::Playing {
                world.act(act);
            }
        }
    }

    #[test]
    fn a_deadline_is_where_counting_quarter_hours_ends(
        zone in prop::sample::select(&ZONES[..]),
        start in 0..40 * 96_u32,
        length in 1..7 * 96_u32,
        stops in prop::collection::vec((0..10 * 96_u32, 0..4 * 96_u32), 0..4),
    ) {
        let (start, local) = (SPRING + QUARTER * start, LocalTime::of(Some(zone)));
        let stop = |&(ahead, length): &(u32, u32)| Absence { starts_at: start + QUARTER * ahead, ends_at: start + QUARTER * (ahead + length) };
        let stops = Vec::from_iter(stops.iter().map(stop));
        let runs = |&at: &Timestamp| {
            !matches!(local.read(at).weekday(), Weekday::Saturday | Weekday::Sunday) && Absence::until(&stops, at).is_none()
        };
        let last = (0..).map(|nth| start + QUARTER * nth).filter(runs).nth(length as usize - 1).unwrap();
        let timetable = Timetable { stops: stops.clone(), weekends_off: Some(local.clone()) };
        prop_assert_eq!(timetable.after(start, QUARTER * length), Some(last + QUARTER));
        prop_assert_eq!(timetable.between(start, last + QUARTER), QUARTER * length);
    }
}

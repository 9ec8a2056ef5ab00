//! Seating and dealing a tournament's next game.

use protocol::{
    live::Hint,
    refusal,
    tables::NewTable,
    tournaments::{Fixture, STAND_IN},
};
use rules::dice::Seed;
use serde::Serialize;
use tournament::{Past, Player, standings};

use super::{TournamentState, Tournaments};
use crate::{
    Result,
    db::{Tx, with_rows},
    games::{rules_of, to_json},
    live::Topic,
    tables::{Appointment, Contestant, random_id},
};

/// One seed in nine suits, at the worst.
const MOST_DRAWS: usize = 1000;

#[derive(Serialize)]
struct SeatRow {
    table_id: i64,
    seat: usize,
    table_number: u32,
    member: Player,
    role: String,
}

impl TournamentState {
    /// Those who are to be seated in the next game.
    pub(super) fn field(&self) -> Vec<Player> {
        let present = self.room.members.iter().filter(|member| member.contestant().is_some());
        present.map(|member| member.number).collect()
    }

    fn contestant(&self, player: Player) -> Contestant {
        self.room
            .member(Some(player))
            .ok()
            .and_then(|member| member.contestant())
            .unwrap_or(Contestant::Bot(STAND_IN))
    }
}

impl Tournaments<'_> {
    /// Gives the hints to commit with.
    pub(super) async fn deal_next(self, tx: &mut Tx, state: &TournamentState) -> Result<Vec<(Topic, Hint)>> {
        let fixture = Fixture { tournament: state.room.id, game: state.game + 1 };
        let (appointments, seats) = self.plan(state)?;
        let insert = with_rows!(
            self.service.db,
            "INSERT INTO tournament_seats (table_id, seat, room_id, game, table_number, member, role)
             SELECT CAST(value->>'table_id' AS BIGINT), CAST(value->>'seat' AS BIGINT), $2, $3,
                CAST(value->>'table_number' AS BIGINT), CAST(value->>'member' AS BIGINT), value->>'role'
             FROM",
            ""
        );
        let (id, game) = (fixture.tournament.get(), i64::from(fixture.game));
        sqlx::query(insert).bind(to_json(&seats)).bind(id).bind(game).execute(&mut **tx).await?;
        // With one table, there is nothing else for the big screen to show.
        let featured = Some(appointments[0].id.get()).filter(|_| appointments.len() == 1);
        sqlx::query("UPDATE tournaments SET status = 'playing', game = $2, featured = $3 WHERE id = $1")
            .bind(id)
            .bind(game)
            .bind(featured)
            .execute(&mut **tx)
            .await?;
        self.service.tables().appoint(tx, fixture, &state.terms, appointments).await
    }

    fn plan(self, state: &TournamentState) -> Result<(Vec<Appointment>, Vec<SeatRow>)> {
        let (terms, seeds) = (&state.terms, &self.service.config.seeds);
        // Lots decide the first game, and any tie after it.
        let (mut lots, mut field) = (seeds.draw().draws("seating", 0, 0), state.field());
        lots.shuffle(&mut field);
        let ranked = standings(&field, &state.sittings, state.same_deal);
        let past = Past::of(&state.sittings);
        let tables = past.tables(&Vec::from_iter(ranked.iter().map(|line| line.player)), terms.seats.into());
        let sizes = [tables[0].len(), tables[tables.len() - 1].len()];
        let shared = state.same_deal.then(|| self.seed_for_all(terms, sizes)).transpose()?;

        let (mut appointments, mut seats) = (Vec::new(), Vec::new());
        for (table_number, mut players) in (1..).zip(tables) {
            let (id, seed) = (random_id(), shared.unwrap_or_else(|| seeds.draw()));
            let roles = roles(terms, players.len(), &seed)?;
            lots.shuffle(&mut players);
            past.seat(&mut players, &roles);
            for (seat, (&member, role)) in players.iter().zip(roles).enumerate() {
                seats.push(SeatRow { table_id: id.get(), seat, table_number, member, role });
            }
            let contestants = players.into_iter().map(|player| state.contestant(player)).collect();
            appointments.push(Appointment { id, seed, contestants });
        }
        Ok((appointments, seats))
    }

    /// A seed that gives each seat the same role at the larger tables as at the smaller.
    fn seed_for_all(self, terms: &NewTable, [larger, smaller]: [usize; 2]) -> Result<Seed> {
        for _ in 0..MOST_DRAWS {
            let seed = self.service.config.seeds.draw();
            if roles(terms, larger, &seed)?.starts_with(&roles(terms, smaller, &seed)?) {
                return Ok(seed);
            }
        }
        Err(refusal!(Internal, "internal"))
    }
}

/// By seat.
fn roles(terms: &NewTable, seats: usize, seed: &Seed) -> Result<Vec<String>> {
    let start = rules_of(terms.game).start(&terms.options, seats as u8, seed)?;
    Ok(start.progress.game.tallies().into_iter().map(|tally| tally.role).collect())
}

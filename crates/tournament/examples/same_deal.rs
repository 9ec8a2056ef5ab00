//! How soon the best bot leads a tournament, with the same deal and without: `same_deal TOURNAMENTS`.

use std::{env, error::Error};

use bots::Level;
use rules::{
    astralida::{Deal, Event, Options, Phase, Position},
    dice::Seed,
};
use tournament::{Finish, Past, Player, Sitting, standings};

const PLAYERS: Player = 16;
const TABLE_SIZE: usize = 4;
const GAMES: usize = 8;
const ROUNDS: u16 = 12;
/// Plays as `adept`.
const BEST: Player = 1;
const FIELD: [Level; 4] = [Level::Hoarder, Level::Buyer, Level::Spoiler, Level::Yardstick];

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let tournaments: u32 = env::args().nth(1).ok_or("give the number of tournaments")?.parse()?;
    println!("How often the best bot leads, after 1 to {GAMES} games:");
    for (name, same_deal) in [("own deals", false), ("same deal", true)] {
        let mut leads = [0; GAMES];
        for number in 0..tournaments {
            for (count, has_lead) in leads.iter_mut().zip(play_tournament(number, same_deal)?) {
                *count += u32::from(has_lead);
            }
        }
        let shares = leads.map(|count| format!("{:5.1}%", 100.0 * f64::from(count) / f64::from(tournaments)));
        println!("{name}: {}", shares.join(" "));
    }
    Ok(())
}

fn seed(tournament: u32, game: u32, table: u32) -> Seed {
    let mut bytes = [0; 32];
    bytes[..12].copy_from_slice([tournament, game, table].map(u32::to_be_bytes).as_flattened());
    Seed::new(bytes)
}

/// Whether the best bot is alone in first place after each game.
fn play_tournament(number: u32, same_deal: bool) -> Outcome<Vec<bool>> {
    let (mut ranked, mut sittings, mut leads) = (Vec::from_iter(1..=PLAYERS), Vec::new(), Vec::new());
    seed(number, 0, 0).draws("seating", 0, 0).shuffle(&mut ranked);
    for game in 1..=GAMES as u32 {
        let (past, mut played) = (Past::of(&sittings), Vec::new());
        for (table, mut players) in (1..).zip(past.tables(&ranked, TABLE_SIZE)) {
            let dice = seed(number, game, if same_deal { 0 } else { table });
            let setup = Deal::new(&dice, players.len())?.setup;
            let roles = Vec::from_iter(setup.planets.iter().map(ToString::to_string));
            seed(number, game, table).draws("seating", 0, 0).shuffle(&mut players);
            past.seat(&mut players, &roles);
            let start = Position::new(Options { rounds: ROUNDS, ..Options::default() }, &setup)?;
            let end = play_table(start, &players, &dice)?;
            for (seat, (player, role)) in players.into_iter().zip(roles).enumerate() {
                let held = end.players()[seat];
                let (rank, score, reserve) = (end.rank(seat) as u8, held.cards.len() as u32, held.wealth());
                let finish = Some(Finish { rank, score, reserve, has_left: false, played_out: true });
                played.push(Sitting { game, table, seat, player, role, finish });
            }
        }
        sittings.extend(played);
        let lines = standings(&ranked, &sittings, same_deal);
        leads.push(lines[0].player == BEST && lines[1].place > 1);
        ranked = lines.iter().map(|line| line.player).collect();
    }
    Ok(leads)
}

fn play_table(mut position: Position, players: &[Player], dice: &Seed) -> Outcome<Position> {
    while let Some(seat) = position.to_move() {
        let (die, player) = (position.next_die(dice), players[seat]);
        let event = if position.phase() == Phase::Houses {
            Event::Houses { die }
        } else {
            let level = if player == BEST { Level::Adept } else { FIELD[player as usize % FIELD.len()] };
            let entropy = dice.draws("bot", position.round().into(), player as usize).below(u32::MAX);
            Event::Turn { seat, die, turn: level.choose(&position, die, entropy.into()).ok_or("no turn")? }
        };
        position.play(event)?;
    }
    Ok(position)
}

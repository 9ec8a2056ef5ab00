//! How soon the best bot leads a tournament, with the same deal and without:
//! `same_deal TOURNAMENTS PLAYERS BEST OTHER,OTHER…`.

use std::{env, error::Error};

use bots::Level;
use rules::{
    astralida::{Deal, Event, Options, Phase, Position},
    dice::Seed,
};
use tournament::{Finish, Past, Player, Sitting, standings};

const TABLE_SIZE: usize = 4;
const GAMES: usize = 8;
const ROUNDS: u16 = 12;
const BEST: Player = 1;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [tournaments, players, best, field] = &arguments[..] else {
        return Err("give the number of tournaments and of players, the best bot, and the others".into());
    };
    let (tournaments, players): (u32, usize) = (tournaments.parse()?, players.parse()?);
    let field = field.split(',').map(str::parse).collect::<Result<Vec<Level>, _>>()?;
    let bots = Vec::from_iter([best.parse()?].into_iter().chain(field.into_iter().cycle()).take(players));
    println!("The best bot after 1 to {GAMES} games:");
    for (name, same_deal) in [("own deals", false), ("same deal", true)] {
        let (mut leads, mut places) = ([0; GAMES], [0; GAMES]);
        for number in 0..tournaments {
            for (game, place) in play_tournament(number, &bots, same_deal)?.into_iter().enumerate() {
                leads[game] += 100 * u32::from(place == 1);
                places[game] += place;
            }
        }
        let means = |sums: [u32; GAMES]| {
            sums.map(|sum| format!("{:5.1}", f64::from(sum) / f64::from(tournaments))).join(" ")
        };
        println!("{name}, % in first place: {}", means(leads));
        println!("{name}, mean place:       {}", means(places));
    }
    Ok(())
}

fn seed(tournament: u32, game: u32, table: u32) -> Seed {
    let mut bytes = [0; 32];
    bytes[..12].copy_from_slice([tournament, game, table].map(u32::to_be_bytes).as_flattened());
    Seed::new(bytes)
}

/// The best bot's place after each game. `bots` are by player.
fn play_tournament(number: u32, bots: &[Level], same_deal: bool) -> Outcome<Vec<u32>> {
    let (mut ranked, mut sittings, mut places) =
        (Vec::from_iter(1..=bots.len() as Player), Vec::new(), Vec::new());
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
            let end = play_table(start, &players, bots, &dice)?;
            for (seat, (player, role)) in players.into_iter().zip(roles).enumerate() {
                let held = end.players()[seat];
                let (rank, score, reserve) = (end.rank(seat) as u8, held.cards.len() as u32, held.wealth());
                let finish = Some(Finish { rank, score, reserve, has_left: false, played_out: true });
                played.push(Sitting { game, table, seat, player, role, finish });
            }
        }
        sittings.extend(played);
        let lines = standings(&ranked, &sittings, same_deal);
        places.extend(lines.iter().find(|line| line.player == BEST).map(|line| line.place));
        ranked = lines.iter().map(|line| line.player).collect();
    }
    Ok(places)
}

fn play_table(mut position: Position, players: &[Player], bots: &[Level], dice: &Seed) -> Outcome<Position> {
    while let Some(seat) = position.to_move() {
        let (die, player) = (position.next_die(dice), players[seat]);
        let event = if position.phase() == Phase::Houses {
            Event::Houses { die }
        } else {
            let level = bots[player as usize - 1];
            let entropy = dice.draws("bot", position.round().into(), player as usize).below(u32::MAX);
            Event::Turn { seat, die, turn: level.choose(&position, die, entropy.into()).ok_or("no turn")? }
        };
        position.play(event)?;
    }
    Ok(position)
}

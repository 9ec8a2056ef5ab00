//! The rungs, their habits, and the gentle deal.

use std::num::NonZero;

use bots::{
    Level,
    arena::Arena,
    deal::{CANDIDATES, Playout, Undealt},
};
use rules::{
    astralida::{Options, Player},
    dice::Seed,
};

fn duel(first: Level, second: Level, games: u32) -> Arena {
    let (players, games) = (vec![first.into(), second.into()], NonZero::new(games).unwrap());
    Arena { players, games, seed: 7, options: Options::default() }
}

/// A figure of how the bot and the yardstick end their games against each other, summed.
fn sums(bot: Level, figure: fn(&Player) -> u32) -> [u32; 2] {
    let arena = duel(bot, Level::Yardstick, 300);
    (0..300).fold([0, 0], |[own, rival], game| {
        let (end, seat) = (arena.game(game).unwrap().1, game as usize % 2);
        [own + figure(&end.players()[seat]), rival + figure(&end.players()[1 - seat])]
    })
}

#[test]
fn each_rung_that_does_not_search_beats_the_one_below() {
    for pair in Level::ALL.windows(2).filter(|pair| pair[1] != Level::Master) {
        let won = duel(pair[1], pair[0], 600).run(NonZero::<usize>::MIN, false).unwrap().by_player[0];
        assert!(won.low > 0.5 && won.rate < 0.72, "{pair:?}: {won}");
    }
}

#[test]
fn the_hoarder_ends_rich_and_never_buys() {
    let [own, rival] = sums(Level::Hoarder, |player| player.purse);
    assert!(own > 2 * rival, "{own} against {rival}");
    assert_eq!(sums(Level::Hoarder, |player| player.planets.len() as u32 - 1)[0], 0);
}

#[test]
fn the_buyer_ends_with_more_planets_and_fewer_cards() {
    let [bought, rival_bought] = sums(Level::Buyer, |player| player.planets.len() as u32);
    let [cards, rival_cards] = sums(Level::Buyer, |player| player.cards.len() as u32);
    assert!(bought > rival_bought && cards < rival_cards);
}

#[test]
fn the_spoiler_leaves_its_rival_fewer_cards() {
    let left = |bot| sums(bot, |player| player.cards.len() as u32)[1];
    assert!(10 * left(Level::Spoiler) < 9 * left(Level::Yardstick));
}

#[test]
fn a_gentle_deal_offers_cards_in_either_seat() {
    let options = Options { rounds: 12, ..Options::default() };
    let table = Undealt { options, cells: None, people: vec![true, false] };
    let playouts = Vec::from_iter((0..200).map(|game| {
        let seed = |candidate: usize| {
            let mut bytes = [game; 32];
            bytes[0] = candidate as u8;
            Seed::new(bytes)
        };
        let chosen = table.liveliest(seed(0), (1..CANDIDATES).map(seed)).unwrap();
        // These tie_breaks are not among those by which the seed was chosen.
        table.play_out(&chosen, 1000 + u64::from(game)).unwrap()[0]
    }));
    for seat in 0..2 {
        let sum = |part: fn(&Playout) -> u32| -> u32 {
            playouts.iter().filter(|it| it.seat == seat).map(part).sum()
        };
        let games = sum(|_| 1);
        assert!(games > 70 && sum(|it| it.turns) == 9 * games);
        assert!(100 * sum(|it| it.offers) >= 60 * sum(|it| it.turns));
        assert!(100 * sum(|it| (it.cards <= 1).into()) <= 2 * games);
    }
}

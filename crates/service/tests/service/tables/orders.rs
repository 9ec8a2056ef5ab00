use protocol::{
    preferences::Preferences,
    tables::{Logged, Origin, Status},
};
use rules::{
    astralida::{Card, Event, Order, Position},
    dice::Die,
};
use service::games::{Astralida, SeenAstralida};
use testkit::{Database, on_both_databases};

use super::{Game, astralida, code, members, notice};
use crate::open;

on_both_databases!(
    an_order_takes_the_most_wanted_card_with_the_fullest_purse_or_asks,
    an_order_is_private_and_must_be_possible,
    a_turn_with_one_choice_plays_itself_for_whoever_asks,
);

impl Game {
    /// Each turn, with the position before it.
    async fn turns(&self) -> Vec<(Position, Logged<Event>)> {
        let play = self.seen_by(0).await.view::<Astralida>().await.unwrap().play.unwrap();
        let mut position = play.start;
        let steps = play.events.into_iter().map(|logged| {
            let before = position;
            position.play(logged.event).unwrap();
            (before, logged)
        });
        steps.filter(|(_, logged)| matches!(logged.event, Event::Turn { .. })).collect()
    }
}

/// The card and the purse of every legal turn that takes a card at this price or less.
fn offers(position: &Position, die: Die, most: u32) -> Vec<(Card, u32)> {
    let outcomes = position.legal_turns(die).map(|turn| position.preview(die, turn).unwrap());
    outcomes
        .filter_map(|it| Some((it.worked.filter(|aspect| aspect.price() <= most)?.card(), it.purse_after)))
        .collect()
}

async fn an_order_takes_the_most_wanted_card_with_the_fullest_purse_or_asks(database: &Database) {
    let game = Game::of_two(database, astralida(2, 24)).await;
    let (mut met, mut asked) = (0, 0);
    while game.table().await.status == Status::Playing {
        let mut cards = Vec::from_iter(game.seen_by(1).await.at_next_turn().unwrap().cards_open_to(1).iter());
        cards.reverse();
        let order = Order { cards, most: 150 };
        game.service.astralida().order(game.id, &game.seats[1], Some(order.clone())).await.unwrap();
        game.play_a_turn().await;
        let seen = game.seen_by(1).await;
        assert_eq!(seen.order(), None, "an order is for one turn");
        if seen.table().awaits_you() {
            let view = seen.view::<Astralida>().await.unwrap().play.unwrap();
            let open = offers(&view.position, Die::new(view.die.unwrap()).unwrap(), order.most);
            assert!(open.iter().all(|(card, _)| !order.cards.contains(card)));
            assert_eq!(notice(&game.service, &game.seats[1]).await.as_deref(), Some("your-turn"));
            game.play_a_turn().await;
            asked += 1;
            continue;
        }
        let (before, logged) = game.turns().await.pop().unwrap();
        let (Event::Turn { seat: 1, die, turn }, Origin::Order) = (logged.event, logged.origin) else {
            panic!("{logged:?}")
        };
        let (open, outcome) = (offers(&before, die, order.most), before.preview(die, turn).unwrap());
        let wanted = *order.cards.iter().find(|&&card| open.iter().any(|&(open, _)| open == card)).unwrap();
        let fullest = open.iter().filter(|&&(card, _)| card == wanted).map(|&(_, purse)| purse).max();
        assert_eq!((outcome.worked.unwrap().card(), Some(outcome.purse_after)), (wanted, fullest));
        assert_ne!(notice(&game.service, &game.seats[1]).await.as_deref(), Some("your-turn"));
        assert_eq!(seen.table().players[1].misses_left, None);
        assert!(seen.recap(i18n::Locale::En).await.unwrap().pop().unwrap().ends_with("(standing order)."));
        met += 1;
    }
    assert!(met > 1 && asked > 3, "{met} met, {asked} asked");
}

async fn an_order_is_private_and_must_be_possible(database: &Database) {
    let game = Game::of_two(database, astralida(2, 1)).await;
    let (astralida, waiting) = (game.service.astralida(), &game.seats[1]);
    let open = game.seen_by(1).await.at_next_turn().unwrap().cards_open_to(1);
    let order = |cards: Vec<Card>| Some(Order { cards, most: 100 });
    assert_eq!(code(astralida.order(game.id, waiting, order(vec![])).await), "order-empty");
    let foreign = Card::all().filter(|&card| !open.contains(card)).collect();
    assert_eq!(code(astralida.order(game.id, waiting, order(foreign)).await), "order-other-planets");

    let (card, before) = (open.iter().next().unwrap(), game.table().await);
    assert_eq!(
        astralida.order(game.id, waiting, order(vec![card, card])).await.unwrap().order(),
        order(vec![card])
    );
    assert_eq!((game.seen_by(0).await.order(), game.table().await), (None, before));
    assert_eq!(astralida.order(game.id, waiting, None).await.unwrap().order(), None);

    game.play_a_turn().await;
    assert_eq!(code(astralida.order(game.id, &game.seats[0], order(vec![card])).await), "no-next-turn");
}

async fn a_turn_with_one_choice_plays_itself_for_whoever_asks(database: &Database) {
    let service = open(database).await;
    let mut people = Vec::from(members::<4>(&service).await);
    for name in ["Emil", "Fay", "Gus", "Hana", "Ivo"] {
        people.push(crate::member(&service, name).await);
    }
    let game = Game::start(&service, &people, astralida(9, 6)).await;
    for player in &game.seats[1..8] {
        service
            .set_preferences(player, Preferences { play_forced_turns: true, ..Preferences::default() })
            .await
            .unwrap();
    }
    game.play_to_the_end().await;
    let turns = game.turns().await;
    for (before, Logged { event, origin, .. }) in &turns {
        let &Event::Turn { seat, die, .. } = event else { unreachable!() };
        let is_forced = (1..8).contains(&seat) && before.legal_turns(die).count() == 1;
        assert_eq!(*origin, if is_forced { Origin::Forced } else { Origin::Player });
    }
    assert!(turns.iter().filter(|(_, logged)| logged.origin == Origin::Forced).count() >= 21);
    assert!(game.table().await.players.iter().all(|player| !player.called_off));
}

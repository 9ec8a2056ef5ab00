use rules::sympathia::{Command, Ground, Refusal, Side, Strike, Verdict};

use crate::table::{A, B, C, TRAITS, Table, answer, ruling, stake, tell};

#[test]
fn a_stake_holds_only_what_the_player_has_and_each_thing_once() {
    let mut table = Table::seated();
    let (own, others) = (table.give_aspect(A, B), table.give_aspect(B, C));
    let cases = [
        (vec![table.face(B, 0)], Refusal::CardNotHeld),
        (vec![Ground::Trait { index: 3 }], Refusal::NoSuchTrait),
        (vec![Ground::Moon, Ground::Moon], Refusal::ClaimedTwice),
        (vec![table.face(A, 0), table.invocation(A, 0, own)], Refusal::ClaimedTwice),
        (vec![table.invocation(A, 0, own), Ground::Sacrifice { aspect: own }], Refusal::ClaimedTwice),
        (vec![Ground::Sacrifice { aspect: others }], Refusal::AspectNotHeld),
        (vec![table.invocation(A, 0, 99)], Refusal::NoSuchAspect),
    ];
    for (grounds, refusal) in cases {
        assert_eq!(table.refusal(A, tell(None, &grounds, false)), refusal, "{grounds:?}");
    }
}

#[test]
fn a_third_party_claims_only_faces_and_their_own_aspects() {
    let mut table = Table::seated();
    let (own, others) = (table.give_aspect(C, A), table.give_aspect(B, A));
    table.play(A, tell(Some(B), &[], false));
    for ground in [Ground::Planet, TRAITS[0], Ground::Sacrifice { aspect: own }] {
        assert_eq!(table.refusal(C, answer(Side::For, &[ground])), Refusal::ClaimNotAllowed);
    }
    assert_eq!(
        table.refusal(C, answer(Side::For, &[table.invocation(C, 0, others)])),
        Refusal::AspectNotHeld
    );
    table.play(C, answer(Side::For, &[table.face(C, 0), table.invocation(C, 1, own)]));
    assert_eq!(table.rule(&[]).resolved.unwrap().score(), 2);
}

#[test]
fn an_aspect_whose_holder_does_not_claim_it_serves_the_actor() {
    let mut table = Table::seated();
    let aspect = table.give_aspect(C, A);
    table.play(A, tell(Some(B), &[table.invocation(A, 0, aspect)], false));
    table.play(B, answer(Side::Against, &[table.invocation(B, 0, aspect)]));
    let verdicts: Vec<_> = table.rule(&[]).resolved.unwrap().items.iter().map(|item| item.verdict).collect();
    assert_eq!(verdicts, [Verdict::Stands, Verdict::Outranked]);
}

#[test]
fn a_stake_can_be_changed_until_rule_begins() {
    let mut table = Table::seated();
    let restake = |grounds| Command::Restake { stake: stake(grounds) };
    let first = table.face(A, 0);
    table.play(A, tell(Some(B), &[first], false));
    assert_eq!(table.refusal(B, restake(&TRAITS)), Refusal::NoStake);
    table.play(A, restake(&TRAITS));
    assert_eq!(table.chronicle().scenes[0].tally, None);
    table.others_stand_aside();
    assert_eq!(table.refusal(A, restake(&[])), Refusal::NoStake);
    assert_eq!(table.chronicle().scenes[0].tally.as_ref().unwrap().score(), 3);
    table.rule(&[]);
    assert!(table.holds(A, first));
}

#[test]
fn a_sacrifice_cannot_be_struck_and_is_made_even_in_failure() {
    let mut table = Table::seated();
    let aspect = table.give_aspect(A, B);
    table.play(A, tell(None, &[Ground::Sacrifice { aspect }], false));
    table.others_stand_aside();
    assert_eq!(table.refusal(table.narrator(), ruling(&[(A, 0)])), Refusal::CannotStrike);
    table.rule(&[]);
    assert!(!table.in_play(aspect));
}

#[test]
fn only_a_rotating_narrator_is_held_to_two_reasoned_strikes_a_side() {
    let [mut seated, mut rotating] = [Table::seated(), Table::rotating(3)];
    for table in [&mut seated, &mut rotating] {
        table.play(A, tell(Some(B), &TRAITS, false));
        table.play(B, answer(Side::Against, &TRAITS));
    }
    let all_three = [(A, 0), (A, 1), (A, 2)];
    assert_eq!(seated.rule(&all_three).resolved.unwrap().score(), 0);

    assert_eq!(rotating.refusal(C, ruling(&all_three)), Refusal::TooManyStrikes);
    let strikes = vec![Strike { seat: A, claim: 0, reason: " ".into() }];
    let unreasoned = Command::Rule { strikes, aspect: String::new(), text: String::new() };
    assert_eq!(rotating.refusal(C, unreasoned), Refusal::ReasonRequired);
    let tally = rotating.rule(&[(A, 0), (A, 1), (B, 0), (B, 2)]).resolved.unwrap();
    assert_eq!((tally.score(), tally.difficulty()), (1, 1));
}

#[test]
fn the_narrator_may_reword_the_aspect_gained() {
    let mut table = Table::seated();
    table.play(A, tell(None, &[], false));
    table.others_stand_aside();
    let rule = Command::Rule { strikes: Vec::new(), aspect: "a burnt hand".into(), text: String::new() };
    table.play(table.narrator(), rule);
    assert_eq!(table.chronicle().holds[0].phrase.as_deref(), Some("a burnt hand"));
}

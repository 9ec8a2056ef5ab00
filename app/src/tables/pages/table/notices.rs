//! The words of a table's notices.

use account::pages::webhooks::format_name;
use protocol::tables::{Cancellation, Motion, RematchOffer, Status, TableView};
use service::SeenTable;

use crate::{
    seating::{names_of, player_name},
    tables::notices::Notice,
};

pub fn notices_at(seen: &SeenTable, table: &TableView, rematch: Option<&RematchOffer>) -> Vec<Notice> {
    let sentences = [
        seen.is_paused().then(|| t!("table-paused")),
        missed_deadline(table),
        table.why_called_off().map(|why| t!("called-off-why", why = why)),
        rematch.and_then(rematch_news),
    ];
    let sentences = sentences.into_iter().flatten().map(|text| Notice { text, ..Notice::default() });
    [gathering(table), pause(seen), proposal(seen, table)].into_iter().flatten().chain(sentences).collect()
}

pub fn webhook_notice(seen: &SeenTable) -> Option<String> {
    seen.webhook().map(|format| t!("table-webhook", format = format.id(), name = format_name(format)))
}

fn gathering(table: &TableView) -> Option<Notice> {
    let until = Some(table.expires_at.filter(|_| table.status == Status::Playing)?);
    let absent = table.players.iter().filter(|player| player.yet_to_come);
    Some(Notice { text: t!("table-gathering", names = names_of(absent)), until, answers: Vec::new() })
}

fn pause(seen: &SeenTable) -> Option<Notice> {
    let until = seen.pause()?.until;
    let resume = Some(Motion::Resume).filter(|motion| seen.motions().contains(motion));
    let answers = [
        resume.map(|motion| (motion.id().to_owned(), t!("propose", motion = motion.id()))),
        seen.may_end_pause().then(|| ("end-pause".to_owned(), t!("pause-end"))),
    ];
    let text = if until.is_some() { t!("pause-ending") } else { t!("pause-agreed") };
    Some(Notice { text, until, answers: answers.into_iter().flatten().collect() })
}

fn proposal(seen: &SeenTable, table: &TableView) -> Option<Notice> {
    let (proposal, you) = (seen.proposal()?, table.you?);
    let (proposer, motion) = (&table.players[proposal.agreed[0]], proposal.motion.id());
    let made =
        t!("proposal-made", name = player_name(proposer), motion = motion, yours = u8::from(proposer.yours));
    let others = Vec::from_iter(
        proposal.yet_to_answer.iter().filter(|&&seat| seat != you).map(|&seat| &table.players[seat]),
    );
    let waiting = (!others.is_empty()).then(|| t!("rematch-waiting", names = names_of(others)));
    let answers = match (proposal.yet_to_answer.contains(&you), table.may.resign) {
        (true, _) => {
            vec![(motion.to_owned(), t!("proposal-agree")), ("decline".to_owned(), t!("seating-decline"))]
        }
        (_, true) => vec![("decline".to_owned(), t!("proposal-withdraw"))],
        _ => Vec::new(),
    };
    Some(Notice { text: Vec::from_iter([made].into_iter().chain(waiting)).join(" "), until: None, answers })
}

fn missed_deadline(table: &TableView) -> Option<String> {
    let player = table.your_player()?;
    let left =
        player.misses_left.filter(|&left| left == 0 || table.status == Status::Playing && !player.left)?;
    let played = table.played_for_you.iter().cloned();
    Some(Vec::from_iter(played.chain([t!("missed-left", count = left)])).join(" "))
}

/// Who has offered the rematch, who is still to answer, and who has declined.
pub fn rematch_news(offer: &RematchOffer) -> Option<String> {
    let (offerer, names) = (offer.offered_by.as_ref(), names_of(&offer.offered_by));
    let is_yours = u8::from(offerer.is_some_and(|player| player.yours));
    let state = match (offer.status, offer.cancellation) {
        (Status::Open, _) => Some(t!("rematch-offered", name = names, yours = is_yours)),
        (Status::Playing, _) => Some(t!("rematch-begun")),
        (Status::Over, None | Some(Cancellation::Declined)) => None,
        (Status::Over, Some(why)) => Some(t!("rematch-ended", why = why.id())),
    };
    let others = Vec::from_iter(offer.yet_to_answer.iter().filter(|player| !player.yours));
    let waiting = (!others.is_empty()).then(|| t!("rematch-waiting", names = names_of(others)));
    let declined =
        (!offer.declined.is_empty()).then(|| t!("rematch-declined", names = names_of(&offer.declined)));
    let sentences = Vec::from_iter([state, waiting, declined].into_iter().flatten());
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

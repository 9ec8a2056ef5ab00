use std::time::Duration;

use protocol::{
    admin::{AdminAction, Problem},
    tables::{GameKind, NewTable},
};
use service::admin::{MAX_BANNER_LENGTH, MAX_EXTRA_HOURS};
use testkit::{Database, on_both_databases};

use super::Club;
use crate::{accounts::refusal, open};

on_both_databases!(
    the_banner_reaches_other_instances_and_is_read_from_memory,
    more_time_moves_the_deadline_of_a_running_game,
    a_new_site_lacks_a_backup_and_mail,
);

async fn the_banner_reaches_other_instances_and_is_read_from_memory(database: &Database) {
    let (club, other) = (Club::open(database).await, open(database).await);
    other.start_jobs();
    let longest = "я".repeat(MAX_BANNER_LENGTH);
    assert_eq!(refusal(club.admin.set_banner(&format!("{longest}я")).await), "text-over-limit");

    let shown = Some("Back at six");
    for (typed, banner) in
        [(&*longest, Some(&*longest)), (" ", None), ("Back\nat six ", shown), ("Back at six", shown)]
    {
        club.admin.set_banner(typed).await.unwrap();
        assert_eq!(club.service.banner().as_deref(), banner);
    }
    assert_eq!(club.log().await, [AdminAction::SetBanner, AdminAction::RemoveBanner, AdminAction::SetBanner]);

    while other.banner().as_deref() != shown {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    other.close().await;
    assert_eq!(other.banner().as_deref(), shown, "it needs no database");
}

async fn more_time_moves_the_deadline_of_a_running_game(database: &Database) {
    let club = Club::open(database).await;
    let table = club.seat(&[&club.ann, &club.bob], NewTable::new(GameKind::Astralida, 2)).await;
    let deadline = async || {
        let players = club.service.tables().open(table, Some(&club.ann), None).await.unwrap().table().players;
        players.into_iter().find_map(|player| player.clock?.deadline).unwrap()
    };
    let before = deadline().await;
    for hours in [0, MAX_EXTRA_HOURS + 1] {
        assert_eq!(refusal(club.admin.give_time(hours).await), "bad-hours");
    }

    assert_eq!(club.admin.give_time(MAX_EXTRA_HOURS).await, Ok(1));
    assert_eq!(deadline().await, before + Duration::from_hours(MAX_EXTRA_HOURS.into()));
    let details = club.admin.entries(None, None).await.unwrap().remove(0).details;
    assert_eq!((details.hours, details.games), (Some(MAX_EXTRA_HOURS), Some(1)));
}

async fn a_new_site_lacks_a_backup_and_mail(database: &Database) {
    let club = Club::open(database).await;
    let health = club.admin.health().await.unwrap();
    assert!(health.database_bytes > 0 && health.takes_writes && !health.sends_mail, "{health:?}");
    assert!(health.problems.contains(&Problem::NoBackup), "{health:?}");
    assert_eq!(refusal(club.admin.send_test_mail().await), "no-mail");
    assert_eq!(club.log().await, []);
}

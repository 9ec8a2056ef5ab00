//! A hundred people behind one address, with the rate limits on.

use futures::future::try_join_all;
use service::{Config, Service, live::Interest};
use testkit::Database;

use super::refusal;
use crate::{PASSWORD, config, member, visitor};

/// The clock stands still, so all this fits the allowances that there are at the start.
#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_hundred_people_at_once_watch_play_as_guests_sign_up_and_sign_in() {
    let database = Database::sqlite().await;
    let service = Service::open(Config { rate_limits: true, ..config(&database) }).await.unwrap();
    member(&service, "Ann").await;
    let (accounts, live, visitor) = (service.accounts(), service.live(), visitor());
    let lobby = Interest { lobby: true, ..Interest::default() };

    let arrive = async |number: usize| {
        let mut pages = Vec::new();
        for _ in 0..2 {
            pages.push(live.subscribe(None, visitor.address, lobby).await?);
        }
        accounts.admit_guest(&visitor).await?;
        for mistake in ["Ann", "admin"] {
            assert!(refusal(accounts.sign_up(&visitor, mistake, PASSWORD, None).await).starts_with("name-"));
        }
        let name = format!("Player {number}");
        accounts.sign_up(&visitor, &name, PASSWORD, None).await?;
        assert_eq!(refusal(accounts.sign_in(&visitor, &name, "typo").await), "wrong-credentials");
        let me = accounts.sign_in(&visitor, &name, PASSWORD).await?.viewer;
        pages.push(live.subscribe(Some(&me), visitor.address, lobby).await?);
        service::Result::<_>::Ok(pages)
    };
    let _pages = try_join_all((0..100).map(arrive)).await.unwrap();
    assert_eq!(live.connections(), 300);
}

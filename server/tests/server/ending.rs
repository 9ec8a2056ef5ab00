use reqwest::{Method, header};
use serde_json::json;
use testkit::Database;

use crate::{site::Site, tables::Table};

#[tokio::test]
async fn only_a_finished_public_game_has_a_picture_for_link_previews() {
    let database = Database::sqlite().await;
    let site = Site::start(&database, &[]);
    let players = [site.member("Ada").await, site.member("Boris").await];
    for public in [true, false] {
        let table = Table::start(&players, json!({"public": public, "rounds": 1})).await;
        let (page, picture) = (format!("/tables/{}", table.id), format!("/tables/{}/picture.png", table.id));
        for _ in 0..2 {
            assert_eq!(players[0].get(&picture).await.0, 404);
            table.play_a_turn().await;
        }
        let html = players[0].page(&page).await.1;
        assert!(html.contains("Level on cards"));
        assert_eq!(html.contains("og:image") && html.contains(&picture), public);

        let answer = players[0].send(players[0].request(Method::GET, &picture)).await;
        assert_eq!(answer.status(), if public { 200 } else { 404 });
        if public {
            assert_eq!(answer.headers()[header::CONTENT_TYPE], "image/png");
            let size = [1200_u32, 630].map(u32::to_be_bytes).concat();
            assert_eq!(answer.bytes().await.unwrap()[16..24], size);
        }
    }
}

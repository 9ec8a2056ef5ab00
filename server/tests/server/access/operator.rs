//! The matrix once more, with the stranger as the site's operator.

use testkit::Database;

use super::{
    attempt, rows,
    stage::{Role, SECRETS, Stage},
};
use crate::accounts::user;

#[tokio::test]
async fn the_role_opens_the_operators_routes_and_no_other() {
    let database = Database::sqlite().await;
    let mut stage = Stage::set(&database).await;
    let mut scenes = Vec::new();
    for row in rows() {
        scenes.push((stage.scene(&format!("{} {}", row.target, row.body)).await, row));
    }
    stage.ban(&database);
    user(&database, &["grant", "Stranger"]).unwrap();

    let (role, mut faults) = (Role::Stranger, Vec::new());
    for (scene, row) in scenes {
        let (status, answer) = attempt(&stage.client(role).await, &row, &scene, role).await;
        let expected = row.for_operator.unwrap_or(row.statuses[role as usize]);
        if status != expected || SECRETS.iter().any(|secret| answer.contains(secret)) {
            faults.push(format!("got {status}, or saw a secret: {}", row.line));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

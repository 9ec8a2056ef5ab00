use anyhow::{Result, ensure};
use service::{Config, Service};

use crate::settings::DatabaseFlag;

/// Names each bad table on standard output, and shows progress on standard error.
pub async fn run(database: DatabaseFlag) -> Result<()> {
    let service = Service::open_served(Config::new(database.url)).await?;
    let total = service.checker().count().await?;
    let (mut checked, mut bad, mut last) = (0, 0, None);
    loop {
        let verdicts = service.checker().check(last).await?;
        if verdicts.is_empty() {
            break;
        }
        for (id, fault) in verdicts {
            (checked, last) = (checked + 1, Some(id));
            if let Some(fault) = fault {
                println!("table {id}: {fault}");
                bad += 1;
            }
        }
        eprintln!("checked {checked} of {total} tables");
    }
    service.close().await;
    ensure!(bad == 0, "{bad} of {checked} tables do not match their records");
    println!("Every table matches its record ({checked} checked).");
    Ok(())
}

use std::{io::IsTerminal, time::Duration};

use anyhow::{Context, Result, ensure};
use service::{Service, storage::FileLock};
use tokio::{
    net::{TcpListener, lookup_host},
    signal::unix::{SignalKind, signal},
};
use tracing_subscriber::EnvFilter;

use crate::{
    Assets, http, listener,
    settings::{LogFormat, Settings},
};

/// How long requests in flight may take to finish once the site is told to stop.
const GRACE: Duration = Duration::from_secs(10);
const METRICS_CONNECTIONS: usize = 16;

pub async fn run(settings: Settings, assets: Assets) -> Result<()> {
    start_logging(&settings)?;
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    if settings.test_clock || settings.test_dice {
        require_loopback(&settings.listen).await?;
    }
    let capacity = listener::capacity().context("cannot read the limit on open files")?;
    let mut config = settings.config()?;
    // Live connections are never closed to make room, so they must leave some.
    config.max_live_connections = config.max_live_connections.min(capacity * 3 / 4);
    let _lock = FileLock::take(&config.database).await?;
    let service = Service::open(config).await?;
    let socket = listen(&settings.listen).await?;
    if let Some(address) = &settings.metrics_listen {
        let (socket, metrics) = (listen(address).await?, http::metrics::router(service.clone()));
        tracing::info!(address = %socket.local_addr()?, "serving metrics");
        tokio::spawn(listener::serve(socket, metrics, METRICS_CONNECTIONS, service.clone()));
    }
    let site = http::router(service.clone(), &settings, assets);
    service.start_jobs();
    println!("Astralida is at http://{}", socket.local_addr()?);
    super::user::suggest_an_operator(&service).await;

    let stopping = service.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        stopping.stop();
    });
    let finishing = async {
        tokio::spawn(listener::serve(socket, site, capacity, service.clone())).await?;
        service.close().await;
        Ok(())
    };
    tokio::select! {
        finished = finishing => finished,
        () = async { service.stopped().await; tokio::time::sleep(GRACE).await } => {
            tracing::warn!("stopping without waiting any longer for slow requests");
            Ok(())
        }
    }
}

async fn require_loopback(address: &str) -> Result<()> {
    let mut addresses = lookup_host(address).await.with_context(|| format!("cannot listen on {address}"))?;
    ensure!(
        addresses.all(|address| address.ip().to_canonical().is_loopback()),
        "--test-clock and --test-dice let anybody move time or foresee the dice, so the site must listen on loopback, not on {address}"
    );
    Ok(())
}

async fn listen(address: &str) -> Result<TcpListener> {
    TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))
}

fn start_logging(settings: &Settings) -> Result<()> {
    let filter = EnvFilter::try_new(&settings.log).context("--log is not a filter")?;
    // It warns of every cookie whose session has ended.
    let filter = filter.add_directive("tower_sessions=error".parse()?);
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    match settings.log_format {
        LogFormat::Text => logs.with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => logs.json().init(),
    }
    Ok(())
}

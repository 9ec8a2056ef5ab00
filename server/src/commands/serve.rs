use std::{io::IsTerminal, net::SocketAddr, time::Duration};

use anyhow::{Context, Result};
use axum::serve::ListenerExt;
use service::Service;
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
};
use tracing_subscriber::EnvFilter;

use crate::{
    http,
    settings::{LogFormat, Settings},
};

/// How long requests in flight may take to finish once the site is told to stop.
const GRACE: Duration = Duration::from_secs(10);

pub async fn run(settings: Settings) -> Result<()> {
    start_logging(&settings)?;
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let service = Service::open(settings.config()?).await?;
    let listener = listen(&settings.listen).await?;
    if let Some(address) = &settings.metrics_listen {
        let listener = listen(address).await?;
        tracing::info!(address = %listener.local_addr()?, "serving metrics");
        tokio::spawn(axum::serve(listener, http::metrics::router(service.clone())).into_future());
    }
    let site = http::router(service.clone(), &settings).into_make_service_with_connect_info::<SocketAddr>();
    service.start_jobs();
    println!("Astralida is at http://{}", listener.local_addr()?);

    let stopping = service.clone();
    let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
    let serving = axum::serve(listener, site).with_graceful_shutdown(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        stopping.stop();
    });
    let finishing = async {
        serving.await?;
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

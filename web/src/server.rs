//! Listens while this device is at a table, and bounds each connection.

use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use deckhand_core::PageHost;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use crate::gate::{Gate, Slot};
use crate::limits::{CONNECTION_TIME, CONNECTIONS, LINGER, REOPEN_PAUSE, REQUEST_BYTES, REQUEST_TIME};
use crate::listen::{EVERY_NETWORK, Listeners, THIS_COMPUTER};
use crate::routes;

struct Server {
    host: PageHost,
    router: Router,
    connections: Gate,
}

pub(crate) async fn run(host: PageHost) {
    let mut wishes = host.clone();
    let server = Server { router: routes::router(host.clone()), connections: Gate::new(CONNECTIONS), host };
    let mut wish = None;
    // Where the browsers know to find us, which may not be where the core wished.
    let mut port = 0;
    loop {
        let next = match wish {
            None => wishes.next_port().await,
            Some(_) => tokio::select! {
                next = next_wish(&mut wishes) => next,
                never = server.listen(&mut port) => match never {},
            },
        };
        if next != wish {
            port = next.unwrap_or(port);
        }
        wish = next;
    }
}

/// The next port wished for, or `None` once the device has been at no table for a while.
async fn next_wish(wishes: &mut PageHost) -> Option<u16> {
    match wishes.next_port().await {
        None => timeout(LINGER, wishes.next_port()).await.ok().flatten(),
        wish => wish,
    }
}

impl Server {
    /// Lines outlive this. A page that polls just as the port is opened anew dials again.
    async fn listen(&self, port: &mut u16) -> Infallible {
        let addresses: &[IpAddr] = if self.host.loopback() { THIS_COMPUTER } else { EVERY_NETWORK };
        loop {
            let mut listeners = Listeners::open(addresses, *port).await;
            *port = listeners.port;
            self.host.serving(listeners.port);
            let error = loop {
                match listeners.accept().await {
                    Ok((stream, peer)) => self.welcome(stream, peer.ip()),
                    // A browser that gave up before it was accepted.
                    Err(error)
                        if matches!(
                            error.kind(),
                            ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted
                        ) => {}
                    Err(error) => break error,
                }
            };
            // iOS ends a suspended app's sockets for good.
            tracing::warn!(%error, "the browsers' port failed and will be opened anew");
            sleep(REOPEN_PAUSE).await;
        }
    }

    fn welcome(&self, stream: TcpStream, peer: IpAddr) {
        if stream.local_addr().is_ok_and(|local| self.host.admits(peer, local.ip()))
            && let Some(slot) = self.connections.admit(peer, Instant::now())
        {
            tokio::spawn(exchange(stream, slot, self.router.clone()));
        }
    }
}

/// One connection. A WebSocket goes on by itself, and takes the slot along.
async fn exchange(stream: TcpStream, slot: Slot, router: Router) {
    // Frames are small and should not wait for company.
    let _ = stream.set_nodelay(true);
    let (slot, router) = (Arc::new(slot), TowerToHyperService::new(router));
    let held = Arc::clone(&slot);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(Arc::clone(&slot));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_TIME)
        .max_buf_size(REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let served = async {
        let mut connection = pin!(connection);
        if timeout(CONNECTION_TIME, &mut connection).await.is_err() {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(REQUEST_TIME, connection).await;
        }
    };
    held.hold(served).await;
}

//! What each request is answered with.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{DefaultBodyLimit, Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use deckhand_core::PageHost;

use crate::files::{OWN_CODE, page, sound};
use crate::gate::{Gate, Slot};
use crate::guard::Origin;
use crate::limits::{BODY_BYTES, MESSAGE_BYTES, TABS};
use crate::line::{NOT_OURS, TOO_FAST};
use crate::polling::{Jack, Switchboard, messages_in};
use crate::tab::Shared;
use crate::taps::Taps;
use crate::tickets::Tickets;
use crate::{guard, tab, too_old};

const HEADERS: [(&str, &str); 5] = [
    ("cross-origin-resource-policy", "same-origin"),
    // Not the microphone, without which Safari ignores the page's wish to let music play on.
    ("permissions-policy", "camera=(), geolocation=()"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];
/// For every response.
const POLICY: &str = "default-src 'none'; frame-ancestors 'none'";
/// What the page's adds, besides its own code. The table may go to any address in the room, and a policy cannot
/// name a range of them.
const PAGE_POLICY: &str = "img-src data:; media-src data:; base-uri 'none'; form-action 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'; connect-src http: ws:";

type Refusal = (StatusCode, &'static str);
const NO_LINE: Refusal = (StatusCode::GONE, "This line is closed. Reload the page.");

#[derive(Clone)]
struct Seats {
    shared: Shared,
    tabs: Gate,
    polled: Switchboard,
}

impl Seats {
    fn origin_of(&self, request: &Request) -> Option<Origin> {
        guard::trusted_origin(request.headers(), |address| self.shared.host.is_nearby(address))
    }

    fn admit(&self, connection: &Slot) -> Result<Slot, Refusal> {
        let place = self.tabs.admit(connection.address, Instant::now());
        place.ok_or((StatusCode::TOO_MANY_REQUESTS, "Too many tabs are open. Close some."))
    }

    fn jack(&self, connection: &Slot, id: u128) -> Result<Arc<Jack>, Refusal> {
        self.polled.find((connection.address, id)).ok_or(NO_LINE)
    }
}

pub(crate) fn router(host: PageHost) -> Router {
    let shared = Shared { host, taps: Taps::default(), tickets: Tickets::default() };
    let seats = Seats { shared, tabs: Gate::new(TABS), polled: Switchboard::default() };
    Router::new()
        .route("/seat", get(open_socket))
        .route("/seat/{line}", post(open_line))
        .route("/seat/{line}/say", post(deliver))
        .route("/seat/{line}/hear", post(fetch))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .route_layer(middleware::from_fn_with_state(seats.clone(), only_our_pages))
        .route("/knock", get(async || StatusCode::NO_CONTENT))
        .route("/sounds/{sound}", get(sound))
        .route_layer(middleware::from_fn_with_state(seats.clone(), share_with_our_pages))
        .route("/", get(page))
        .route("/too-old", get(too_old::page))
        .fallback(async || (StatusCode::NOT_FOUND, "There is no such page. Scan the table's QR code again."))
        .layer(middleware::from_fn(protect))
        .with_state(seats)
}

async fn protect(request: Request, next: Next) -> Response {
    let host = guard::trusted_host(request.headers());
    let policy = if request.uri().path() == "/" { page_policy() } else { HeaderValue::from_static(POLICY) };
    let is_polling = request.uri().path().starts_with("/seat/");
    let mut response = match host {
        Some(_) => next.run(request).await,
        None => (StatusCode::FORBIDDEN, "Use the address in numbers that the host shows.").into_response(),
    };
    let stays_open = response.status() == StatusCode::SWITCHING_PROTOCOLS
        || (is_polling && response.status().is_success());
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    for (name, value) in HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    if !stays_open {
        // An idle connection would hold a place that another phone may need.
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

async fn only_our_pages(
    State(seats): State<Seats>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let origin = seats.origin_of(&request);
    let origin = origin.ok_or((StatusCode::FORBIDDEN, "Only the table's own page may take a seat."))?;
    request.extensions_mut().insert(origin);
    Ok(next.run(request).await)
}

/// Lets a page from another app's address read the answer.
async fn share_with_our_pages(State(seats): State<Seats>, request: Request, next: Next) -> Response {
    let is_nearby = seats.origin_of(&request) == Some(Origin::Nearby);
    let origin = request.headers().get(header::ORIGIN).filter(|_| is_nearby).cloned();
    let mut response = next.run(request).await;
    if let Some(origin) = origin {
        response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        response.headers_mut().append(header::VARY, HeaderValue::from_static("origin"));
    }
    response
}

fn page_policy() -> HeaderValue {
    let policy = HeaderValue::try_from(format!("{POLICY}; {OWN_CODE}; {PAGE_POLICY}"));
    policy.unwrap_or(HeaderValue::from_static(POLICY))
}

async fn open_socket(
    State(seats): State<Seats>,
    Extension(connection): Extension<Arc<Slot>>,
    Extension(origin): Extension<Origin>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let place = seats.admit(&connection)?;
    let upgrade =
        upgrade.read_buffer_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES).max_message_size(MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        connection.hold(place.hold(tab::run(socket, seats.shared, connection.address, origin))).await;
    }))
}

async fn open_line(
    State(seats): State<Seats>,
    Extension(connection): Extension<Arc<Slot>>,
    Extension(origin): Extension<Origin>,
    Path(id): Path<u128>,
) -> Result<(), Refusal> {
    let (place, address) = (seats.admit(&connection)?, connection.address);
    let line = seats
        .polled
        .open((address, id))
        .ok_or((StatusCode::CONFLICT, "This line is in use. Reload the page."))?;
    tokio::spawn(async move { place.hold(tab::run(line, seats.shared, address, origin)).await });
    Ok(())
}

async fn deliver(
    State(seats): State<Seats>,
    Extension(connection): Extension<Arc<Slot>>,
    Path(id): Path<u128>,
    body: String,
) -> Result<(), Refusal> {
    let jack = seats.jack(&connection, id)?;
    let messages = messages_in(&body).ok_or((StatusCode::BAD_REQUEST, NOT_OURS))?;
    jack.deliver(messages).then_some(()).ok_or((StatusCode::TOO_MANY_REQUESTS, TOO_FAST))
}

async fn fetch(
    State(seats): State<Seats>,
    Extension(connection): Extension<Arc<Slot>>,
    Path(id): Path<u128>,
) -> Result<String, Refusal> {
    seats.jack(&connection, id)?.fetch().await.ok_or(NO_LINE)
}

//! One QUIC endpoint, which both dials and accepts.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use quinn::{
    AckFrequencyConfig, ClientConfig, Connecting, EndpointConfig, ServerConfig, TokioRuntime,
    TransportConfig, VarInt,
};
use quinn_proto::RandomConnectionIdGenerator;
use ring::{hkdf, hmac};

use super::admission::Reception;
use super::socket::Socket;
use super::tls::{self, Failure};
use crate::limits::{ACCEPTED_LINKS, KEEP_ALIVE, MESSAGE_BYTES, SILENCE_UNTIL_ABSENT};
use crate::runtime::Task;

/// A guess for Wi-Fi. The default, 333 ms, would leave a dial three tries.
const INITIAL_ROUND_TRIP: Duration = Duration::from_millis(30);
/// After one dial to an address has run out, and after more. They leave the next dial two tries and one, in place of six.
const SPARING_ROUND_TRIPS: [Duration; 2] = [Duration::from_millis(400), Duration::from_millis(1100)];
/// Small, so that a slow guest's views wait in its outbox, where newer ones replace them. But it holds a
/// result and the next deal at a table of ten, or those would wait for a delayed acknowledgement.
const UNACKNOWLEDGED_BYTES: u64 = 12 * 1024;
/// In a burst. A lone packet is still acknowledged within 25 ms, and a gap at once.
const PACKETS_AN_ACKNOWLEDGEMENT: u32 = 16;
const UNREAD_BYTES: u32 = 2 * MESSAGE_BYTES as u32;
const HANDSHAKE_BYTES: usize = 4 * 1024;
const CONNECTION_ID_BYTES: usize = 8;

/// All that an endpoint needs of the device's key.
#[derive(Clone)]
pub(in crate::runtime) struct Credentials {
    pub(super) endpoint: EndpointConfig,
    pub(super) client: ClientConfig,
    pub(super) server: ServerConfig,
    sparing_clients: [ClientConfig; 2],
}

impl Credentials {
    pub fn new(key_seed: &[u8; 32]) -> Result<Self, Failure> {
        let (client, server) = tls::configs(tls::certify(key_seed)?)?;
        let mut client = ClientConfig::new(Arc::new(client));
        let mut sparing_clients = [client.clone(), client.clone()];
        client.transport_config(transport(KEEP_ALIVE, 0, INITIAL_ROUND_TRIP)?);
        for (client, round_trip) in sparing_clients.iter_mut().zip(SPARING_ROUND_TRIPS) {
            client.transport_config(transport(KEEP_ALIVE, 0, round_trip)?);
        }

        // Every packet heard puts off a keep-alive, so at this pace the dialler's alone go out.
        let mut server = ServerConfig::with_crypto(Arc::new(server));
        server
            .transport_config(transport(KEEP_ALIVE.mul_f32(1.25), 1, INITIAL_ROUND_TRIP)?)
            .max_incoming(ACCEPTED_LINKS)
            .incoming_buffer_size(HANDSHAKE_BYTES as u64);

        // With the same key after a restart, a host can tell its guests at once that their links are gone.
        let secret = hkdf::Salt::new(hkdf::HKDF_SHA256, &[]).extract(key_seed);
        let reset_key = secret.expand(&[b"deckhand stateless reset"], hmac::HMAC_SHA256);
        let mut endpoint =
            EndpointConfig::new(Arc::new(hmac::Key::from(reset_key.map_err(|_| "no reset key")?)));
        endpoint.cid_generator(|| Box::new(RandomConnectionIdGenerator::new(CONNECTION_ID_BYTES)));
        // A whole table's guests may come at one instant. A reset is shorter than what it answers.
        endpoint.min_reset_interval(Duration::ZERO);
        Ok(Self { endpoint, client, server, sparing_clients })
    }
}

fn transport(
    keep_alive: Duration,
    peer_streams: u8,
    round_trip: Duration,
) -> Result<Arc<TransportConfig>, Failure> {
    let mut acknowledgements = AckFrequencyConfig::default();
    acknowledgements
        .ack_eliciting_threshold((PACKETS_AN_ACKNOWLEDGEMENT - 1).into())
        .reordering_threshold(VarInt::from_u32(1));
    let mut transport = TransportConfig::default();
    transport
        .ack_frequency_config(Some(acknowledgements))
        .keep_alive_interval(Some(keep_alive))
        // Only a backstop: sending restarts this timer, so each link watches for silence itself.
        .max_idle_timeout(Some((2 * SILENCE_UNTIL_ABSENT).try_into()?))
        .initial_rtt(round_trip)
        .mtu_discovery_config(None)
        .max_concurrent_bidi_streams(peer_streams.into())
        .max_concurrent_uni_streams(VarInt::from_u32(0))
        .datagram_receive_buffer_size(None)
        .crypto_buffer_size(HANDSHAKE_BYTES)
        .stream_receive_window(UNREAD_BYTES.into())
        .receive_window(UNREAD_BYTES.into())
        .send_window(UNACKNOWLEDGED_BYTES);
    Ok(Arc::new(transport))
}

pub(in crate::runtime) struct Endpoint {
    quic: quinn::Endpoint,
    sparing_clients: [ClientConfig; 2],
    socket: Arc<Socket>,
    is_accepting: Arc<AtomicBool>,
    _tasks: [Task; 2],
}

impl Endpoint {
    /// Its socket is yet to be opened.
    pub fn new(credentials: &Credentials, loopback: bool, reception: Reception) -> io::Result<Self> {
        let Credentials { endpoint, client, server, sparing_clients } = credentials.clone();
        let socket = Arc::new(Socket::new(loopback));
        let runtime = Arc::new(TokioRuntime);
        let mut quic =
            quinn::Endpoint::new_with_abstract_socket(endpoint, Some(server), socket.clone(), runtime)?;
        quic.set_default_client_config(client);

        let is_accepting = Arc::new(AtomicBool::new(false));
        let (listener, is_open, sockets) = (quic.clone(), is_accepting.clone(), socket.clone());
        let accepter = Task::spawn(async move {
            while let Some(incoming) = listener.accept().await {
                if !sockets.admits(incoming.remote_address().ip(), incoming.local_ip()) {
                    incoming.ignore();
                } else if is_open.load(Ordering::Relaxed) {
                    reception.consider(incoming, listener.open_connections(), sockets.clone());
                } else {
                    incoming.refuse();
                }
                tokio::task::coop::consume_budget().await;
            }
        });
        let copier = Task::spawn(socket.clone().send_copies());
        Ok(Self { quic, sparing_clients, socket, is_accepting, _tasks: [accepter, copier] })
    }

    pub fn socket(&self) -> &Arc<Socket> {
        &self.socket
    }

    pub fn set_accepting(&self, accepting: bool) {
        self.is_accepting.store(accepting, Ordering::Relaxed);
    }

    pub fn connect(&self, target: SocketAddr, unanswered_dials: usize) -> Option<Connecting> {
        match self.sparing_clients.iter().take(unanswered_dials).next_back() {
            Some(client) => self.quic.connect_with(client.clone(), target, tls::SERVER_NAME).ok(),
            None => self.quic.connect(target, tls::SERVER_NAME).ok(),
        }
    }
}

impl Drop for Endpoint {
    /// quinn keeps the socket until its last connection has drained; the port is free at once.
    fn drop(&mut self) {
        self.socket.close();
    }
}

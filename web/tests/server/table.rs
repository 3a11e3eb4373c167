//! A real hosting device, and tabs that speak to it as the page does.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use deckhand_core::{Action, Config, Device, FaceKind, Page};
use deckhand_web::page_end::{Handshake, PageEnd, from_text, to_text};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::frame::coding::CloseCode;
use tungstenite::{HandshakeError, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(30);
pub const KEY: [u8; 32] = [7; 32];

pub struct Table {
    pub device: Device,
    pub address: SocketAddr,
    pub token: String,
    pub directory: tempfile::TempDir,
}

impl Table {
    pub fn start() -> Self {
        let directory = tempfile::tempdir().unwrap();
        let mut config = Config::new(directory.path().to_str().unwrap().to_owned(), FaceKind::Terminal);
        (config.loopback, config.browsers, config.hold_ms) = (true, true, Some(0));
        config.seed = Some(1);
        config.name = Some("Ann".to_owned());
        let device = Device::new(config).unwrap();
        deckhand_web::serve(&device);
        device.send(Action::StartTable);
        let link = async {
            loop {
                if let Page::Lobby { lobby } = device.next_frame().await.unwrap().screen.page
                    && let Some(link) = lobby.invitation.and_then(|invitation| invitation.link)
                {
                    return link;
                }
            }
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        let link = runtime.block_on(async { tokio::time::timeout(PATIENCE, link).await }).unwrap();
        let (address, fragment) = link.strip_prefix("http://").unwrap().split_once("/#").unwrap();
        let token = fragment.split_once('.').unwrap().0.to_owned();
        Self { device, address: address.parse().unwrap(), token, directory }
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    pub fn request(&self, line: &str, headers: &str) -> String {
        let mut stream = self.connect();
        // The server may hang up before it has heard all of a request that it refuses.
        let _ = write!(stream, "{line} HTTP/1.1\r\n{headers}\r\n\r\n");
        read_until_closed(stream)
    }

    pub fn get(&self, path: &str) -> String {
        self.request(&format!("GET {path}"), &format!("Host: {}", self.address))
    }

    /// A request of a polled line, as from `site`. Gives the status and the body.
    pub fn poll_from(&self, site: &str, line: &str, body: &str) -> (u16, String) {
        let mut stream = self.connect();
        let headers = format!(
            "Host: {}\r\nOrigin: {site}\r\nConnection: close\r\nContent-Length: {}",
            self.address,
            body.len()
        );
        stream.write_all(format!("{line} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).unwrap();
        let response = read_until_closed(stream);
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.to_owned())
    }

    pub fn poll(&self, line: &str, body: &str) -> (u16, String) {
        self.poll_from(&format!("http://{}", self.address), line, body)
    }

    pub fn hello(&self) -> Value {
        json!({"token": self.token, "languages": ["en"]})
    }

    /// The socket, or the status of the refusal.
    pub fn upgrade(&self, host: &str, origin: Option<&str>) -> Result<Socket, u16> {
        let mut request = format!("ws://{host}/seat").into_client_request().unwrap();
        request.headers_mut().extend(origin.map(|site| ("origin".parse().ok(), site.parse().unwrap())));
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(socket),
            Err(HandshakeError::Failure(tungstenite::Error::Http(refusal))) => Err(refusal.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    pub fn socket(&self) -> Result<Socket, u16> {
        self.upgrade(&self.address.to_string(), Some(&format!("http://{}", self.address)))
    }

    pub fn tab(&self) -> Tab<'_> {
        self.tab_of(&KEY, &self.hello())
    }

    pub fn tab_of(&self, key: &[u8; 32], hello: &Value) -> Tab<'_> {
        let mut socket = self.socket().unwrap();
        assert!(socket.read().unwrap().is_text());
        self.shake_hands(Line::Socket(Box::new(socket)), key, hello)
    }

    pub fn polled_line(&self, id: u8) -> Line<'_> {
        assert_eq!(self.poll(&format!("POST /seat/{id}"), "").0, 200);
        assert!(self.poll(&format!("POST /seat/{id}/hear"), "").1.contains("welcome"));
        Line::Polled(self, id)
    }

    pub fn shake_hands<'a>(&self, mut line: Line<'a>, key: &[u8; 32], hello: &Value) -> Tab<'a> {
        let (handshake, first) = Handshake::start(key);
        line.send(&first);
        let (end, last) = handshake.finish(&line.receive()[0], hello);
        line.send(&last);
        Tab { line, end, unread: VecDeque::new(), sent: vec![first, last], sizes_heard: Vec::new() }
    }

    pub fn seated_tab(&self) -> Tab<'_> {
        let mut tab = self.tab();
        tab.act(&json!({"type": "set_name", "name": "Cy"}));
        tab.act(&json!({"type": "play_here"}));
        tab.page("lobby");
        tab
    }
}

pub fn read_until_closed(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    if let Err(error) = stream.read_to_end(&mut bytes) {
        assert_eq!(error.kind(), ErrorKind::ConnectionReset, "the server left the connection open");
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never came true");
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub type Socket = WebSocket<TcpStream>;

pub enum Line<'a> {
    Socket(Box<Socket>),
    Polled(&'a Table, u8),
}

impl Line<'_> {
    fn send(&mut self, message: &[u8]) {
        match self {
            Self::Socket(socket) => drop(socket.send(Message::binary(message.to_vec()))),
            Self::Polled(table, id) => drop(table.poll(&format!("POST /seat/{id}/say"), &to_text(message))),
        }
    }

    fn receive(&mut self) -> Vec<Vec<u8>> {
        match self {
            Self::Socket(socket) => vec![socket.read().unwrap().into_data().into()],
            Self::Polled(table, id) => from_text(&table.poll(&format!("POST /seat/{id}/hear"), "").1),
        }
    }
}

pub struct Tab<'a> {
    line: Line<'a>,
    pub end: PageEnd,
    unread: VecDeque<Value>,
    /// What a listener has, but for the beats and their answers, which go by the clock.
    pub sent: Vec<Vec<u8>>,
    pub sizes_heard: Vec<usize>,
}

impl Tab<'_> {
    pub fn socket(&mut self) -> &mut Socket {
        let Line::Socket(socket) = &mut self.line else { panic!("it polls") };
        socket
    }

    pub fn say(&mut self, message: &Value) {
        let sealed = self.end.seal(&message.to_string());
        self.line.send(&sealed);
        self.sent.push(sealed);
    }

    fn listen(&mut self) {
        let beat = json!({"type": "beat"});
        for sealed in self.line.receive() {
            let said = self.end.open(&sealed);
            if !said.contains(&beat) {
                self.sizes_heard.push(sealed.len());
            } else if let Line::Socket(_) = self.line {
                self.line.send(&self.end.seal(&beat.to_string()));
            }
            self.unread.extend(said);
        }
    }

    pub fn act(&mut self, action: &Value) {
        self.say(&json!({"type": "action", "action": action}));
    }

    /// Answers beats, as the page does, until a message passes `wanted`.
    pub fn until(&mut self, mut wanted: impl FnMut(&Value) -> bool) -> Value {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "the message never came");
            match self.unread.pop_front() {
                Some(message) if wanted(&message) => return message,
                Some(_) => {}
                None => self.listen(),
            }
        }
    }

    pub fn page(&mut self, kind: &str) -> Value {
        self.until(|message| message["frame"]["screen"]["page"]["type"] == kind)["frame"]["screen"].take()
    }
}

/// Says nothing until the server hangs up. Gives the code of its farewell, if there was one.
pub fn parting(socket: &mut Socket) -> Option<CloseCode> {
    let start = Instant::now();
    loop {
        let message = socket.read();
        assert!(start.elapsed() < PATIENCE, "the server left the socket open");
        match message {
            Ok(Message::Close(farewell)) => return farewell.map(|farewell| farewell.code),
            Ok(_) => {}
            Err(_) => return None,
        }
    }
}

//! As much of a polling browser as the page's server can tell.

#![allow(dead_code, reason = "the tests and the benchmark each use a part of this")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};

use deckhand_web::page_end::{Handshake, PageEnd, from_text, to_text};
use serde_json::{Value, json};

use crate::network::Machine;
use crate::support::PATIENCE;

pub struct PollingPage<'a> {
    requests: Requests<'a>,
    end: PageEnd,
}

/// It keeps its connection for as long as the server does.
struct Requests<'a> {
    machine: &'a Machine,
    address: SocketAddr,
    connection: Option<BufReader<TcpStream>>,
}

pub fn page_address(link: &str) -> SocketAddr {
    link.split('/').nth(2).unwrap().parse().unwrap()
}

impl<'a> PollingPage<'a> {
    pub fn seated(machine: &'a Machine, link: &str) -> Self {
        let mut requests = Requests { machine, address: page_address(link), connection: None };
        let token = link.split(['#', '.']).nth_back(1).unwrap();
        let choices = json!([{"type": "set_name", "name": "Web"}, {"type": "play_here"}]);
        let hello = json!({"token": token, "languages": [], "choices": choices});

        let (handshake, first) = Handshake::start(&[7; 32]);
        requests.make("POST /seat/1", "");
        requests.make("POST /seat/1/say", &to_text(&first));
        let reply = (0..2).find_map(|_| requests.hear().pop()).unwrap();
        let (end, last) = handshake.finish(&reply, &hello);
        requests.make("POST /seat/1/say", &to_text(&last));

        let mut page = Self { requests, end };
        let is_lobby = |message: &Value| message["frame"]["screen"]["page"]["type"] == "lobby";
        assert!((0..20).any(|_| page.poll().iter().any(is_lobby)));
        page
    }

    /// Waits for the host's next messages.
    pub fn poll(&mut self) -> Vec<Value> {
        self.requests.hear().iter().flat_map(|sealed| self.end.open(sealed)).collect()
    }
}

impl Requests<'_> {
    fn hear(&mut self) -> Vec<Vec<u8>> {
        from_text(&self.make("POST /seat/1/hear", ""))
    }

    /// Like a browser, it tries a fresh connection if an old one has been closed.
    fn make(&mut self, line: &str, body: &str) -> String {
        let (address, length) = (self.address, body.len());
        let request = format!(
            "{line} HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        self.connection.as_mut().and_then(|old| exchange(old, &request)).unwrap_or_else(|| {
            let stream = self.machine.inside(|| TcpStream::connect(address)).unwrap();
            stream.set_read_timeout(Some(PATIENCE)).unwrap();
            exchange(self.connection.insert(BufReader::new(stream)), &request).expect("an answer")
        })
    }
}

fn exchange(connection: &mut BufReader<TcpStream>, request: &str) -> Option<String> {
    connection.get_mut().write_all(request.as_bytes()).ok()?;
    let head: Vec<String> =
        connection.lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    assert!(head.first()?.contains("200"), "{head:?}");
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: "))?.parse().ok()?;
    let mut body = vec![0; length];
    connection.read_exact(&mut body).ok()?;
    String::from_utf8(body).ok()
}

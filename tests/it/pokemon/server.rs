//! A server of the test's own, on a free port of the loopback, and a plain HTTP client for it.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use gabarito::companions::pokemon::{Pokemon, le_bs};

use super::play;
use crate::support::command;

/// Long enough for a busy machine. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    child: Child,
    lines: Receiver<String>,
    address: String,
}

impl Server {
    pub fn start(folder: impl AsRef<Path>, arguments: &str, typed: &str) -> Self {
        let arguments = format!("play pokemon server --address 127.0.0.1:0 {arguments}");
        let mut command = command(folder, &Vec::from_iter(arguments.split_whitespace()));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(typed.as_bytes())
            .unwrap();
        let (sender, lines) = mpsc::channel();
        let printed = BufReader::new(child.stdout.take().unwrap()).lines();
        thread::spawn(move || {
            printed
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut server = Self {
            child,
            lines,
            address: String::new(),
        };
        let greeting = server.says("http://");
        server.address = greeting.split_once("http://").unwrap().1.trim().to_owned();
        server
    }

    /// What it prints, up to a line that has these words.
    pub fn says(&self, words: &str) -> String {
        let mut said = String::new();
        while !said.contains(words) {
            said += &(self.lines.recv_timeout(PATIENCE).unwrap() + "\n");
        }
        said
    }

    pub fn client(&self, folder: impl AsRef<Path>, arguments: &str, typed: &str) -> String {
        let ran = play(
            folder,
            &format!("client {arguments} --address http://{}/", self.address),
            typed,
        );
        ran.stdout + &ran.stderr
    }

    pub fn send(&self, bytes: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(bytes.as_bytes()).unwrap();
        stream
    }

    pub fn post(&self, path: &str, body: &str) -> (u16, String) {
        reply(self.send(&format!("{}{body}", head(path, body.len()))))
    }

    pub fn state_after(&self, path: &str, body: &str) -> Vec<Pokemon> {
        let (status, state) = self.post(path, body);
        assert_eq!(status, 200, "{state}");
        le_bs(&state).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub fn head(path: &str, length: usize) -> String {
    format!("POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n")
}

pub fn reply(stream: TcpStream) -> (u16, String) {
    let text = std::io::read_to_string(stream).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), body.trim_end().to_owned())
}

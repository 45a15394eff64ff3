//! The least that an HTTP client can be, since it shares the machine with what it measures.

use std::io::Write;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub struct Connection {
    stream: TcpStream,
    buffer: Vec<u8>,
}

impl Connection {
    pub async fn open(address: SocketAddr) -> anyhow::Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, buffer: Vec::with_capacity(4096) })
    }

    /// The new guest's `Authorization` header.
    pub async fn new_guest(&mut self) -> anyhow::Result<String> {
        // Sign-ups are limited by address, so each guest claims one from a range kept for benchmarks.
        let [third, fourth] = rand::random::<[u8; 2]>();
        let address = format!("X-Forwarded-For: 198.18.{third}.{fourth}\r\n");
        let session: serde_json::Value = self.json("POST /v1/guests", &address, "").await?;
        let token = session["access_token"].as_str().context("no token")?;
        Ok(format!("Authorization: Bearer {token}\r\n"))
    }

    pub async fn time(
        &mut self,
        line: &str,
        headers: &str,
        body: &str,
    ) -> anyhow::Result<Duration> {
        let sent = Instant::now();
        self.call(line, headers, body).await?;
        Ok(sent.elapsed())
    }

    pub async fn json<T: DeserializeOwned>(
        &mut self,
        line: &str,
        headers: &str,
        body: &str,
    ) -> anyhow::Result<T> {
        Ok(serde_json::from_slice(self.call(line, headers, body).await?)?)
    }

    /// `line` is a method and a path, and each of `headers` ends with CRLF. Anything but success
    /// is an error.
    pub async fn call(&mut self, line: &str, headers: &str, body: &str) -> anyhow::Result<&[u8]> {
        self.send(line, headers, body).await?;
        self.receive().await.with_context(|| line.to_owned())
    }

    pub async fn send(&mut self, line: &str, headers: &str, body: &str) -> anyhow::Result<()> {
        let length = body.len();
        self.buffer.clear();
        write!(
            self.buffer,
            "{line} HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
        )?;
        Ok(self.stream.write_all(&self.buffer).await?)
    }

    /// The lines of an endless answer.
    pub async fn stream(self, path: &str, token: &str) -> anyhow::Result<BufReader<TcpStream>> {
        self.get(path, &format!("Authorization: Bearer {token}\r\n")).await
    }

    /// The bytes of an answer of any length, after a status line that says 200. HTTP/1.0 has no chunks to undo.
    pub async fn get(mut self, path: &str, headers: &str) -> anyhow::Result<BufReader<TcpStream>> {
        self.stream.write_all(format!("GET {path} HTTP/1.0\r\n{headers}\r\n").as_bytes()).await?;
        let (mut answer, mut status) = (BufReader::new(self.stream), String::new());
        answer.read_line(&mut status).await?;
        ensure!(status.contains(" 200 "), "GET {path}: {status}");
        Ok(answer)
    }

    pub async fn receive(&mut self) -> anyhow::Result<&[u8]> {
        self.buffer.clear();
        loop {
            ensure!(self.stream.read_buf(&mut self.buffer).await? > 0, "the server hung up");
            let mut headers = [httparse::EMPTY_HEADER; 16];
            let mut head = httparse::Response::new(&mut headers);
            let httparse::Status::Complete(start) = head.parse(&self.buffer)? else { continue };
            let length = match head.headers.iter().find(|header| header.name == "content-length") {
                Some(header) => str::from_utf8(header.value)?.parse()?,
                None => 0,
            };
            if self.buffer.len() >= start + length {
                let body = &self.buffer[start..];
                ensure!(head.code < Some(300), "{}", String::from_utf8_lossy(body));
                return Ok(&self.buffer[start..]);
            }
        }
    }
}

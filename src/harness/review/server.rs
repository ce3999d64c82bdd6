//! HTTP on loopback. Every path starts with a secret that only the teacher's own page has, which
//! keeps out other sites and other users of the machine alike.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{HOST, ORIGIN};
use hyper::http::request::Parts;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

use super::desk::Desk;
use super::pages::Pages;
use super::printer::locked;
use crate::harness::text::hexadecimal;

const MOST_BODY_BYTES: usize = 4 << 20;

pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    site: Arc<Site>,
}

struct Site {
    address: SocketAddr,
    secret: String,
    pages: Pages,
    desk: Mutex<Desk>,
}

enum Reply {
    Page(String),
    Text(StatusCode, String),
}

impl Server {
    /// Port 0 is any free one.
    pub fn bind(out: &Path, port: u16) -> Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)));
        let listener = listener.with_context(|| format!("cannot listen on port {port}"))?;
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|it| io::Error::other(it.to_string()))?;
        let site = Arc::new(Site {
            address: listener.local_addr()?,
            secret: hexadecimal(&secret),
            pages: Pages::new()?,
            desk: Mutex::new(Desk::new(out)),
        });
        Ok(Self {
            runtime,
            listener,
            site,
        })
    }

    pub fn url(&self) -> String {
        format!("http://{}/{}/", self.site.address, self.site.secret)
    }

    /// A private file that leads to the URL. On a browser's command line, every user could read it.
    pub fn doorway(&self) -> io::Result<NamedTempFile> {
        let mut file = NamedTempFile::with_suffix(".html")?;
        write!(
            file,
            r#"<meta http-equiv="refresh" content="0;url={}">"#,
            self.url()
        )?;
        Ok(file)
    }

    /// Serves until the process is told to stop. `ready` hears when that would be noticed.
    pub fn run(self, ready: impl FnOnce() -> Result<()>) -> Result<()> {
        let Self {
            runtime,
            listener,
            site,
        } = self;
        let served = Arc::clone(&site);
        runtime.spawn(async move {
            loop {
                match listener.accept().await {
                    Ok((stream, _)) => drop(tokio::spawn(serve(stream, Arc::clone(&served)))),
                    Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
                }
            }
        });
        runtime.block_on(stopped(ready))?;
        drop(runtime);
        locked(&site.desk).printer.stop();
        Ok(())
    }
}

#[cfg(unix)]
async fn stopped(ready: impl FnOnce() -> Result<()>) -> Result<()> {
    use std::task::Poll;
    use tokio::signal::unix::{SignalKind, signal};

    let mut signals = [
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
        signal(SignalKind::hangup())?,
    ];
    ready()?;
    std::future::poll_fn(
        |task| match signals.iter_mut().any(|it| it.poll_recv(task).is_ready()) {
            true => Poll::Ready(Ok(())),
            false => Poll::Pending,
        },
    )
    .await
}

#[cfg(not(unix))]
async fn stopped(ready: impl FnOnce() -> Result<()>) -> Result<()> {
    ready()?;
    Ok(tokio::signal::ctrl_c().await?)
}

async fn serve(stream: TcpStream, site: Arc<Site>) {
    let service =
        service_fn(|request| async { response(answer(request, Arc::clone(&site)).await) });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .serve_connection(TokioIo::new(stream), service)
        .await
        .ok();
}

async fn answer(request: Request<Incoming>, site: Arc<Site>) -> Reply {
    let (head, body) = request.into_parts();
    let Some(page) = site.admit(&head).map(str::to_owned) else {
        let advice = "Open the address that `gabarito review` printed.";
        return Reply::Text(StatusCode::FORBIDDEN, advice.to_owned());
    };
    let body = match Limited::new(body, MOST_BODY_BYTES).collect().await {
        Ok(body) => body.to_bytes(),
        Err(cause) => return Reply::Text(StatusCode::BAD_REQUEST, cause.to_string()),
    };
    let reply = tokio::task::spawn_blocking(move || site.reply(&head.method, &page, &body)).await;
    (reply.unwrap_or_else(|it| Err(it.into())))
        .unwrap_or_else(|cause| Reply::Text(StatusCode::CONFLICT, format!("{cause:#}")))
}

impl Site {
    /// The name of the page that is wanted, if the request may have it.
    fn admit<'a>(&self, head: &'a Parts) -> Option<&'a str> {
        let (secret, page) = head.uri.path().strip_prefix('/')?.split_once('/')?;
        let host = head.headers.get(HOST)?.to_str().ok()?;
        // A tunnel may change the port, but only a foreign site has another name.
        let is_local = matches!(host.split(':').next(), Some("127.0.0.1" | "localhost"));
        let is_own = head
            .headers
            .get(ORIGIN)
            .is_none_or(|it| *it == format!("http://{host}"));
        // Comparing digests takes a time that tells nothing of the secret.
        (is_local && is_own && Sha256::digest(secret) == Sha256::digest(&self.secret))
            .then_some(page)
    }

    fn reply(&self, method: &Method, page: &str, body: &[u8]) -> Result<Reply> {
        let mut desk = locked(&self.desk);
        if method == Method::POST && page == "change" {
            desk.make(&serde_json::from_slice(body)?)?;
            return Ok(Reply::Text(StatusCode::OK, "Saved.".to_owned()));
        }
        let failure = desk.printer.failure();
        Ok(match self.pages.render(desk.view()?, page, failure) {
            Some(page) => Reply::Page(page?),
            None => Reply::Text(
                StatusCode::NOT_FOUND,
                "There is no such page any more.".to_owned(),
            ),
        })
    }
}

fn response(reply: Reply) -> hyper::http::Result<Response<Full<Bytes>>> {
    let (status, kind, body) = match reply {
        Reply::Page(page) => (StatusCode::OK, "text/html", page),
        Reply::Text(status, text) => (status, "text/plain", text),
    };
    Response::builder()
        .status(status)
        .header("Content-Type", format!("{kind}; charset=utf-8"))
        .header("Content-Security-Policy", "frame-ancestors 'none'")
        .header("Referrer-Policy", "same-origin")
        .header("X-Content-Type-Options", "nosniff")
        .header("Cache-Control", "no-store")
        .body(body.into())
}

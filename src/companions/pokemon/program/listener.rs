//! The server's side of HTTP, on a thread of its own. It hands over only whole requests, so a
//! slow or silent peer holds up nobody.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{ALLOW, CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

/// Fifty times the XML of a Pokémon.
const MOST_BODY_BYTES: usize = 64 << 10;
const MOST_HEAD_BYTES: usize = 16 << 10;
/// How long the head of a request may take to arrive, and then its body.
const MOST_DELAY: Duration = Duration::from_secs(10);

pub const XML: &str = "application/xml; charset=utf-8";

/// A POST that awaits its answer.
pub struct Call {
    pub path: String,
    pub body: Bytes,
    pub answer: oneshot::Sender<Answer>,
}

/// A `battle_state`, or why not.
pub type Answer = Result<String, Refusal>;

pub struct Refusal(StatusCode, String);

impl Refusal {
    pub fn new(status: StatusCode, cause: impl ToString) -> Self {
        Self(status, cause.to_string())
    }
}

/// Where requests are handed over.
#[derive(Clone)]
struct Desk {
    calls: Sender<Call>,
    is_away: Arc<AtomicBool>,
}

/// Starts to listen, and returns the address that it got. While `is_away`, nobody would take a
/// call, so each request is refused at once.
pub fn listen(
    address: &str,
    patience: Duration,
    is_away: Arc<AtomicBool>,
) -> io::Result<(SocketAddr, Receiver<Call>)> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let listener = runtime.block_on(TcpListener::bind(address))?;
    let (address, (sender, calls)) = (listener.local_addr()?, mpsc::channel());
    let desk = Desk {
        calls: sender,
        is_away,
    };
    let accept = async move {
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(serve(
                    stream,
                    desk.clone(),
                    patience.min(MOST_DELAY),
                ))),
                // Most likely there is no descriptor left, until some connection times out.
                Err(_) => sleep(Duration::from_millis(100)).await,
            }
        }
    };
    std::thread::Builder::new().spawn(move || runtime.block_on(accept))?;
    Ok((address, calls))
}

/// Answers one request. A connection that breaks is the peer's affair.
async fn serve(stream: TcpStream, desk: Desk, delay: Duration) {
    let service = service_fn(|request| async {
        io::Result::Ok(response(answer(request, &desk, delay).await))
    });
    let connection = http1::Builder::new()
        .keep_alive(false)
        .half_close(true)
        .max_buf_size(MOST_HEAD_BYTES)
        .timer(TokioTimer::new())
        .header_read_timeout(delay)
        .serve_connection(TokioIo::new(stream), service);
    connection.await.ok();
}

async fn answer(request: Request<Incoming>, desk: &Desk, delay: Duration) -> Answer {
    let (head, body) = request.into_parts();
    let too_slow = |_| {
        Refusal::new(
            StatusCode::REQUEST_TIMEOUT,
            "the body took too long to arrive",
        )
    };
    let body = timeout(delay, whole(body)).await.map_err(too_slow)??;
    if head.method != Method::POST {
        return Err(Refusal::new(
            StatusCode::METHOD_NOT_ALLOWED,
            "every request is a POST",
        ));
    }
    if desk.is_away.load(Ordering::Relaxed) {
        return Err(Refusal::new(StatusCode::LOCKED, "a battle is under way"));
    }
    let (path, (answer, answered)) = (head.uri.path().to_owned(), oneshot::channel());
    // If nobody takes the call, dropping it ends the wait.
    desk.calls.send(Call { path, body, answer }).ok();
    let stopping = |_| Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "the server is stopping");
    answered.await.map_err(stopping)?
}

async fn whole(body: Incoming) -> Result<Bytes, Refusal> {
    let too_large = || {
        let cause = format!(
            "the body is over the limit of {} KiB",
            MOST_BODY_BYTES >> 10
        );
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, cause)
    };
    if body.size_hint().lower() > MOST_BODY_BYTES as u64 {
        return Err(too_large());
    }
    match Limited::new(body, MOST_BODY_BYTES).collect().await {
        Ok(collected) => Ok(collected.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(too_large()),
        Err(error) => Err(Refusal::new(StatusCode::BAD_REQUEST, error)),
    }
}

fn response(answer: Answer) -> Response<Full<Bytes>> {
    let (status, media_type, body) = match answer {
        Ok(state) => (StatusCode::OK, XML, state),
        Err(Refusal(status, cause)) => (status, "text/plain; charset=utf-8", cause + "\n"),
    };
    let mut response = Response::new(Full::from(body));
    *response.status_mut() = status;
    let headers = response.headers_mut();
    headers.insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    headers.insert(ALLOW, HeaderValue::from_static("POST"));
    response
}

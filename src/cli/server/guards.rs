//! What the server refuses, so that other sites cannot use it and no client can tie it up.

use std::time::Duration;

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HOST, HeaderName, ORIGIN};
use hyper::{HeaderMap, StatusCode};
use tokio::time::timeout;

use crate::language::{Message, msg};

/// How long a client may take to send a request's head, and again its body.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Rejection(pub StatusCode, pub Message);

/// Another name for this address would be another site's, which has pointed it here to get past the browser.
pub(super) fn check_host(headers: &HeaderMap) -> Result<(), Rejection> {
    let host = text(headers, HOST);
    // Any port will do, since a tunnel may change it.
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    if name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost") {
        Ok(())
    } else {
        Err(Rejection(StatusCode::FORBIDDEN, msg!("http-host")))
    }
}

/// A browser names the site that asks.
pub(super) fn check_origin(headers: &HeaderMap, is_allowed: bool) -> Result<(), Rejection> {
    if headers.contains_key(ORIGIN)
        && !is_allowed
        && text(headers, ORIGIN).strip_prefix("http://") != Some(text(headers, HOST))
    {
        Err(Rejection(StatusCode::FORBIDDEN, msg!("http-origin")))
    } else {
        Ok(())
    }
}

/// Says whether the body is a picture. No other site's form can post that, or JSON.
pub(super) fn check_type(headers: &HeaderMap) -> Result<bool, Rejection> {
    match text(headers, CONTENT_TYPE).split(';').next().unwrap_or_default().trim().to_ascii_lowercase().as_str() {
        "application/json" => Ok(false),
        "image/png" | "image/jpeg" | "image/webp" => Ok(true),
        _ => Err(Rejection(StatusCode::UNSUPPORTED_MEDIA_TYPE, msg!("http-type"))),
    }
}

pub(super) async fn read_body(mut body: Incoming) -> Result<Bytes, Rejection> {
    // A picture, or a trace to verify, is far larger than any other request.
    let (most, too_large) = (16 << 20, msg!("http-too-large", most = "16 MB"));
    match timeout(PATIENCE, Limited::new(&mut body, most).collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => {
            // A client that is still sending would see a broken pipe, and never the answer.
            let _ = timeout(PATIENCE, async { while let Some(Ok(_)) = body.frame().await {} }).await;
            Err(Rejection(StatusCode::PAYLOAD_TOO_LARGE, too_large))
        }
        Ok(Err(_)) => Err(Rejection(StatusCode::BAD_REQUEST, msg!("http-broke-off"))),
        Err(_) => Err(Rejection(StatusCode::REQUEST_TIMEOUT, msg!("http-too-slow"))),
    }
}

fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

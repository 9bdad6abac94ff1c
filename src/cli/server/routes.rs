//! From an HTTP request to its response.

use data_encoding::BASE64;
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::{Method, Request, StatusCode};
use serde_json::json;

use super::assets;
use super::guards::{self, Rejection};
use super::workers::Workers;
use crate::RequestError;
use crate::api::jobs::is_command;
use crate::cli::language;
use crate::language::{Door, msg};

type Response = hyper::Response<Full<Bytes>>;

const JSON: &str = "application/json";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) async fn respond(request: Request<Incoming>, workers: &Workers, origins: &[String]) -> Response {
    let guest = request
        .headers()
        .get(header::ORIGIN)
        .filter(|origin| origins.iter().any(|known| known.as_bytes() == origin.as_bytes()))
        .cloned();
    let routed = route(request, workers, guest.is_some()).await;
    let mut response = routed.unwrap_or_else(|Rejection(status, cause)| {
        refuse(status, &RequestError::new(cause).worded(language::chosen(), Door::Terminal))
    });
    if let Some(origin) = guest {
        response.headers_mut().extend([
            (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin),
            (header::ACCESS_CONTROL_ALLOW_HEADERS, HeaderValue::from_static("content-type")),
        ]);
    }
    response
}

/// A guest is a page of an origin that `--allow-origin` names.
async fn route(request: Request<Incoming>, workers: &Workers, is_guest: bool) -> Result<Response, Rejection> {
    guards::check_host(request.headers())?;
    let path = request.uri().path();
    if let Some(command) = path.strip_prefix("/api/").filter(|name| is_command(name)).map(str::to_owned) {
        if request.method() == Method::OPTIONS && is_guest {
            return Ok(response(StatusCode::NO_CONTENT, JSON, String::new()));
        }
        guards::check_origin(request.headers(), is_guest)?;
        if request.method() != Method::POST {
            return Ok(allow_only("POST"));
        }
        let is_picture = guards::check_type(request.headers())?;
        let mut body = guards::read_body(request.into_body()).await?;
        if is_picture {
            body = json!({ "input": { "picture": BASE64.encode(&body) } }).to_string().into();
        }
        return Ok(match workers.answer(command, body).await? {
            Ok(record) => response(StatusCode::OK, JSON, record),
            Err(fault) if fault.is_internal() => refuse(StatusCode::INTERNAL_SERVER_ERROR, &fault),
            Err(refusal) => refuse(StatusCode::BAD_REQUEST, &refusal),
        });
    }
    let (media_type, content) = assets::find(path).ok_or(Rejection(StatusCode::NOT_FOUND, msg!("http-no-page")))?;
    Ok(match *request.method() {
        Method::GET | Method::HEAD => response(StatusCode::OK, media_type, content),
        _ => allow_only("GET, HEAD"),
    })
}

fn allow_only(methods: &'static str) -> Response {
    let mut response = refuse(
        StatusCode::METHOD_NOT_ALLOWED,
        &RequestError::new(msg!("http-method", methods)).worded(language::chosen(), Door::Terminal),
    );
    response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(methods));
    response
}

fn refuse(status: StatusCode, refusal: &RequestError) -> Response {
    response(status, JSON, serde_json::to_string(refusal).unwrap_or_default())
}

fn response(status: StatusCode, media_type: &'static str, content: String) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    let mut response = Response::new(content.into());
    *response.status_mut() = status;
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

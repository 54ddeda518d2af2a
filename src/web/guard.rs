//! Who may talk to the server, and what a browser may do with its answers.

use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use super::Invitation;
use super::request::Refusal;

const COOKIE: &str = "fourthseat=";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub(super) async fn guard(
    State(invitation): State<Option<Invitation>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match turn_away(invitation.as_ref(), &request) {
        Some(response) => response,
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The answer to a request that may go no further.
fn turn_away(invitation: Option<&Invitation>, request: &Request) -> Option<Response> {
    let forbid = |why| Some(Refusal::with_status(StatusCode::FORBIDDEN, why).into_response());
    let headers = request.headers();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    if !is_own_host(host, invitation.is_some()) {
        return forbid("Open the address that the server printed.");
    }
    if headers.get(header::ORIGIN).is_some_and(|origin| *origin != format!("http://{host}")) {
        return forbid("Only the table's own page may ask this.");
    }

    let invitation = invitation?;
    let mut query = request.uri().query().unwrap_or_default().split('&');
    match query.find_map(|pair| pair.strip_prefix("token=")) {
        // The token moves into a cookie, and out of the address bar.
        Some(token) if invitation.admits(token) => {
            let cookie =
                format!("{COOKIE}{token}; Path=/; Max-Age=2592000; HttpOnly; SameSite=Lax");
            Some(([(header::SET_COOKIE, cookie)], Redirect::to("/")).into_response())
        }
        None if cookie_tokens(headers).any(|token| invitation.admits(token)) => None,
        _ => Some((StatusCode::FORBIDDEN, "To join, scan the table's QR code.").into_response()),
    }
}

/// Another site can point a name of its own at this machine, but not an address.
fn is_own_host(host: &str, lan: bool) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().trim_matches(['[', ']']);
    let is_own_address = |address: IpAddr| lan || address.is_loopback();
    !host.contains('@')
        && (name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(is_own_address))
}

fn cookie_tokens(headers: &HeaderMap) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(';')).filter_map(|cookie| cookie.trim().strip_prefix(COOKIE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_machine_is_a_host() {
        for host in ["localhost:80", "LOCALHOST", "127.0.0.1:4440", "[::1]:4440"] {
            assert!(is_own_host(host, false), "{host}");
        }
        for host in ["", "table.example", "localhost.example", "127.0.0.1.example", "a@localhost"] {
            assert!(!is_own_host(host, true), "{host}");
        }
        assert!(is_own_host("192.0.2.7:4440", true));
        assert!(!is_own_host("192.0.2.7:4440", false));
    }
}

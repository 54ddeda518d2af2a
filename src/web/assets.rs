//! The page's files, embedded in the binary.

use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use super::request::Refusal;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/page");

pub(super) async fn serve(uri: Uri) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    match content_type(path).zip(FILES.get_file(path)) {
        Some((kind, file)) => ([(CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => {
            Refusal::with_status(StatusCode::NOT_FOUND, "There is no such page.").into_response()
        }
    }
}

fn content_type(path: &str) -> Option<&'static str> {
    match path.rsplit_once('.')?.1 {
        "html" => Some("text/html; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}

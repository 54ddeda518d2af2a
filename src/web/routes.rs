//! What the server answers. `docs/table.md` and `docs/setup.md` list the routes.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::WatchStream;

use super::lists::Errand;
use super::pictures::Cache;
use super::request::{NewGame, Refusal, Tap};
use super::worker::{Busy, Handle};
use super::{Invitation, assets, guard, packs, view};
use crate::{limits, table, text};

/// The page takes a longer silence for a lost connection.
const PULSE: Duration = Duration::from_secs(10);
const COMPLETIONS: usize = 12;

type Answer = Result<Response, Refusal>;

pub(super) fn router(handle: Handle, invitation: Option<Invitation>) -> Router {
    let mut router = Router::new()
        .route("/api/views", get(views))
        .route("/api/taps", post(tap))
        .route("/api/names", get(names))
        .route("/api/card", get(card))
        .route("/api/picture", get(picture))
        .route("/api/outfit", post(outfit))
        .route("/api/list", post(list))
        .route("/api/packs", get(installed_packs))
        .route("/api/record", get(record))
        .route("/api/game.scenario", get(scenario));
    if let Some(code) = invitation.as_ref().and_then(Invitation::as_svg) {
        let picture = ([(CONTENT_TYPE, "image/svg+xml")], code);
        router = router.route("/api/invitation.svg", get(picture));
    }
    router
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(limits::REQUEST_BYTES))
        .layer(middleware::from_fn_with_state(invitation, guard::guard))
        .with_state(handle)
}

async fn views(State(handle): State<Handle>) -> Answer {
    let events = WatchStream::new(handle.views()?)
        .map(|view| Ok::<_, Infallible>(Event::default().data(&*view)));
    let pulse = KeepAlive::new().interval(PULSE).event(Event::default().event("pulse").data("."));
    Ok(Sse::new(events).keep_alive(pulse).into_response())
}

async fn tap(State(handle): State<Handle>, tap: Result<Json<Tap>, JsonRejection>) -> Answer {
    let Json(tap) = tap?;
    let view = handle.ask(|room| room.tap(tap).map(|()| room.view())).await??;
    Ok(([(CONTENT_TYPE, "application/json")], view.to_string()).into_response())
}

#[derive(Deserialize)]
struct Typed {
    start: String,
}

async fn names(State(handle): State<Handle>, Query(Typed { start }): Query<Typed>) -> Answer {
    let names = handle.ask(move |room| room.content().catalog().complete(&start, COMPLETIONS));
    Ok(Json(names.await?.map_err(Refusal::new)?).into_response())
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

/// The permanent that a whole name suggests, or null.
async fn card(State(handle): State<Handle>, Query(Named { name }): Query<Named>) -> Answer {
    let card = handle.ask(move |room| table::printed(room.content(), &name)).await?;
    let card = card.filter(|card| card.face.types.is_permanent());
    Ok(Json(card.map(|card| view::FaceView::printed(&card.face))).into_response())
}

/// Only ever from the cache, so no request makes the server fetch anything.
async fn picture(Query(Named { name }): Query<Named>) -> Answer {
    let read = tokio::task::spawn_blocking(move || Cache::in_data_folder().read(&name)).await;
    let Ok(Ok(picture)) = read else {
        return Err(Refusal::with_status(StatusCode::NOT_FOUND, "There is no such picture."));
    };
    let headers = [(CONTENT_TYPE, "image/jpeg"), (CACHE_CONTROL, "private, max-age=86400")];
    Ok((headers, picture).into_response())
}

async fn outfit(
    State(handle): State<Handle>,
    chosen: Result<Json<NewGame>, JsonRejection>,
) -> Answer {
    let Json(chosen) = chosen?;
    let outfit = handle.ask(move |room| room.lobby().map(|it| view::OutfitView::of(it, &chosen)));
    let outfit = outfit.await??;
    Ok((outfit.status(), Json(outfit)).into_response())
}

async fn list(errand: Result<Json<Errand>, JsonRejection>) -> Answer {
    Ok(Json(errand?.0.run()?).into_response())
}

/// Only before a game, since loading each pack would hold up its taps.
async fn installed_packs(State(handle): State<Handle>) -> Answer {
    let about = handle.ask(|room| room.lobby().map(|_| packs::about_each()));
    Ok(Json(about.await??).into_response())
}

async fn record(State(handle): State<Handle>) -> Answer {
    let record = handle.ask(|room| Ok::<_, Refusal>(view::Record::of(room.game()?)?));
    Ok(Json(record.await??).into_response())
}

async fn scenario(State(handle): State<Handle>) -> Answer {
    let scenario = handle.ask(|room| Ok::<_, Refusal>(text::export(room.game()?)?));
    Ok(scenario.await??.into_response())
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}

impl From<Busy> for Refusal {
    fn from(busy: Busy) -> Self {
        Self::with_status(StatusCode::SERVICE_UNAVAILABLE, busy)
    }
}

impl From<JsonRejection> for Refusal {
    fn from(rejection: JsonRejection) -> Self {
        let message = match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => {
                format!("That is too large: the limit is {} KiB.", limits::REQUEST_BYTES >> 10)
            }
            _ => rejection.body_text(),
        };
        Self::with_status(rejection.status(), message)
    }
}

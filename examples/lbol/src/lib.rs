//! Fourth Seat's autotappers as a C library. `fourthseat_tap.h` is its contract.

#[cfg(panic = "abort")]
compile_error!("a panic must unwind, so that it can be kept from the host");

#[cfg(test)]
mod tests;
mod worker;

use std::ffi::{CStr, CString, c_char};
use std::panic::{self, AssertUnwindSafe};
use std::ptr;

use fourthseat::tap::{Strategy, Tapper};
use serde::Deserialize;
use serde_json::json;

pub use self::worker::Worker;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    packs: Vec<String>,
}

/// Loads the autotappers, or gives null.
///
/// # Safety
/// `options` is null or a C string. `answer` is null or can be written to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fourthseat_tap_open(
    options: *const c_char,
    answer: *mut *mut c_char,
) -> *mut Worker {
    // SAFETY: the caller promises a C string or null.
    let opened = without_panic(|| open(unsafe { text(options) }?));
    let (worker, json) = match opened {
        Ok((worker, json)) => (Box::into_raw(Box::new(worker)), Ok(json)),
        Err(error) => (ptr::null_mut(), Err(error)),
    };
    if !answer.is_null() {
        // SAFETY: the caller promises that it can be written to.
        unsafe { answer.write(hand_over(json)) };
    }
    worker
}

/// Answers one request.
///
/// # Safety
/// `tapper` is null or open. `request` is null or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fourthseat_tap_pay(
    tapper: *const Worker,
    request: *const c_char,
) -> *mut c_char {
    hand_over(without_panic(|| {
        // SAFETY: the caller promises a live worker or null, and a C string or null.
        let (worker, request) = unsafe { (tapper.as_ref(), text(request)?) };
        let request = request.ok_or("the request is NULL")?.to_owned();
        worker.ok_or("the tapper is NULL")?.ask(move |tapper| tapper.pay_json(&request))
    }))
}

/// Frees an answer.
///
/// # Safety
/// `answer` is null, or came from this library and has not been changed or freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fourthseat_tap_free(answer: *mut c_char) {
    if !answer.is_null() {
        // SAFETY: the caller promises that `hand_over` made it.
        drop(unsafe { CString::from_raw(answer) });
    }
}

/// Frees the autotappers.
///
/// # Safety
/// `tapper` is null, or is open and not in use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fourthseat_tap_close(tapper: *mut Worker) {
    if !tapper.is_null() {
        // SAFETY: the caller promises that `fourthseat_tap_open` made it, and gives it up.
        let worker = unsafe { Box::from_raw(tapper) };
        panic::catch_unwind(AssertUnwindSafe(|| drop(worker))).ok();
    }
}

/// The worker, and the answer that lists its autotappers.
fn open(options: Option<&str>) -> Result<(Worker, String), String> {
    let options = options.map(serde_json::from_str).transpose();
    let Options { packs } = options.map_err(|it| format!("options: {it}"))?.unwrap_or_default();
    let worker = Worker::start(packs)?;
    let listing = worker.ask(list)?;
    Ok((worker, listing))
}

fn list(tapper: &Tapper) -> String {
    let entry = |it: &Strategy| json!({"name": it.name, "help": it.help, "default": it.is_default});
    let strategies: Vec<_> = tapper.strategies().iter().map(entry).collect();
    json!({"ok": true, "strategies": strategies}).to_string()
}

/// # Safety
/// `pointer` is null, or a C string that outlives the result.
unsafe fn text<'a>(pointer: *const c_char) -> Result<Option<&'a str>, String> {
    // SAFETY: the caller promises a C string where it is not null.
    let text = (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_str());
    text.transpose().map_err(|error| format!("the text is not UTF-8: {error}"))
}

/// A panic that reached C would abort the host.
fn without_panic<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err("the call stopped at a bug in Fourth Seat".into()))
}

/// The answer or the error as a C string, which is the caller's to free.
fn hand_over(answer: Result<String, String>) -> *mut c_char {
    let json = answer.unwrap_or_else(|error| json!({"ok": false, "error": error}).to_string());
    // JSON writes a zero byte as an escape.
    CString::new(json).unwrap_or_default().into_raw()
}

use serde_json::Value;

use super::*;

const REQUEST: &CStr = cr#"{"mana":"WWWRR","cost":"1W","hand":["1R","WW"]}"#;

fn take(answer: *mut c_char) -> Value {
    // SAFETY: the library has just made it.
    unsafe {
        let value = serde_json::from_slice(CStr::from_ptr(answer).to_bytes()).unwrap();
        fourthseat_tap_free(answer);
        value
    }
}

fn pay(worker: Option<&Worker>, request: Option<&CStr>) -> Value {
    let worker = worker.map_or(ptr::null(), ptr::from_ref);
    // SAFETY: each is null or borrowed.
    take(unsafe { fourthseat_tap_pay(worker, request.map_or(ptr::null(), CStr::as_ptr)) })
}

#[track_caller]
fn assert_refused(answer: &Value, reason: &str) {
    assert!(answer["ok"] == false && answer["error"].to_string().contains(reason), "{answer}");
}

#[test]
fn a_bad_request_is_answered_and_the_next_is_paid() {
    let (worker, _) = open(None).unwrap();
    assert_refused(&pay(None, Some(REQUEST)), "tapper is NULL");
    for (request, reason) in [
        (None, "request is NULL"),
        (Some(c"\xFF"), "not UTF-8"),
        (Some(c""), "a request is a JSON object"),
        (Some(cr#"{"mana":"W","cost":"W","strategy":"\u0000"}"#), "no autotapper"),
    ] {
        assert_refused(&pay(Some(&worker), request), reason);
    }
    assert_eq!(pay(Some(&worker), Some(REQUEST))["unpooled"]["left"], "WWR");
}

#[test]
fn bad_options_open_nothing() {
    for (options, reason) in [(cr#"{"pack":[]}"#, "`pack`"), (cr#"{"packs":["a/b"]}"#, "no pack")] {
        let mut answer = ptr::null_mut();
        // SAFETY: both point to locals.
        assert!(unsafe { fourthseat_tap_open(options.as_ptr(), &raw mut answer) }.is_null());
        assert_refused(&take(answer), reason);
    }
}

#[test]
fn a_panic_on_either_thread_becomes_an_answer() {
    assert_refused(&take(hand_over(without_panic(|| panic!("here")))), "a bug");
    let (worker, _) = open(None).unwrap();
    assert!(worker.ask::<()>(|_| panic!("there")).is_err());
    assert_refused(&pay(Some(&worker), Some(REQUEST)), "open them again");
}

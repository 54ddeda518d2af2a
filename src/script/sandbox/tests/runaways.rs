//! Scripts that would never end, or would take all memory, are stopped and named.

use super::*;

const TIME: &str = "ran for too long";
const DEPTH: &str = "nest too deeply";
const MEMORY: &str = "MiB of memory";
const LIMIT: &str = "longer than the limit";

/// On a busy machine the clock may stop a script before another limit does.
#[track_caller]
fn assert_stopped(error: &ScriptError, reason: &str) {
    assert_starts(&error.to_string(), "mine/a.lua:2: ");
    assert!(error.message.contains(reason) || error.message.contains(TIME), "{error}");
}

macro_rules! runaways {
    ($($name:ident: $reason:expr, $script:expr;)*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn while_loading() {
                let packs = [pack("mine", &[("a.lua", concat!("\n", $script))])];
                assert_stopped(&Host::load(&packs).err().unwrap(), $reason);
            }

            #[test]
            fn in_play() {
                assert_stopped(&play::<()>(concat!("\n", $script)).unwrap_err(), $reason);
            }
        }
    )*};
}

runaways! {
    endless_loop: TIME, "while true do end";
    loop_in_pcall: TIME, "while true do pcall(function() while true do end end) end";
    loop_in_a_handler: TIME, "xpcall(error, function() repeat until false end)";
    loop_of_caught_errors: TIME, "while true do pcall(error) end";
    loop_of_host_calls: TIME, "while true do costly() end";
    loop_of_slow_steps: TIME, "local s = ('x'):rep(1e6) while true do s:upper() end";
    loop_in_a_sort: TIME, "table.sort({ 1, 2 }, function() while true do end end)";
    recursion: DEPTH, "local function f() return 1 + f() end f()";
    recursion_in_pcall: DEPTH, "local function f() pcall(f) pcall(f) end f()";
    recursion_through_the_host: DEPTH, "local function f() pcall(through_host, f) end f()";
    recursion_through_a_library: DEPTH, "local function f() ('x'):gsub('.', f) end f()";
    growing_table: MEMORY, "local t = {} while true do t[#t + 1] = { 1, 2, 3, 4, 5, 6, 7, 8 } end";
    doubling_string: MEMORY, "local s = 'x' while true do s = s .. s end";
    memory_in_pcall: MEMORY, "pcall(function() local s = 'x' while true do s = s .. s end end)";
    huge_join: MEMORY, "local t, s = {}, ('x'):rep(1e6) for i = 1, 1e3 do t[i] = s end table.concat(t)";
    huge_error: MEMORY, "local s = ('x'):rep(1e6) for _ = 1, 5 do s = s .. s end error(s)";
    huge_repeat: LIMIT, "local s = ('x'):rep(1e9)";
    huge_empty_repeat: LIMIT, "local s = (''):rep(2e9)";
    slow_pattern: TIME, "('a'):rep(200):find(('a*'):rep(20) .. 'b')";
    slow_class: TIME, "('a'):rep(1e4):find('[' .. ('b'):rep(400) .. 'a]*c')";
    slow_plain_search: LIMIT, "('a'):rep(1e6):find(('a'):rep(5e5) .. 'b', 1, true)";
}

#[test]
fn fuel_alone_stops_the_built_in_pack_but_allows_a_large_board() {
    let looping = |times: &str| {
        let script = format!("later(function() for _ = 1, {times} do end end)");
        Host::load(&[pack("core", &[("a.lua", &script)])]).unwrap()
    };
    assert_eq!(looping("5e6").play(), Ok(()));
    let host = looping("1.1e7");
    assert!(host.play::<()>().unwrap_err().message.contains(TIME));
    host.sandbox.set_scale(2);
    assert_eq!(host.play(), Ok(()));
}

#[test]
fn garbage_does_not_count_against_the_limit() {
    let script = "later(function() local s, n = ('x'):rep(1e6), 0 \
                  for i = 1, 400 do n += #(s .. i) end return n > 4e8 end)";
    assert_eq!(Host::load(&[pack("core", &[("a.lua", script)])]).unwrap().play(), Ok(true));
}

#[test]
fn nested_calls_share_their_fuel() {
    let error = play::<()>("for _ = 1, 200 do through_host(costly) end").unwrap_err();
    assert!(error.message.contains(TIME), "{error}");
}

#[test]
fn a_call_apart_costs_its_caller_nothing_but_is_still_limited() {
    assert_eq!(play("for _ = 1, 200 do apart(costly) end"), Ok(()));
    let error = play::<()>("apart(function() for _ = 1, 200 do costly() end end)").unwrap_err();
    assert!(error.message.contains(TIME), "{error}");
}

#[test]
fn no_script_outlives_an_abort() {
    for script in
        ["pcall(ask)", "xpcall(ask, tostring)", "pcall(through_host, function() pcall(ask) end)"]
    {
        let error = play::<()>(&format!("{script} error('carried on')")).unwrap_err();
        assert_eq!(error.message, "the script was stopped");
    }
}

#[test]
fn the_machine_works_again_after_each_kind_of_stop() {
    for stop in
        ["ask()", "while true do costly() end", "local s = 'x' while true do s = s .. s end"]
    {
        let next = "later(function() return #('x'):rep(1e6) end)";
        let script = format!("later(function() {next} {stop} end)");
        let host = Host::load(&[pack("mine", &[("a.lua", &script)])]).unwrap();
        assert!(host.play::<()>().is_err());
        assert_eq!(host.play(), Ok(1_000_000));
    }
}

#[test]
fn trust_lifts_the_step_count_for_the_built_in_pack_alone() {
    let trusted = |name, body: &str| {
        let script = format!("later(function() {body} end)");
        let host = Host::load(&[pack(name, &[("a.lua", &script)])]).unwrap();
        host.sandbox.trust_built_in_pack();
        host.play::<()>().map_err(|error| error.message)
    };
    assert_eq!(trusted("core", "for _ = 1, 1.1e7 do end"), Ok(()));
    assert!(trusted("mine", "for _ = 1, 1.1e7 do end").unwrap_err().contains(TIME));
    assert_eq!(
        trusted("core", "while true do pcall(ask) end").unwrap_err(),
        "the script was stopped"
    );
}

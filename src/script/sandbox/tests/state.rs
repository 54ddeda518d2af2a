//! Scripts keep no state in their files' locals.

use proptest::prelude::*;

use super::*;
use crate::script::sandbox::file_state;

fn load(script: &str) -> Result<Host, ScriptError> {
    Host::load(&[pack("mine", &[("a.lua", script)])])
}

#[test]
fn a_function_may_not_assign_to_a_local_of_its_file() {
    for (outside, inside) in [
        ("local n = 0", "n = n + 1"),
        ("local n = 0", "n += 1"),
        ("local m, n", "local m; m, n = 1, 2"),
        ("local n", "local t = {}; t.x, n = 1, 2"),
        ("local n", "function n() end"),
        ("local function n() end", "n = nil"),
        ("local n", "do local n end n = 1"),
        ("local n", "if later then local n else n = 1 end"),
        ("local n", "return { f = function() n = 1 end }"),
        ("local n", "print(later, function() n = 1 end)"),
        ("local n = if later then 1 else 2", "n = 2"),
        ("type Count<T> = { n: T } local n: number = 0", "n = 2"),
        ("local n, text = 0, `é{if later then 1 else 2}`", "n = 2"),
        ("local n", "print('\\'', [=[ ]] ]=]) --[[ end ]] n = 1"),
    ] {
        let error = load(&format!("{outside}\nlater(function()\n{inside}\nend)")).err().unwrap();
        assert_starts(&error.to_string(), "mine/a.lua:3: a function may not change `n`");
    }
    assert!(load("for n = 1, 2 do later(function() n = 1 end) end").is_err());
}

#[test]
fn other_assignments_are_free() {
    for inside in [
        "do local n; n = 2 end",
        "local function f(a, n) n = 2 end",
        "for n = 1, 2 do n = 3 end",
        "for _, n in ipairs({}) do n = 3 end",
        "local t = { n = 1, m = n, n, o = 2 }; t.n = 2",
        "local m = 0; pcall(function() m = n end)",
        "local same = n == 1 or n <= 2 -- n = 3",
        "local text = 'n = 1' .. [[ n = 2 ]]",
        "local m = if n then 1 else 2",
    ] {
        let script = format!("local n\nn = 1\nlater(function()\n{inside}\nreturn n end)");
        assert_eq!(load(&script).and_then(|host| host.play()), Ok(1), "{inside}");
    }
}

#[test]
fn a_files_tables_can_be_filled_while_loading_but_not_in_play() {
    for ending in ["", "-- the end", "return", "return { seen.deep[1] };"] {
        let script = "local unset, seen = nil, { deep = {} }\n\
                      local function see() table.insert(seen.deep, 1) end\n\
                      see() later(see) ";
        let error = load(&format!("{script}{ending}")).unwrap().play::<()>().unwrap_err();
        assert_starts(&error.to_string(), "mine/a.lua:2: this is read-only");
    }
}

#[test]
fn a_table_in_any_block_of_a_file_is_read_only_in_play() {
    for (opening, closing) in [
        ("do local s = { n = 0 }", "end"),
        ("for _, s in ipairs { { n = 0 } } do", "end"),
        ("if later then local s; s = ({ { n = 0 } })[1]", "end"),
        ("repeat local s: { n: number } = { n = 0, ['é'] = 1 };", "until s"),
        ("local s = { n = 0 } do local s = 1 end", "local s = 2"),
    ] {
        let script = format!("{opening}\nlater(function() s.n += 1 end) {closing}");
        let error = load(&script).unwrap().play::<()>().unwrap_err();
        assert_starts(&error.to_string(), "mine/a.lua:2: this is read-only");
    }
}

#[test]
fn the_deepest_script_that_compiles_is_still_checked() {
    let deep = format!("{}1{}", "(".repeat(900), ")".repeat(900));
    let error = load(&format!("local n = {deep}\nlater(function() n = 2 end)")).err().unwrap();
    assert_starts(&error.to_string(), "mine/a.lua:2: a function may not change `n`");
}

#[test]
fn the_built_in_pack_keeps_no_state_either() {
    for (path, source) in Pack::built_in().unwrap().scripts() {
        assert_eq!(file_state::with_handovers(source).err(), None, "{path}");
    }
    let script = "local seen, n = {}, 0\nlater(function()\n  seen[1] = n\nend)\nreturn {}";
    let error =
        Host::load(&[pack("core", &[("a.lua", script)])]).unwrap().play::<()>().unwrap_err();
    assert_starts(&error.to_string(), "core/a.lua:3: this is read-only");
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn no_text_makes_the_search_panic(
        source in r#"local ((local|function|for|do|end|return|n|é|--|\[=?\[|\]\]|[-(){},.=:'"\\]) ?){0,20}"#
    ) {
        if let Err((line, _)) = file_state::with_handovers(&source) {
            prop_assert_eq!(line, 1);
        }
    }
}

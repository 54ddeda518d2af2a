use super::*;

const MANIFEST: &str = "name = 'mine'\nversion = '1.0.0'\napi = 1";

/// The findings in a function that never runs.
fn findings(body: &str) -> Findings {
    let script = format!(
        "local list = require 'scripts.list'\nlocal function unused(game, this, event, bot)\n{body}\nend"
    );
    let pack = Pack::from_files([("pack.toml", MANIFEST), ("a.lua", &script)]).unwrap();
    let packs = [Pack::built_in().unwrap(), pack.clone()];
    lint(&Host::load(&packs).unwrap(), &packs, &pack)
}

#[test]
fn each_slip_is_named_with_its_line_and_the_nearest_word() {
    for (body, expected) in [
        ("for _ in ipars({}) do end", "unknown global `ipars`. Did you mean \"ipairs\"?"),
        ("return { pmup(1, 1) }", "Did you mean \"pump\"?"),
        ("return 1, { a = tostrng }", "Did you mean \"tostring\"?"),
        ("do local inner = 1 end return inner", "unknown global `inner`"),
        ("local a; a, total = 1, 2", "cannot set the global `total`"),
        ("function helper() end", "cannot set the global `helper`"),
        ("return math.flor(1)", "`math.flor`. Did you mean \"floor\"?"),
        ("return string.fromat('')", "Did you mean \"format\"?"),
        ("return math.random(6)", "`math.random` is not available"),
        ("return os.time()", "`os` is not available"),
        ("game:destory(this)", "`game` has no \"destory\". Did you mean \"destroy\"?"),
        ("return this.pwoer", "Did you mean \"power\"?"),
        ("return event.plyer", "Did you mean \"player\"?"),
        ("return bot.lfie", "Did you mean \"life\"?"),
        ("return list.fliter({})", "Did you mean \"filter\"?"),
        ("return search({}, { taped = true })", "Did you mean \"tapped\"?"),
        ("return each { tpye = 'land' }", "Did you mean \"type\"?"),
        ("return draw(1, you, 2)", "it is draw(count, whom)"),
        ("game:find { tpye = 'creature' }", "Did you mean \"type\"?"),
        ("game:modify(game:find { type = 'land' }, { powr = 1 })", "Did you mean \"power\"?"),
        ("game:create(bot, { name = 'Elf', colours = 'green' })", "Did you mean \"colors\"?"),
        ("draw(2)", "`draw` is a word, which does nothing"),
        ("return create 'Tresure'", "Did you mean \"Treasure\"?"),
        ("game:create(bot, 'Biscuit', 2)", "no token is called \"Biscuit\""),
        ("return autotapper, function(view) return view.hand_pip end", "mean \"hand_pips\"?"),
        ("return if bot then ipars else 1", "unknown global `ipars`"),
        ("return { tactics = { atack_first = 1 } }", "Did you mean \"attack_first\"?"),
    ] {
        let errors: Vec<_> = findings(body).errors.iter().map(ToString::to_string).collect();
        let [error] = errors.as_slice() else { panic!("{body}: {errors:?}") };
        assert!(error.starts_with("mine/a.lua:3: ") && error.contains(expected), "{body}: {error}");
    }
}

#[test]
fn sound_scripts_are_left_alone() {
    for body in [
        "repeat local done = true until done",
        "for i = 1, 2 do for key, item in pairs {} do print(i, key, item, 1e3, 0xF, 1.5) end end",
        "local a, b = 1, 2 a, b = b, a return { a, b, c = a, [a] = b; d = function(e, ...) return e end }",
        "local t = {} function t:go() return self end function t.stop(x) return x end t.a, t.b = 1, 2",
        "local math = { flor = 1 } return math.flor, 'pmup', [[ pmup ]] -- pmup",
        "local this = { crowd = 1 } return this.crowd, event.object.game.anything",
        "game:add_mana(bot, { B = 2 }) game:note(function() local a, b = 1, 2 return a .. b end)",
        "return { tactics = { sulks = true } }, this.script.tactics.sulks",
        "return { game:find { type = if bot then 'land' else 'artifact' }, other_thing = 1 }",
        "local function draw() end draw() return create('Treasure'), create('Trea' .. 'sure')",
        "local size: number = if bot then 1 else 2 return { size = size }",
    ] {
        assert_eq!(findings(body).errors, [], "{body}");
    }
}

#[test]
fn the_built_in_scripts_would_pass() {
    let core = Pack::built_in().unwrap();
    let scripts = core.scripts().filter(|(path, _)| !path.starts_with("scripts/prelude/"));
    let copy = Pack::from_files(scripts.chain([("pack.toml", MANIFEST)])).unwrap();
    let host = Host::load(std::slice::from_ref(&core)).unwrap();
    assert_eq!(lint(&host, &[core.clone(), copy.clone()], &copy).errors, []);
}

#[test]
fn a_module_that_is_no_promise_is_a_warning() {
    let Findings { errors, warnings } = findings("return require 'scripts.attack.front'");
    assert_eq!((errors.len(), warnings.len(), warnings[0].line), (0, 1, Some(3)));
}

#[test]
fn an_ability_that_can_never_work_is_an_error() {
    let errors = |script: &str| {
        let pack = Pack::from_files([("pack.toml", MANIFEST), ("a.lua", script)]).unwrap();
        let packs = [Pack::built_in().unwrap(), pack.clone()];
        lint(&Host::load(&packs).unwrap(), &packs, &pack).errors
    };
    let trigger = |when: &str| format!("triggered 't' {{ {when}, resolve = draw(1) }}");
    let card = |kind: &str, part: &str| format!("card 'Odd' {{ type = '{kind}', {part} }}");
    let pump = "activated 'muster' { resolve = draw(1) }, bot_activates('mustre', 'end')";
    for (script, expected) in [
        (trigger("on = 'upkeep'"), "belongs to no card"),
        (card("Sorcery", &trigger("on = 'upkeep'")), "never on the battlefield"),
        (card("Instant", &trigger("on = 'dies'")), "never on the battlefield"),
        (card("Enchantment", &trigger("on = 'attacks'")), "is not a creature"),
        (card("Artifact", &trigger("on = 'enters', player = 'opponent'")), "its own controller"),
        (card("Artifact", &trigger("on = 'round', player = 'you'")), "concerns no player"),
        (card("Artifact", pump), "Did you mean \"muster\"?"),
    ] {
        let errors = errors(&script);
        assert!(
            matches!(&errors[..], [it] if it.message.contains(expected)),
            "{script}: {errors:?}"
        );
    }
    for sound in [
        card("Sorcery", &trigger("on = 'cast'")),
        card("Sorcery", &trigger("on = 'upkeep', from = 'graveyard'")),
        card("Artifact - Vehicle", &trigger("on = 'attacks'")),
    ] {
        assert_eq!(errors(&sound), [], "{sound}");
    }
}

//! Writes `docs/api.md`, and fails when it is out of date.

use std::fmt::Write;
use std::{env, fs};

use super::parse::{Definition, Kind, Member, definitions};
use super::{PRELUDE, PUBLIC_MODULES, files};
use crate::pack::Pack;

const COMMAND: &str = "UPDATE_DOCS=1 cargo test --lib api_reference";
/// The files of `types/` that a reader should meet first.
const ORDER: [&str; 7] = ["cards", "names", "events", "game", "object", "player", "rules"];

#[test]
fn the_api_reference_is_up_to_date() {
    let (path, page) = (concat!(env!("CARGO_MANIFEST_DIR"), "/docs/api.md"), page());
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, &page).unwrap();
    }
    let written = fs::read_to_string(path).unwrap_or_default();
    assert!(written.lines().eq(page.lines()), "docs/api.md is out of date. Run: {COMMAND}");
}

fn page() -> String {
    let core = Pack::built_in().unwrap();
    let mut files = files(&core);
    files.sort_by_key(|(path, _)| {
        ORDER.iter().position(|stem| *path == format!("types/{stem}.lua")).unwrap_or(ORDER.len())
    });
    let mut sections: Vec<_> = files.iter().map(|(path, text)| (path, definitions(text))).collect();
    drop_private_types(&mut sections);

    let mut page = format!(
        "# The Lua API\n\n\
         <!-- Written from the annotations in types/ and scripts/ by: {COMMAND} -->\n\n\
         All that `api = 1` promises to packs. [Modding](modding.md) teaches it by example, and\n\
         [Packs](packs.md) lists the parts of Lua's own library. A `?` marks what may be left out, or be `nil`.\n\n"
    );
    for (path, _) in &files {
        let title = title(path);
        let anchor = title.to_lowercase().replace(' ', "-").replace([':', '.'], "");
        writeln!(page, "- [{title}](#{anchor})").unwrap();
    }
    for ((path, text), (_, items)) in files.iter().zip(&sections) {
        write!(page, "\n## {}\n\n", title(path)).unwrap();
        let opening = text.lines().skip_while(|line| *line == "---@meta");
        for line in
            opening.map_while(|line| line.strip_prefix("-- ").or((line == "--").then_some("")))
        {
            writeln!(page, "{line}").unwrap();
        }
        if let Some(module) = module(path) {
            let table = module.rsplit('.').next().unwrap();
            writeln!(page, "\n`local {table} = require \"{module}\"`").unwrap();
        }
        items.iter().for_each(|item| page += &entry(item));
    }
    page.replace("\n\n\n", "\n\n")
}

fn module(path: &str) -> Option<String> {
    PUBLIC_MODULES.contains(&path).then(|| path.trim_end_matches(".lua").replace('/', "."))
}

fn title(path: &str) -> String {
    let stem = path.rsplit('/').next().unwrap().trim_end_matches(".lua");
    match module(path) {
        Some(module) => format!("Module {module}"),
        None if path.starts_with(PRELUDE) => format!("Prelude: {stem}"),
        None => stem[..1].to_uppercase() + &stem[1..],
    }
}

/// A script's class or alias is a promise only if another promise mentions it.
fn drop_private_types(sections: &mut [(&String, Vec<Definition>)]) {
    loop {
        let items = || sections.iter().flat_map(|(_, items)| items);
        let before = items().count();
        let types = items().flat_map(|item| {
            item.members.iter().chain(&item.returns).map(|it| it.of).chain([item.of])
        });
        let mentioned: Vec<_> =
            types.flat_map(|of| of.split(|c: char| !c.is_alphanumeric())).collect();
        for (_, items) in sections.iter_mut().filter(|(path, _)| !path.starts_with("types/")) {
            items.retain(|item| {
                !matches!(item.kind, Kind::Class | Kind::Alias) || mentioned.contains(&item.name)
            });
        }
        if sections.iter().map(|(_, items)| items.len()).sum::<usize>() == before {
            return;
        }
    }
}

fn entry(item: &Definition) -> String {
    let Definition { name, of, .. } = item;
    let prose: String = item.prose.iter().map(|line| format!("{line}\n")).collect();
    let row = |cells: &[&str]| {
        cells.iter().map(|cell| format!("| {} ", cell.replace('|', "\\|"))).collect::<String>()
            + "|\n"
    };
    let table = |head: &str, cells: &dyn Fn(&Member) -> String| match item.members.as_slice() {
        [] => String::new(),
        members => format!("\n{head}\n{}", members.iter().map(cells).collect::<String>()),
    };
    match item.kind {
        Kind::Class => {
            let parent = if of.is_empty() {
                String::new()
            } else {
                format!("It also has the fields of `{of}`.\n")
            };
            let fields = table("| Field | Type | |\n|---|---|---|", &|field| {
                row(&[&format!("`{}`", marked(field)), &format!("`{}`", field.of), field.prose])
            });
            format!("\n### {name}\n\n{prose}{parent}{fields}")
        }
        Kind::Alias if of.is_empty() => {
            let values = table("| Value | |\n|---|---|", &|value| {
                row(&[&format!("`\"{}\"`", value.name), value.prose])
            });
            format!("\n### {name}\n\n{prose}{values}")
        }
        Kind::Alias => format!("\n### {name}\n\n`{of}`\n\n{prose}"),
        Kind::Constant => format!("\n### `{name}`\n\n{prose}"),
        Kind::Function => function(item, &prose),
    }
}

fn function(item: &Definition, prose: &str) -> String {
    let name = match item.name.split_once(':') {
        Some((class, method)) => format!("{}:{method}", class.to_lowercase()),
        None => item.name.into(),
    };
    let parameters: Vec<_> =
        item.members.iter().map(|it| format!("{}: {}", marked(it), it.of)).collect();
    let returns: Vec<_> = item.returns.iter().map(|it| it.of).collect();
    let arrow = if returns.is_empty() { "" } else { " -> " };
    let parameter_notes = item.members.iter().map(|it| (it.name, it.prose));
    // LuaLS takes the first word after a returned type for its name.
    let return_notes = item.returns.iter().filter_map(|it| it.prose.split_once(' '));
    let notes = parameter_notes.chain(return_notes).filter(|(_, prose)| !prose.is_empty());
    let notes: String = notes.map(|(name, prose)| format!("- `{name}`: {prose}\n")).collect();
    let gap = if notes.is_empty() || prose.is_empty() { "" } else { "\n" };
    format!(
        "\n### `{name}`\n\n`{name}({}){arrow}{}`\n\n{prose}{gap}{notes}",
        parameters.join(", "),
        returns.join(", ")
    )
}

fn marked(member: &Member) -> String {
    format!("{}{}", member.name, if member.optional { "?" } else { "" })
}

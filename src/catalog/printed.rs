//! Turns what is printed on a card into the face that the game plays.

use std::sync::Arc;

use super::database::{Record, Side, Standing};
use super::{Reader, Reading};
use crate::mana::Cost;
use crate::model::{Colors, Face, Layout, Support, Types};

/// A whole card, and the face of it that was asked for.
#[derive(Clone, Debug)]
pub(crate) struct Card {
    /// With both faces' names, if it has two.
    pub name: String,
    pub face: Arc<Face>,
    /// Of the whole card, which for a split card is that of both halves (CR 709.4).
    pub mana_value: u32,
    /// The lines of the face that the table carries out.
    pub unread: Vec<String>,
    sides: Vec<Side>,
}

impl Card {
    pub(super) fn of_face(face: Arc<Face>) -> Self {
        let stat = |number: i32| face.is_creature().then(|| number.to_string());
        let side = Side {
            name: face.name.to_string(),
            cost: if face.types.contains(Types::LAND) {
                String::new()
            } else {
                face.cost.to_string()
            },
            types: face.type_line(),
            text: face.text.clone(),
            power: stat(face.power),
            toughness: stat(face.toughness),
            ..Side::default()
        };
        Self {
            name: side.name.clone(),
            mana_value: face.cost.mana_value(),
            face,
            unread: Vec::new(),
            sides: vec![side],
        }
    }

    pub(super) fn of_record(record: Record, face: Arc<Face>, unread: Vec<String>) -> Self {
        let counted = if record.layout == "split" { record.sides.len() } else { 1 };
        let costs = record.sides.iter().take(counted).map(|side| cost(side).0.mana_value());
        let mana_value = costs.fold(0, u32::saturating_add);
        Self { name: record.name, face, mana_value, unread, sides: record.sides }
    }

    pub(crate) fn is_land(&self) -> bool {
        self.face.types.contains(Types::LAND)
    }

    /// Each side as it is printed, on several lines.
    pub(crate) fn sides(&self) -> impl Iterator<Item = String> {
        self.sides.iter().map(transcript)
    }
}

/// How the game plays a card's other sides. It leaves those of any other arrangement to the table.
fn layout(record: &Record) -> Layout {
    let is_a_spell =
        |side: &Side| !Face::new("", Cost::default(), &side.types).types.is_permanent();
    match (record.layout.as_str(), &record.sides[..]) {
        ("transform" | "flip", [_, _]) => Layout::Transform,
        ("prepare", [_, _]) => Layout::Prepare,
        ("modal_dfc", [_, _]) => Layout::Modal,
        ("adventure", [_, spell]) if spell.types.contains("Omen") => Layout::Omen,
        ("adventure", [_, _]) => Layout::Adventure,
        ("split", [left, right]) if is_a_spell(left) && is_a_spell(right) => Layout::Split,
        _ => Layout::Single,
    }
}

/// A card, with the side that was asked for as its front.
pub(super) fn read(record: &Record, index: usize, reader: &dyn Reader) -> Reading {
    let layout = layout(record);
    let alone = |index| read_side(record, index, reader, |face| face, false);
    let others = match (layout, index) {
        (Layout::Single, _) => return read_side(record, index, reader, |face| face, true),
        (Layout::Split, 0) => vec![alone(0), alone(1)],
        (_, 0) => vec![alone(1)],
        (Layout::Transform, _) => vec![alone(0)],
        _ => return alone(index),
    };
    let faces: Vec<_> = others.iter().map(|other| Arc::new(other.face.clone())).collect();
    let complete = |face| match layout {
        Layout::Split => both_halves(record, faces),
        _ => Face { layout, faces, ..face },
    };
    let mut reading = read_side(record, index, reader, complete, true);
    for other in others.into_iter().filter(|other| other.face.support.needs_the_table()) {
        if !reading.face.support.needs_the_table() {
            reading.face.support = Support::PartlyRead;
        }
        reading.unread.retain(|line| !other.unread.contains(line));
        reading.unread.extend(other.unread);
    }
    reading
}

/// Whether a face has the cost and the types that are printed on this side.
pub(super) fn is_side_of(side: &Side, face: &Face) -> bool {
    let printed = Face::new(&side.name, cost(side).0, &side.types);
    (printed.cost, printed.types) == (face.cost, face.types)
}

/// A split card anywhere but on the stack (CR 709.4). Its own text is what it does when it is fused.
fn both_halves(record: &Record, faces: Vec<Arc<Face>>) -> Face {
    let cost = faces.iter().fold(Cost::default(), |cost, half| cost.plus(&half.cost));
    let types = faces.iter().map(|half| half.types).collect();
    let fuses = |half: &&Arc<Face>| half.text.lines().any(|line| line.starts_with("Fuse"));
    let texts = faces.iter().filter(fuses).map(|half| half.text.replace(&*half.name, "This spell"));
    let lines: Vec<_> =
        texts.flat_map(|text| text.lines().map(String::from).collect::<Vec<_>>()).collect();
    let (keywords, orders): (Vec<_>, Vec<_>) =
        lines.into_iter().partition(|line| line.starts_with("Fuse"));
    let fused = orders.into_iter().chain(keywords.into_iter().take(1));
    let halves = record.sides.iter().map(|side| format!("// {}", transcript(side)));
    let text = fused.chain(halves).collect::<Vec<_>>().join("\n");
    let face = Face::new(&record.name, cost, "");
    Face { types, text, layout: Layout::Split, faces, ..face }
}

/// One side of a card. If it stands for the `whole`, its text ends with the other sides.
fn read_side(
    record: &Record,
    index: usize,
    reader: &dyn Reader,
    complete: impl FnOnce(Face) -> Face,
    whole: bool,
) -> Reading {
    let Some((front, side)) = record.sides.first().zip(record.sides.get(index)) else {
        return Reading { face: Face::new(&record.name, Cost::default(), ""), unread: Vec::new() };
    };
    let (cost, cost_is_read) = match record.layout.as_str() {
        "flip" => cost(front),
        // A back face has no cost, but has the mana value of the front (CR 202.3b).
        "transform" if index > 0 => (Cost::generic(cost(front).0.mana_value()), true),
        _ => cost(side),
    };
    let name =
        if record.layout == "split" && index == 0 && whole { &record.name } else { &side.name };
    let mut face = Face::new(name, cost, &side.types.replace("Token ", ""));
    if let Some(letters) = &side.colors {
        let colors = "WUBRG".chars().zip(Colors::all().iter());
        face.colors = colors.filter(|&(it, _)| letters.contains(it)).map(|(_, it)| it).collect();
    }
    let size = size(side);
    (face.power, face.toughness) = size.as_deref().and_then(Face::parse_pt).unwrap_or_default();
    face.costless = side.cost.is_empty()
        && index == 0
        && !face.types.contains(Types::LAND)
        && record.standing != Standing::Token;
    face.counter = counters(side).map(|(kind, _)| kind.to_lowercase());
    face.loyalty =
        side.loyalty.as_deref().and_then(|it| it.parse().ok()).map_or(0, |it: u16| it.into());

    let mut text = vec![side.text.clone()];
    text.extend(corner(side).filter(|_| face.loyalty == 0));
    let others = record.sides.iter().enumerate().filter(|&(at, _)| whole && at != index);
    text.extend(others.map(|(_, other)| format!("// {}", transcript(other))));
    face.text = text.join("\n").trim().into();

    let face = complete(face);
    let size_is_plain = size.is_none_or(|it| it == format!("{}/{}", face.power, face.toughness));
    let is_blank = face.text.is_empty() && !reader.has_script(&face.name);
    let mut reading =
        if is_blank { Reading { face, unread: Vec::new() } } else { reader.read(face) };
    if !cost_is_read || (!size_is_plain && reading.face.support == Support::Automatic) {
        reading.face.support = Support::ByHand;
        reading.unread = transcript(side).lines().map(String::from).collect();
    }
    reading
}

/// The cost, and whether all of it could be read. A symbol that cannot counts as one generic mana.
fn cost(side: &Side) -> (Cost, bool) {
    if let Ok(cost) = side.cost.parse() {
        return (cost, true);
    }
    let symbols = side.cost.split_inclusive('}').map(|it| it.parse().unwrap_or(Cost::generic(1)));
    (symbols.fold(Cost::default(), |cost, symbol| cost.plus(&symbol)), false)
}

fn size(side: &Side) -> Option<String> {
    Some(format!("{}/{}", side.power.as_ref()?, side.toughness.as_ref()?))
}

/// The kind and number of counters that a planeswalker or a battle enters with.
fn counters(side: &Side) -> Option<(&str, &str)> {
    let kinds = [("Loyalty", &side.loyalty), ("Defense", &side.defense)];
    kinds.into_iter().find_map(|(kind, number)| Some((kind, number.as_deref()?)))
}

fn corner(side: &Side) -> Option<String> {
    counters(side).map(|(kind, number)| format!("{kind} {number}"))
}

fn transcript(side: &Side) -> String {
    let title = format!("{} {}", side.name, side.cost);
    let lines = [title.trim_end(), &side.types, &side.text].map(String::from);
    let lines = lines.into_iter().chain(size(side)).chain(corner(side));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

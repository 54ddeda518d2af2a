//! A card as Scryfall or MTGJSON writes it, and what of it is kept.

use serde::Deserialize;

use super::record::{Record, Side, Standing};

/// A Scryfall card, one of its `card_faces`, or an MTGJSON face: they differ only in their names.
#[derive(Deserialize)]
#[serde(expecting = "a card")]
pub(super) struct Source {
    name: String,
    #[serde(rename = "faceName")]
    face_name: Option<String>,
    /// MTGJSON's order of faces: `a`, `b`.
    side: Option<String>,
    layout: Option<String>,
    #[serde(alias = "manaCost")]
    mana_cost: Option<String>,
    #[serde(alias = "type")]
    type_line: Option<String>,
    #[serde(alias = "text")]
    oracle_text: Option<String>,
    colors: Option<Vec<char>>,
    power: Option<String>,
    toughness: Option<String>,
    loyalty: Option<String>,
    defense: Option<String>,
    flavor_name: Option<String>,
    printed_name: Option<String>,
    card_faces: Option<Vec<Source>>,
    legalities: Option<Legalities>,
    /// A card with both faces on one side has these itself. Otherwise each face has.
    image_uris: Option<Images>,
    image_status: Option<String>,
    lang: Option<String>,
    border_color: Option<String>,
    digital: Option<bool>,
    full_art: Option<bool>,
    oversized: Option<bool>,
    promo: Option<bool>,
    textless: Option<bool>,
}

#[derive(Deserialize)]
struct Images {
    /// The whole card, as a JPEG of 488 by 680.
    normal: Option<String>,
}

#[derive(Deserialize)]
struct Legalities {
    commander: Option<String>,
}

/// A card to keep, and the other names that this printing gives it.
pub(super) struct Printing {
    pub record: Record,
    pub aliases: Vec<String>,
    /// The address of each side's picture.
    pub pictures: Vec<Option<String>>,
    /// How far its look is from the one that players know the card by.
    pub oddity: u8,
}

impl Printing {
    /// `None` for art cards, emblems and all else that is never in a deck or on the battlefield.
    pub(super) fn of_scryfall(mut card: Source) -> Option<Self> {
        let (layout, standing) = card.kind()?;
        let (oddity, is_pictured, whole) = (card.oddity(), card.is_pictured(), card.take_picture());
        let mut aliases = card.take_aliases();
        let mut faces = card.card_faces.take().filter(|it| !it.is_empty()).unwrap_or(vec![card]);
        aliases.extend(faces.iter_mut().flat_map(Source::take_aliases));
        let pictures = faces.iter_mut().map(|face| face.take_picture().or_else(|| whole.clone()));
        // Tokens of one name differ in size and colour, so any one picture would mislead.
        let pictures = if is_pictured && standing != Standing::Token {
            pictures.collect()
        } else {
            Vec::new()
        };
        Some(Self { aliases, pictures, oddity, ..Self::new(layout, standing, faces)? })
    }

    pub(super) fn of_mtgjson(mut faces: Vec<Source>) -> Option<Self> {
        faces.sort_by(|a, b| a.side.cmp(&b.side));
        // Cards that share a name are listed together, and a meld card is named with what it becomes.
        if faces.iter().any(|it| it.side.is_none() || it.layout.as_deref() == Some("meld")) {
            faces.sort_by_key(|face| face.kind().map_or(u8::MAX, |(_, standing)| standing as u8));
            faces.truncate(1);
        }
        let (layout, standing) = faces.first()?.kind()?;
        Self::new(layout, standing, faces)
    }

    fn new(layout: String, standing: Standing, faces: Vec<Source>) -> Option<Self> {
        let mut sides: Vec<_> = faces.into_iter().map(Source::into_side).collect();
        // A reversible card has the same face twice.
        sides.dedup_by(|a, b| a.name == b.name);
        sides.first().filter(|front| !matches!(front.types.as_str(), "" | "Card"))?;
        let name = sides.iter().map(|side| side.name.as_str()).collect::<Vec<_>>().join(" // ");
        let record = Record { name, layout, standing, sides };
        Some(Self { record, aliases: Vec::new(), pictures: Vec::new(), oddity: 0 })
    }
}

impl Source {
    fn kind(&self) -> Option<(String, Standing)> {
        let layout = self.layout.as_deref().unwrap_or("normal");
        let legality = self.legalities.as_ref().map(|it| it.commander.as_deref());
        let standing = match (layout, legality) {
            ("art_series" | "emblem" | "front_card" | "planar" | "scheme" | "vanguard", _) => {
                return None;
            }
            ("token" | "double_faced_token", _) => Standing::Token,
            (_, Some(None | Some("not_legal"))) => Standing::Unsanctioned,
            _ => Standing::Card,
        };
        Some((layout.into(), standing))
    }

    fn is_pictured(&self) -> bool {
        !matches!(self.image_status.as_deref(), Some("missing" | "placeholder"))
    }

    fn take_picture(&mut self) -> Option<String> {
        self.image_uris.take()?.normal
    }

    /// Each mark outweighs all those after it.
    fn oddity(&self) -> u8 {
        let is_other_than =
            |value: &Option<String>, usual| value.as_ref().is_some_and(|it| it != usual);
        let marks = [
            is_other_than(&self.lang, "en") || self.flavor_name.is_some(),
            self.textless == Some(true) || self.oversized == Some(true),
            is_other_than(&self.image_status, "highres_scan"),
            self.full_art == Some(true) || is_other_than(&self.border_color, "black"),
            self.promo == Some(true) || self.digital == Some(true),
        ];
        marks.into_iter().fold(0, |oddity, mark| oddity * 2 + u8::from(mark))
    }

    fn take_aliases(&mut self) -> Vec<String> {
        let names = [self.flavor_name.take(), self.printed_name.take()];
        names.into_iter().flatten().filter(|name| !name.is_empty()).collect()
    }

    fn into_side(self) -> Side {
        Side {
            name: self.face_name.unwrap_or(self.name),
            cost: self.mana_cost.unwrap_or_default(),
            types: self.type_line.unwrap_or_default(),
            text: self.oracle_text.unwrap_or_default(),
            colors: self.colors.map(String::from_iter),
            power: self.power,
            toughness: self.toughness,
            loyalty: self.loyalty,
            defense: self.defense,
        }
    }
}

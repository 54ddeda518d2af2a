//! Choosing the bot's commander and deck.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Content;
use super::loaded::Loaded;
use crate::catalog::{CardError, Catalog, Deck, Decklist, may_lead};
use crate::config::{COMMANDER, DECK, NONE, Place, Rules, RulesError, Setting, plain};
use crate::model::Face;
use crate::names::{did_you_mean, suggestion};
use crate::pack::Pack;
use crate::store::Outfit;

/// What a pasted list is called.
const PASTED: &str = "the pasted deck";
/// How many cards a notice names.
const NAMED_CARDS: usize = 12;

/// A deck, and what to call it.
#[derive(Default)]
struct Named {
    name: String,
    deck: Deck,
}

impl Content {
    /// The list that a new game's deck would come from, with what became of each of its lines.
    pub fn decklist(&self) -> Result<Deck, RulesError> {
        let listed = match self.rules().get(DECK) {
            Some(setting) => deck_of(setting, &self.loaded),
            None => deck_for(&self.outfit().commanders, &self.loaded),
        };
        Ok(listed?.deck)
    }
}

/// The cards that the rules give the bot, and what the table should be told about them.
///
/// `held` is the deck of a saved game, whose list may be gone.
pub(super) fn choose(
    rules: &Rules,
    loaded: &Loaded,
    held: Option<&Outfit>,
) -> Result<(Outfit, Vec<String>), RulesError> {
    let listed = match (rules.get(DECK), held) {
        (Some(setting), _) => Some(deck_of(setting, loaded)?),
        (None, Some(Outfit { deck_name, deck, .. })) => Some(Named {
            name: deck_name.clone(),
            deck: Deck { cards: deck.clone(), ..Deck::default() },
        }),
        (None, None) => None,
    };
    let asked = rules.get(DECK).zip(listed.as_ref());
    let open = asked.filter(|(deck, _)| leaves_it_to(deck, rules.get(COMMANDER)));
    let own = open.map(|(setting, listed)| leaders_of(setting, &listed.deck)).transpose()?;
    let commanders = match (own.filter(|own| !own.is_empty()), rules.get(COMMANDER), held) {
        (Some(own), ..) => own,
        (None, Some(setting), _) => commander_of(setting, listed.as_ref(), &loaded.catalog)?,
        (None, None, _) if asked.is_some() => Vec::new(),
        (None, None, Some(held)) => held.commanders.clone(),
        (None, None, None) => shipped_commander(&loaded.catalog).into_iter().collect(),
    };
    let unmarked = open.and_then(|(_, listed)| unmarked(listed, &commanders));
    let Named { name, deck } = match listed {
        Some(listed) => listed,
        None => deck_for(&commanders, loaded)?,
    };

    let is_commander = |card: &Face| commanders.iter().any(|leader| leader.name == card.name);
    let on_the_page = rules.get(DECK).is_some_and(|setting| setting.place == Place::Page);
    let mut notices = Vec::from_iter(left_out(&name, &deck, &loaded.catalog, on_the_page));
    notices.extend(unmarked);
    if rules.get(DECK).is_some() {
        notices.extend(deck.commanders.iter().filter(|card| !is_commander(card)).map(|card| {
            format!("{name}: {} is left out, since `commander` says otherwise.", card.name)
        }));
    }
    let deck = deck.cards.into_iter().filter(|card| !is_commander(card)).collect();
    Ok((Outfit { commanders, deck_name: name, deck }, notices))
}

/// The built-in decks by name, each with its pack and its path there. A later pack's wins.
pub(super) fn built_in_decks(packs: &[Pack]) -> BTreeMap<String, (&Pack, &str)> {
    packs
        .iter()
        .flat_map(|pack| pack.deck_names().map(move |(name, path)| (name, (pack, path))))
        .collect()
}

/// The commander that the program ships with is nobody's choice, so a deck that is named
/// afterwards brings its own.
fn leaves_it_to(deck: &Setting, commander: Option<&Setting>) -> bool {
    commander.is_none_or(|commander| {
        let is_shipped =
            Rules::built_in().get(COMMANDER).is_some_and(|it| it.value() == commander.value());
        is_shipped && commander.place.is_file() && !deck.place.is_file()
    })
}

/// The commanders that a list marks or points to. It may not lose one to a slip of the pen.
fn leaders_of(setting: &Setting, deck: &Deck) -> Result<Vec<Arc<Face>>, RulesError> {
    if let Some(card) = deck.unknown.iter().find(|card| deck.commander_names.contains(&card.name)) {
        let (name, line, hint) = (&card.name, card.line, suggestion(card.nearest.as_ref()));
        return Err(setting.error(format!(
            "its commander, \"{name}\" (line {line}), is not a known card.{hint} Correct the list, \
             or choose a commander."
        )));
    }
    Ok([&deck.commanders[..], &deck.likely_commanders].concat())
}

/// Says who leads a list that marks no commander, unless nobody does or could.
fn unmarked(Named { name, deck }: &Named, commanders: &[Arc<Face>]) -> Option<String> {
    let legends = deck.legends();
    if !deck.commander_names.is_empty() || (commanders.is_empty() && legends.is_empty()) {
        return None;
    }
    let leaders = commanders.iter().map(|face| &*face.name).collect::<Vec<_>>().join(" and ");
    let outcome = match &legends[..legends.len().min(NAMED_CARDS)] {
        _ if !deck.likely_commanders.is_empty() => format!("{leaders}, from the top of the list."),
        named => {
            let leaders = if leaders.is_empty() { NONE } else { &leaders };
            let more = if named.len() < legends.len() { "; and more" } else { "" };
            let offer = format!(" You can choose one of its own: {}{more}.", named.join("; "));
            format!("{leaders}.{}", if named.is_empty() { "" } else { &offer })
        }
    };
    Some(format!("{name}: no commander is marked, so the bot has {outcome}"))
}

fn shipped_commander(catalog: &Catalog) -> Option<Arc<Face>> {
    commander_of(Rules::built_in().get(COMMANDER)?, None, catalog).ok()?.pop()
}

/// None or one. As for any card, those of this game are looked among first.
fn commander_of(
    setting: &Setting,
    listed: Option<&Named>,
    catalog: &Catalog,
) -> Result<Vec<Arc<Face>>, RulesError> {
    let written = setting.value()?.trim();
    let typed = plain(written);
    if typed == NONE {
        return Ok(Vec::new());
    }
    let cards = listed.iter().flat_map(|it| it.deck.commanders.iter().chain(&it.deck.cards));
    let starting = cards.filter(|card| !typed.is_empty() && plain(&card.name).starts_with(&typed));
    let mut starting: BTreeMap<_, _> = starting.map(|card| (plain(&card.name), card)).collect();
    let only = starting.values().next().copied().filter(|_| starting.len() == 1);
    let face = match starting.remove(&typed).or(only) {
        Some(face) => Arc::clone(face),
        None => catalog.find(written).map_err(|error| lookup_error(setting, error))?,
    };
    if !may_lead(&face) {
        let name = &face.name;
        let problem = format!(
            "{name} is not a legendary creature, nor another card that can be a commander. \
             Name one, or \"{NONE}\"."
        );
        return Err(setting.error(problem));
    }
    Ok(vec![face])
}

fn deck_of(setting: &Setting, loaded: &Loaded) -> Result<Named, RulesError> {
    let written = setting.value()?;
    let built_in = built_in_decks(&loaded.packs);
    let path = setting.path(written);
    let (name, list) = if written.contains('\n') {
        (PASTED.into(), Decklist::parse(written).map_err(|error| setting.error(error))?)
    } else if plain(written) == NONE {
        return Ok(Named::default());
    } else if let Some((name, &(pack, file))) =
        built_in.iter().find(|(name, _)| plain(name) == plain(written))
    {
        (name.clone(), list_in(pack, file)?)
    } else if path.exists() && !written.trim().is_empty() {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        (name, Decklist::read(&path).map_err(|error| setting.error(error))?)
    } else {
        let names: Vec<_> = built_in.keys().map(String::as_str).collect();
        return Err(setting.error(format!(
            "\"{}\" is neither a file nor a built-in deck.{} The built-in decks are: {}.",
            path.display(),
            did_you_mean(written, &names),
            names.join(", ")
        )));
    };
    let deck = Deck::resolve(&list, &loaded.catalog);
    let deck = deck.map_err(|error| lookup_error(setting, error.into()))?;
    let known = deck.commanders.len() + deck.spells().count();
    let lack = match known {
        0 => Some("the bot has nothing to play from this deck"),
        1 => Some("the bot knows only one card to play from this deck"),
        _ => (deck.unknown_cards() as usize > known).then_some("most of this deck is unknown"),
    };
    if let Some(lack) = lack {
        let why = left_out(&name, &deck, &loaded.catalog, false);
        let why = why.filter(|_| setting.place != Place::Page).unwrap_or_default();
        return Err(setting.error(format!("{lack}. {why}").trim_end()));
    }
    Ok(Named { name, deck })
}

/// The built-in deck that names this commander, or else the one that names the shipped commander.
fn deck_for(commanders: &[Arc<Face>], loaded: &Loaded) -> Result<Named, RulesError> {
    let mut decks: Vec<_> = built_in_decks(&loaded.packs).into_iter().collect();
    let load_order = |pack: &Pack| loaded.packs.iter().position(|it| it.name() == pack.name());
    decks.sort_by_key(|(_, (pack, _))| std::cmp::Reverse(load_order(pack)));
    for commander in commanders.iter().cloned().chain(shipped_commander(&loaded.catalog)) {
        for (name, (pack, file)) in &decks {
            // A list that cannot be read is an error only for someone who asks for it.
            let Ok(list) = list_in(pack, file) else { continue };
            let deck = Deck::resolve(&list, &loaded.catalog).map_err(RulesError::unplaced)?;
            if deck.commanders.iter().any(|leader| leader.name == commander.name) {
                return Ok(Named { name: name.clone(), deck });
            }
        }
    }
    let unset = Setting::text(DECK, String::new(), Place::Table);
    Err(unset.error("no built-in deck fits this commander; set `deck` to a decklist"))
}

fn list_in(pack: &Pack, file: &str) -> Result<Decklist, RulesError> {
    Decklist::parse(pack.file(file).unwrap_or_default())
        .map_err(|error| RulesError::unplaced(format!("{}/{file}: {error}", pack.name())))
}

/// The page has a button where a terminal has a command.
fn lookup_error(setting: &Setting, error: CardError) -> RulesError {
    match (&setting.place, error) {
        (Place::Page, CardError::Database(_)) => {
            setting.error("the card database cannot be read. Update it to replace it.")
        }
        (Place::Page, CardError::Unknown { name, nearest, searched_database: false }) => {
            let hint = suggestion(nearest);
            setting.error(format!(
                "no card is named \"{name}\".{hint} Download the card database to have every card."
            ))
        }
        (_, error) => setting.error(error),
    }
}

/// A sentence on the names in a list that no card has.
fn left_out(name: &str, deck: &Deck, catalog: &Catalog, on_the_page: bool) -> Option<String> {
    let named = deck.unknown.iter().take(NAMED_CARDS).map(|card| {
        let hint = card.nearest.as_ref().map(|near| format!("; \"{near}\"?"));
        format!("\"{}\" (line {}{})", card.name, card.line, hint.unwrap_or_default())
    });
    let advice = |command| if on_the_page { "" } else { command };
    let more = deck.unknown.len().saturating_sub(NAMED_CARDS);
    let more =
        (more > 0).then(|| format!("and {more} more{}", advice(" (see `fourthseat deck check`)")));
    let cards = named.chain(more).collect::<Vec<_>>().join(", ");
    let remedy = advice(if catalog.has_database() {
        ""
    } else {
        " `fourthseat cards update` adds every card."
    });
    (!cards.is_empty()).then(|| format!("{name}: unknown cards are left out: {cards}.{remedy}"))
}

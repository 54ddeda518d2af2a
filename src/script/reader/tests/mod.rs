//! Checks that hold for any card that is read. Each runs on the invented cards of `tests/invented`
//! and, when ignored tests are asked for, on the installed database. `DECKS` may name a folder of
//! decklists, to keep to their cards.

mod busy_board;
mod oddities;
mod phrase_list;
mod printing;
mod wording;

use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::{env, fs};

use crate::catalog::{Deck, Decklist, Reader};
use crate::config::Rules;
use crate::live::Content;
use crate::model::{Face, Support};

#[derive(Clone, Copy)]
enum Cards {
    Invented,
    Real,
}

impl Cards {
    fn content(self) -> Rc<Content> {
        let mut rules = Rules::default();
        if let Self::Invented = self {
            rules.add_pack(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/invented"));
        }
        Content::load(rules.for_scene()).unwrap()
    }

    /// Gives the faults that `check` finds, each with its card's name.
    fn faults(
        self,
        content: &Content,
        mut check: impl FnMut(&Arc<Face>) -> Vec<String>,
    ) -> Vec<String> {
        let (host, catalog) = (content.host(), content.catalog());
        let (mut seen, mut faults) = (BTreeSet::new(), Vec::new());
        let mut visit = |face: &Arc<Face>| {
            let is_read = face.support.is_read() || face.support == Support::Automatic;
            if is_read && seen.insert(face.name.clone()) {
                faults.extend(check(face).iter().map(|fault| format!("{}: {fault}", face.name)));
            }
        };
        match (self, env::var_os("DECKS")) {
            (Self::Invented, _) => host.faces().iter().for_each(visit),
            (Self::Real, None) => catalog.each_card(|card| visit(&card.face)).unwrap(),
            (Self::Real, Some(folder)) => {
                for file in fs::read_dir(folder).unwrap() {
                    let list = Decklist::read(&file.unwrap().path()).unwrap();
                    host.in_passing(&mut || {
                        let deck = Deck::resolve(&list, catalog).unwrap();
                        deck.commanders.iter().chain(&deck.cards).for_each(&mut visit);
                    });
                }
            }
        }
        assert!(!seen.is_empty(), "there is no card to check");
        faults
    }
}

#[test]
fn only_a_slip_of_the_pen_earns_a_guess() {
    for (typed, meant) in [("looses", "loses"), ("Flyng", "flying"), ("batlefeild", "battlefield")]
    {
        assert!(super::is_a_slip(typed, meant), "{typed}");
    }
    for (typed, meant) in [("Mutate", "cumulative"), ("lore", "colors"), ("is", "it")] {
        assert!(!super::is_a_slip(typed, meant), "{typed}");
    }
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

//! The flags that every command takes, and the content that they choose.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::config::{COMMANDER, DECK, NONE, Rules};
use crate::live::{self, Content, Error, Game};
use crate::pack::Pack;

/// Read when `--rules` names no other.
const LOCAL_RULES: &str = "rules.toml";

#[derive(clap::Args, Clone, Default)]
pub(super) struct Common {
    /// The rules to play by [default: ./rules.toml, else the built-in ones]
    #[arg(long, global = true, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// Change one rule, as in --set KEY=VALUE; `fourthseat rules` lists them
    #[arg(long, global = true, value_name = "KEY=VALUE", value_parser = assignment)]
    pub set: Vec<String>,
    /// Load a pack: a folder, a zip, or the name of an installed one
    #[arg(long, global = true, value_name = "PATH")]
    pub pack: Vec<PathBuf>,
}

impl Common {
    /// What a new game is played with. Show its notices.
    pub fn content(&self) -> Result<Rc<Content>, Error> {
        Content::load(self.written_rules()?)
    }

    /// What scenarios are played with. No rules file is read.
    pub fn scene_content(&self) -> Result<Rc<Content>, Error> {
        Content::load(self.with_flags(Rules::default())?.for_scene())
    }

    /// For a command that looks at cards, and should work while the commander or deck is wrong.
    pub fn content_without_deck(&self) -> Result<Rc<Content>, Error> {
        let mut rules = self.written_rules()?.without_bots();
        rules.set(COMMANDER, NONE).set(DECK, NONE);
        Content::load(rules)
    }

    /// The packs in use, for a command that needs no game.
    pub fn packs(&self) -> Result<Vec<Pack>, Error> {
        live::read_packs(&self.written_rules()?)
    }

    /// Opens a save, with what the table should be told. `None` if the file holds no game yet.
    pub fn resume(&self, path: &Path) -> Result<Option<(Game, Vec<String>)>, Error> {
        let Some(game) = Game::open(path, &self.pack)? else { return Ok(None) };
        let mut notices = game.content().notices().to_vec();
        if self.rules.is_some() || !self.set.is_empty() {
            notices
                .push("A saved game keeps its own rules; --rules and --set are not used.".into());
        }
        Ok(Some((game, notices)))
    }

    /// `None` for the built-in rules.
    pub fn rules_file(&self) -> Option<&Path> {
        self.rules.as_deref().or(Some(Path::new(LOCAL_RULES)).filter(|local| local.exists()))
    }

    fn written_rules(&self) -> Result<Rules, Error> {
        self.with_flags(self.rules_file().map_or_else(|| Ok(Rules::built_in()), Rules::read)?)
    }

    fn with_flags(&self, mut rules: Rules) -> Result<Rules, Error> {
        for assignment in &self.set {
            rules.assign("--set", assignment)?;
        }
        for pack in &self.pack {
            rules.add_pack(pack);
        }
        Ok(rules)
    }
}

fn assignment(text: &str) -> Result<String, &'static str> {
    if text.contains('=') { Ok(text.into()) } else { Err("write KEY=VALUE") }
}

//! Finding the installed pack that has what the packs in use lack.

use super::{Installed, Pack, order};
use crate::names::fold;

impl Installed {
    /// Two sentences on the installed pack that offers `name`, if one does and is not `in_use`.
    /// `offers` says whether some packs, in their load order, have it.
    pub(crate) fn advice_on(
        &self,
        name: &str,
        in_use: &[Pack],
        offers: impl Fn(&[Pack]) -> bool,
    ) -> Option<String> {
        let (built_in, others) = in_use.split_first()?;
        // Loading every installed pack would make each slip of the pen slow to report.
        let name = fold(name);
        let word = name.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        let has_word = |text: &str| text.to_ascii_lowercase().contains(word);
        let mentions_it = |pack: &Pack| {
            pack.scripts().any(|(_, script)| has_word(script))
                || pack.deck_names().any(|(deck, _)| has_word(&deck))
        };
        let is_unused = |pack: &Pack| in_use.iter().all(|used| used.name() != pack.name());
        let with = |pack| order::arrange(built_in.clone(), [others, &[pack]].concat(), self).ok();
        let mut orders: Vec<_> =
            self.readable().filter(is_unused).filter(mentions_it).filter_map(with).collect();
        // The pack that has it comes before a pack that only depends on that one.
        orders.sort_by_key(Vec::len);
        let pack = orders.iter().find(|packs| offers(packs))?.last()?.name();
        Some(format!(
            "It is in the pack {pack}, which is installed but not in use. \
             Pass `--pack {pack}`, or add it to `packs` in rules.toml."
        ))
    }
}

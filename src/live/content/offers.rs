//! Telling someone who asks for a rule that is not on offer which installed pack has it.

use crate::config::{COMMANDER, DECK, Rules, RulesError, plain};
use crate::live::loaded::Loaded;
use crate::pack::{Installed, Pack};
use crate::prose::excerpt;
use crate::script::Host;

/// `error`, or a more helpful one if all that is wrong is that a pack is not in use.
pub(super) fn name_the_pack(error: RulesError, rules: &Rules, loaded: &Loaded) -> RulesError {
    let Loaded { packs: in_use, host, .. } = loaded;
    let setting = error.key().and_then(|key| rules.get(key));
    let advised = setting.and_then(|setting| {
        let (key, value) = (setting.key.as_str(), setting.value().ok()?.trim());
        let is_known_key = [COMMANDER, DECK].contains(&key)
            || host.choices().iter().any(|choice| plain(&choice.key) == key);
        if value.is_empty() || is_on_offer(key, value, in_use, host) {
            return None;
        }
        let offers = |packs: &[Pack]| {
            Host::load(packs).is_ok_and(|host| is_on_offer(key, value, packs, &host))
        };
        let unknown = if is_known_key { value } else { key };
        let advice = Installed::at_home().advice_on(unknown, in_use, offers)?;
        Some(setting.error(format!("{key} = \"{}\" is not on offer. {advice}", excerpt(value))))
    });
    advised.unwrap_or(error)
}

/// Whether `packs`, which `host` has loaded, declare this value for this key.
fn is_on_offer(key: &str, value: &str, packs: &[Pack], host: &Host) -> bool {
    match key {
        COMMANDER => host.faces().iter().any(|face| plain(&face.name).starts_with(&plain(value))),
        DECK => {
            packs.iter().flat_map(Pack::deck_names).any(|(deck, _)| plain(&deck) == plain(value))
        }
        _ => host.choices().iter().any(|it| plain(&it.key) == key && it.read(value).is_ok()),
    }
}

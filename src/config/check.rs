//! Checking the rules against the choices that scripts declare.

use super::{DIFFICULTY, OWN_KEYS, Rules, RulesError, Setting, plain};
use crate::model::{Settings, Value};
use crate::names::did_you_mean;
use crate::protocol::{Choice, Range};

impl Rules {
    /// A value for every choice: the one written last, or else its default.
    pub(crate) fn settings(&self, choices: &[Choice]) -> Result<Settings, RulesError> {
        // A slip in a difficulty shows at once, and not on the night that it is first chosen.
        for setting in self.difficulties.iter().flat_map(|difficulty| &difficulty.settings) {
            read(setting, choices)?;
        }
        let mut settings: Settings =
            choices.iter().map(|choice| (choice.key.clone(), choice.default.clone())).collect();
        let written = self.spelt_out(choices)?;
        for setting in &written {
            let (choice, value) = read(setting, choices)?;
            settings.insert(choice.key.clone(), value);
        }
        choices.iter().try_for_each(|choice| check_company(choice, &settings, &written))?;
        Ok(settings)
    }
}

fn read<'a>(setting: &Setting, choices: &'a [Choice]) -> Result<(&'a Choice, Value), RulesError> {
    let choice = choices.iter().find(|choice| setting.is(&choice.key));
    let choice = choice.ok_or_else(|| unknown_key(setting, choices))?;
    let value = choice.read(setting.value()?).map_err(|problem| setting.error(problem))?;
    Ok((choice, value))
}

/// Refuses two values that do not go together, at the one that was written later.
fn check_company(
    choice: &Choice,
    settings: &Settings,
    written: &[&Setting],
) -> Result<(), RulesError> {
    let Range::OneOf(alternatives) = &choice.range else { return Ok(()) };
    let is_set = |key: &str, value: &str| settings.get(key).and_then(Value::as_text) == Some(value);
    let chosen = alternatives.iter().filter(|it| is_set(&choice.key, &it.name));
    for (own, (key, value)) in
        chosen.flat_map(|it| it.not_with.iter().map(move |other| (it, other)))
    {
        let later = written.iter().rfind(|it| it.is_any(&[key, &choice.key]));
        if let Some(setting) = later.filter(|_| is_set(key, value)) {
            return Err(setting.error(format!(
                "{} = {} does not go with {key} = {value}. Change one of them.",
                choice.key, own.name
            )));
        }
    }
    Ok(())
}

fn unknown_key(setting: &Setting, choices: &[Choice]) -> RulesError {
    let declared = choices.iter().map(|choice| choice.key.as_str());
    let keys: Vec<_> = OWN_KEYS.into_iter().chain(declared).chain([DIFFICULTY]).collect();
    let key = &setting.key;
    // A slip in `options.` should not hide a key that is spelled right.
    let hint = did_you_mean(key.rsplit('.').next().unwrap_or(key), &keys);
    let hint = if hint.is_empty() { format!(" The keys are: {}.", keys.join(", ")) } else { hint };
    setting.error(format!("unknown key \"{key}\".{hint}"))
}

impl Choice {
    /// The value that `written` means, or a sentence on why it means none.
    pub(crate) fn read(&self, written: &str) -> Result<Value, String> {
        let word = plain(written);
        let key = &self.key;
        let refusal = |values: Vec<&str>| {
            let (hint, values) = (did_you_mean(written, &values), values.join(", "));
            format!("{key} cannot be \"{}\".{hint} It is one of: {values}.", written.trim())
        };
        match &self.range {
            Range::Flag => match word.as_str() {
                "true" | "yes" | "on" => Ok(Value::Flag(true)),
                "false" | "no" | "off" => Ok(Value::Flag(false)),
                _ => Err(refusal(vec!["true", "false"])),
            },
            Range::Number { least, most } => match written.trim().replace('_', "").parse() {
                Ok(number) if (*least..=*most).contains(&number) => Ok(Value::Number(number)),
                _ => Err(format!(
                    "{key} cannot be \"{}\". It is a whole number from {least} to {most}.",
                    written.trim()
                )),
            },
            Range::OneOf(alternatives) => {
                let names = || alternatives.iter().map(|alternative| alternative.name.as_str());
                let exact = names().find(|&name| name == written);
                let name = exact.or_else(|| names().find(|name| plain(name) == word));
                name.map(|name| Value::Text(name.into())).ok_or_else(|| refusal(names().collect()))
            }
        }
    }
}

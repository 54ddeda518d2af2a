//! Lines of English that are not read, real cards that do not exist, and phrases that fail.

use std::rc::Rc;
use std::sync::Arc;

use super::Findings;
use crate::catalog::{Catalog, database_path};
use crate::engine::Scripts;
use crate::model::Face;
use crate::names::{fold, suggestion};
use crate::pack::Pack;
use crate::script::declare::Draft;
use crate::script::host::Remark;
use crate::script::{Host, Origin, ScriptError};

pub(super) fn check(host: &Rc<Host>, pack: &Pack, findings: &mut Findings) {
    let printed = Catalog::new(Vec::new(), host.clone(), Some(database_path()));
    for draft in host.drafts().into_iter().filter(|draft| draft.origin.pack == pack.name()) {
        let remarks = face_of(draft, host, &printed).map(|face| host.review(&face));
        match remarks.unwrap_or_else(|remark| Ok(vec![remark])) {
            Err(error) => findings.errors.push(error.or_at(&draft.origin)),
            Ok(remarks) => remarks.into_iter().for_each(|remark| {
                let origin = place_of(&remark, draft, pack);
                let list =
                    if remark.is_error { &mut findings.errors } else { &mut findings.warnings };
                list.push(ScriptError::new(Some(origin), remark.message));
            }),
        }
    }
    findings.errors.extend(host.faulty_phrases().into_iter().filter(|it| it.pack == pack.name()));
}

fn face_of(draft: &Draft, host: &Host, printed: &Catalog) -> Result<Arc<Face>, Remark> {
    let name = &draft.name;
    let remark = |is_error, message| Remark { message, is_error, about: None };
    if let Some(own) = host.rulebook().cards.get(name).filter(|_| draft.text.is_some()) {
        return Ok(own.face.clone());
    }
    let found = printed.exact(name).map_err(|error| remark(false, error.to_string()))?;
    match found {
        Some(face) if fold(&face.name) == fold(name) => Ok(face),
        Some(face) => Err(remark(true, format!("name one face of the card: \"{}\".", face.name))),
        None if printed.has_database() => {
            let hint = suggestion(printed.nearest(name).unwrap_or_default());
            let problem = format!(
                "no real card is named \"{name}\".{hint} A card of your own needs its \"type\"."
            );
            Err(remark(true, problem))
        }
        None => {
            let problem = format!(
                "{name} has no \"type\", so it is taken for a real card, and there is no card \
                 database to check it with. `fourthseat cards update` installs one."
            );
            Err(remark(false, problem))
        }
    }
}

/// The line of the script that has the words in question, or else the card's first.
fn place_of(remark: &Remark, draft: &Draft, pack: &Pack) -> Origin {
    let Origin { file, line: first, .. } = &draft.origin;
    let lines = (1..).zip(pack.file(file).unwrap_or_default().lines());
    let mut lines = lines.skip_while(|(number, _)| number < first);
    let words = remark.about.as_ref().and_then(|about| about.lines().next());
    let found = words.and_then(|words| lines.find(|(_, line)| line.contains(words)));
    Origin { line: found.map_or(*first, |(number, _)| number), ..draft.origin.clone() }
}

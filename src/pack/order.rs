//! The order in which packs load: the built-in one, then the rest as they were asked for, each
//! after the packs that it depends on. A later pack overrides an earlier one.

use super::{BUILT_IN, Installed, MANIFEST, Pack, PackError};

pub(super) fn arrange(
    built_in: Pack,
    wanted: Vec<Pack>,
    installed: &Installed,
) -> Result<Vec<Pack>, PackError> {
    let wanted = one_of_each_name(wanted, installed)?;
    let mut order = Order { wanted: &wanted, installed, placed: vec![built_in], waiting: vec![] };
    for pack in &wanted {
        order.place(pack)?;
    }
    Ok(order.placed)
}

/// A pack given by path stands in for the installed one of its name, so that its author can
/// try changes without reinstalling.
fn one_of_each_name(wanted: Vec<Pack>, installed: &Installed) -> Result<Vec<Pack>, PackError> {
    let mut unique: Vec<Pack> = Vec::new();
    for pack in wanted {
        if pack.is_built_in() {
            let problem = format!("\"{BUILT_IN}\" names the built-in pack; choose another name");
            return Err(PackError::refused(
                pack.folder().unwrap_or("".as_ref()).join(MANIFEST),
                problem,
            ));
        }
        match unique.iter_mut().find(|earlier| earlier.name() == pack.name()) {
            None => unique.push(pack),
            Some(earlier) if installed.holds(earlier) => *earlier = pack,
            Some(earlier) if installed.holds(&pack) || earlier.hash() == pack.hash() => {}
            Some(_) => return Err(PackError::SameName(pack.name().into())),
        }
    }
    Ok(unique)
}

struct Order<'a> {
    wanted: &'a [Pack],
    installed: &'a Installed,
    placed: Vec<Pack>,
    /// The chain of packs whose dependencies are being placed.
    waiting: Vec<String>,
}

impl Order<'_> {
    fn place(&mut self, pack: &Pack) -> Result<(), PackError> {
        let name = pack.name().to_owned();
        if self.placed.iter().any(|placed| placed.name() == name) {
            return Ok(());
        }
        if let Some(start) = self.waiting.iter().position(|waiting| *waiting == name) {
            self.waiting.push(name);
            return Err(PackError::Cycle(self.waiting.split_off(start)));
        }
        self.waiting.push(name.clone());
        for (needs, wanted) in pack.manifest().dependencies.clone() {
            let Some(dependency) = self.find(&needs)? else {
                let from = pack.manifest().sources.get(&needs).cloned();
                return Err(PackError::MissingDependency { pack: name, needs, wanted, from });
            };
            let found = dependency.manifest().version.clone();
            if !wanted.matches(&found) {
                return Err(PackError::WrongVersion { pack: name, needs, wanted, found });
            }
            self.place(&dependency)?;
        }
        self.waiting.pop();
        self.placed.push(pack.clone());
        Ok(())
    }

    fn find(&self, name: &str) -> Result<Option<Pack>, PackError> {
        match self.placed.iter().chain(self.wanted).find(|pack| pack.name() == name) {
            Some(pack) => Ok(Some(pack.clone())),
            None => self.installed.get(name),
        }
    }
}

//! The part of `pack check` that puts dealt requests to a pack's autotappers.

use std::path::Path;
use std::rc::Rc;

use super::tap_report;
use crate::pack::Pack;
use crate::script::Host;
use crate::tap::{TapError, Tapper, deal};

/// The requests that each autotapper gets.
const CHECKED_DEALS: usize = 300;

/// For each autotapper that `pack` declares, a line on how it did or an error. `path` names the pack.
pub(super) fn check(host: &Rc<Host>, pack: &Pack, path: &Path) -> Vec<Result<String, String>> {
    let tapper = Tapper::in_host(Rc::clone(host));
    let declarations = host.declarations();
    let own = declarations.iter().filter(|it| it.kind == "autotapper");
    own.filter(|it| it.origin.pack == pack.name())
        .map(|it| try_out(&tapper, &it.name, path))
        .collect()
}

fn try_out(tapper: &Tapper, name: &str, path: &Path) -> Result<String, String> {
    let mut paid = 0;
    for request in deal::every_sort().take(CHECKED_DEALS) {
        match tapper.pay(name, &request) {
            Ok(_) => paid += 1,
            Err(TapError::Unpayable { .. }) => {}
            Err(error) => {
                let (command, path) = (tap_report::command(&request), path.to_string_lossy());
                let flags = shlex::try_join(["--pack", &path, "--strategy", name]);
                let flags = flags.unwrap_or_default();
                return Err(format!("{error}\nTo see it again: {command} {flags}"));
            }
        }
    }
    Ok(format!("The autotapper \"{name}\" paid {paid} dealt requests."))
}

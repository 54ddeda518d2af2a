use std::fs;

use tempfile::TempDir;

use super::*;
use crate::model::{ObjectId, Seat, State};
use crate::protocol::Input;

/// A command whose position can be told by its round, and that hardly compresses.
fn played(round: u32) -> Played {
    let name: String = (0..2_000).map(|n: u32| n.wrapping_mul(2_654_435_761).to_string()).collect();
    let seats = vec![Seat { name, ..Seat::default() }, Seat::default()];
    let state = State { round, seats, ..State::default() };
    let position = Position { state, ..Position::default() };
    Played { inputs: vec![Input::Round(round)], events: Vec::new(), position }
}

fn append(store: &Store, rounds: &[u32]) -> Result<Bookmark, SaveError> {
    let at = store.bookmark()?;
    let commands: Vec<_> = rounds.iter().copied().map(played).collect();
    store.append(at, at.command, &commands, &Provenance::default())
}

fn round(store: &Store) -> u32 {
    store.position(store.bookmark().unwrap().command).unwrap().state.round
}

fn unsaved() -> Store {
    let store = Store::temporary().unwrap();
    store.begin(&Origin::default(), &Provenance::default(), &played(0)).unwrap();
    append(&store, &[1]).unwrap();
    store
}

fn saved() -> (TempDir, PathBuf, Store) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let store = unsaved().copy_to(&path).unwrap();
    (folder, path, store)
}

/// Why a file with these bytes does not open. It must be left as it is, and alone in its folder.
#[track_caller]
fn refusal(bytes: &[u8]) -> SaveProblem {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, bytes).unwrap();
    let error = Store::open(&path).and_then(|store| store.unwrap().verify()).unwrap_err();
    assert!(unsaved().copy_to(&path).is_err());
    assert_eq!(fs::read(&path).unwrap(), bytes);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    error.problem
}

fn bytes_after(sql: &str) -> Vec<u8> {
    let (_folder, path, store) = saved();
    store.connection.execute_batch(sql).unwrap();
    drop(store);
    fs::read(path).unwrap()
}

#[test]
fn a_step_is_undone_whole_and_can_be_redone_after_a_restart() {
    let (_folder, path, store) = saved();
    append(&store, &[2, 3]).unwrap();
    assert_eq!(store.go_to(1).unwrap().1.state.round, 1);
    drop(store);

    let store = Store::open(&path).unwrap().unwrap();
    let at = store.bookmark().unwrap();
    assert_eq!((at.step, at.steps), (1, 2));
    assert_eq!(store.go_to(2).unwrap().1, played(3).position);
}

#[test]
fn a_new_step_replaces_those_that_could_be_redone() {
    let store = unsaved();
    append(&store, &[2]).unwrap();
    store.go_to(0).unwrap();
    let at = append(&store, &[7]).unwrap();
    assert_eq!((at.step, at.steps, round(&store)), (1, 1, 7));
}

#[test]
fn the_one_file_is_the_whole_save_while_it_is_open() {
    let (folder, path, store) = saved();
    append(&store, &[2]).unwrap();
    let copy = folder.path().join("copy");
    fs::copy(path, &copy).unwrap();
    assert_eq!(round(&Store::open(&copy).unwrap().unwrap()), 2);
}

#[test]
fn an_empty_file_may_become_a_save_and_a_save_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    assert!(Store::open(&path).unwrap().is_none() && !path.exists());
    fs::write(&path, "").unwrap();
    assert!(Store::open(&path).unwrap().is_none());
    drop(unsaved().copy_to(&path).unwrap());
    assert_eq!(unsaved().copy_to(&path).err().unwrap().problem, SaveProblem::Occupied);
}

#[test]
fn other_files_are_left_alone() {
    let other_database = bytes_after("PRAGMA application_id = 0; PRAGMA journal_mode = WAL");
    for bytes in [b"\n".as_slice(), b"1 Sol Ring\n", &[0; 8192], &other_database] {
        assert_eq!(refusal(bytes), SaveProblem::NotASave);
    }
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(Store::open(folder.path()).err().unwrap().problem, SaveProblem::NotASave);
    let lost = unsaved().copy_to(&folder.path().join("no/such"));
    assert_eq!(lost.err().unwrap().problem, SaveProblem::NoFolder);
}

#[test]
fn a_newer_save_is_refused() {
    let next_format = format!("PRAGMA user_version = {}", file::VERSION + 1);
    assert_eq!(refusal(&bytes_after(&next_format)), SaveProblem::Newer);
}

#[test]
fn a_save_that_is_cut_off_anywhere_is_refused() {
    let whole = bytes_after("");
    for length in [20, 99, 100, 4096, 5000, whole.len() / 2, whole.len() - 4096, whole.len() - 1] {
        assert!(matches!(refusal(&whole[..length]), SaveProblem::Damaged(_)), "{length}");
    }
}

#[test]
fn a_changed_byte_in_a_position_is_noticed() {
    let store = unsaved();
    let mut blob = blob::encode(&played(1).position).ok().unwrap();
    blob[500] ^= 1;
    store.connection.execute("UPDATE commands SET position = ?", [blob]).unwrap();
    assert!(matches!(store.position(1).unwrap_err().problem, SaveProblem::Damaged(_)));
}

#[test]
fn a_full_disk_changes_nothing_and_play_goes_on_once_there_is_room() {
    let (_folder, _, store) = saved();
    let before = store.bookmark().unwrap();
    store.connection.pragma_update(None, "max_page_count", 1).unwrap();
    assert_eq!(append(&store, &[2]).unwrap_err().problem, SaveProblem::DiskFull);
    assert_eq!((store.bookmark().unwrap(), round(&store)), (before, 1));

    store.connection.pragma_update(None, "max_page_count", 1_000).unwrap();
    append(&store, &[2]).unwrap();
    store.verify().unwrap();
    assert_eq!(round(&store), 2);
}

#[test]
fn a_save_that_may_not_be_written_says_so() {
    let (_folder, _, store) = saved();
    store.connection.pragma_update(None, "query_only", true).unwrap();
    assert_eq!(append(&store, &[2]).unwrap_err().problem, SaveProblem::ReadOnly);
}

#[test]
fn a_save_has_one_player_at_a_time() {
    let (_folder, path, store) = saved();
    assert_eq!(Store::open(&path).err().unwrap().problem, SaveProblem::InUse);
    drop(store);
    assert!(Store::open(&path).unwrap().is_some());
}

#[cfg(unix)]
#[test]
fn a_save_that_is_moved_away_is_not_written_behind_its_back() {
    let (folder, path, store) = saved();
    let away = folder.path().join("away");
    fs::rename(&path, &away).unwrap();
    assert_eq!(append(&store, &[2]).unwrap_err().problem, SaveProblem::Gone);
    fs::rename(&away, &path).unwrap();
    append(&store, &[2]).unwrap();
}

#[test]
fn undo_refuses_a_position_that_names_what_is_not_there() {
    let store = unsaved();
    let mut unsound = played(2);
    unsound.position.waiting.push_back(Input::CounterSpell(ObjectId(7)));
    let at = store.bookmark().unwrap();
    let at = store.append(at, at.command, &[unsound], &Provenance::default()).unwrap();
    append(&store, &[3]).unwrap();
    assert!(matches!(store.go_to(at.step).unwrap_err().problem, SaveProblem::Damaged(_)));
    assert_eq!(round(&store), 3);
}

//! A folder of pictures by card name, which drops those that have gone unused the longest.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use sha2::{Digest, Sha256};

use crate::names::fold;
use crate::{files, limits};

#[derive(Clone)]
pub(in crate::web) struct Cache {
    folder: PathBuf,
    most_bytes: u64,
}

impl Cache {
    pub fn in_data_folder() -> Self {
        Self {
            folder: files::data_folder().join("pictures"),
            most_bytes: limits::PICTURE_CACHE_BYTES,
        }
    }

    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        fs::read(self.path(name))
    }

    /// Says whether it has this picture, which then counts as just used.
    pub(super) fn renew(&self, name: &str) -> bool {
        let path = self.path(name);
        // A folder that cannot be written to still serves its pictures.
        let file = File::options().write(true).open(&path);
        file.and_then(|file| file.set_modified(SystemTime::now())).is_ok() || path.exists()
    }

    /// The picture appears whole or not at all.
    pub(super) fn store(&self, name: &str, picture: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        draft.write_all(picture)?;
        draft.persist(self.path(name))?;
        Ok(())
    }

    /// Brings the folder within its size.
    pub(super) fn trim(&self) -> io::Result<()> {
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let facts = entry.metadata()?;
            files.push((Reverse(facts.modified()?), facts.len(), entry.path()));
        }
        files.sort();
        let mut total = 0;
        for (_, bytes, path) in files {
            total += bytes;
            if total > self.most_bytes {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    /// A digest, since a request may give any text for a name.
    fn path(&self, name: &str) -> PathBuf {
        let digest = Sha256::digest(fold(name));
        let stem: String = digest[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        self.folder.join(stem + ".jpg")
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_pictures_that_were_used_last_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: folder.path().into(), most_bytes: 25 };
        let names = ["Old Eel", "Older Eel", "Oldest Eel"];
        for (days, name) in (1..).zip(names) {
            cache.store(name, &[0; 10]).unwrap();
            let file = File::options().write(true).open(cache.path(name)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_hours(24 * days)).unwrap();
        }
        assert!(cache.renew("oldest eel") && !cache.renew("New Eel"));
        cache.trim().unwrap();
        assert_eq!(names.map(|name| cache.read(name).is_ok()), [true, false, true]);
    }
}

//! A pack as a zip. It is read straight into memory, and nothing is unpacked to disk.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, Write};
use std::path::Path;

use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use super::contents::{Contents, is_clutter, no_manifest, too_large, too_many_files};
use super::folder::not_a_plain_file;
use super::{MANIFEST, Pack, PackError, Source};
use crate::limits;

impl Pack {
    /// Its files in a folder of its name. They carry no date, so the same pack gives the same bytes.
    pub(crate) fn to_zip(&self) -> ZipResult<Vec<u8>> {
        let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in self.files() {
            zip.start_file(format!("{}/{path}", self.name()), options)?;
            zip.write_all(text.as_bytes())?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

pub(super) fn read_file(path: &Path) -> Result<Pack, PackError> {
    let file = File::open(path).map_err(PackError::io(path))?;
    if file.metadata().map_err(PackError::io(path))?.len() > limits::PACK_BYTES {
        return Err(too_large(path, limits::PACK_BYTES));
    }
    read(BufReader::new(file), "", path)
}

/// The pack is looked for in `folder`, a path within the zip's top folder, unless that is empty.
/// `shown` is the zip's path or address, for errors.
pub(super) fn read(zip: impl Read + Seek, folder: &str, shown: &Path) -> Result<Pack, PackError> {
    let mut zip = ZipArchive::new(zip).map_err(|error| unreadable(shown, &error))?;
    let mut entries = list(&mut zip, shown)?;
    entries.retain(|(_, path)| {
        path.split_once('/').map_or("", |(_, inner)| inner).starts_with(folder)
    });
    let root = find_root(&entries, shown)?;
    let mut contents = Contents::new(shown);
    for (index, path) in &entries {
        let Some(path) = path.strip_prefix(root) else { continue };
        let zip = &mut zip;
        contents.add(path, move || {
            let file = zip.by_index(*index).map_err(io::Error::other)?;
            if file.is_symlink() { Err(not_a_plain_file()) } else { Ok(file) }
        })?;
    }
    contents.finish(Source::Memory)
}

/// The index and path of each file, if all stay inside the zip and within the limits.
fn list<R: Read + Seek>(
    zip: &mut ZipArchive<R>,
    shown: &Path,
) -> Result<Vec<(usize, String)>, PackError> {
    if zip.len() > limits::PACK_FILES {
        return Err(too_many_files(shown));
    }
    let mut entries = Vec::new();
    let mut unpacked = 0_u64;
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|error| unreadable(shown, &error))?;
        let name = entry.name().map_err(|error| unreadable(shown, &error))?;
        let path = inside_path(&name).ok_or_else(|| {
            let problem = format!("\"{name}\" points outside the pack; do not trust this zip");
            PackError::refused(shown, problem)
        })?;
        unpacked = unpacked.saturating_add(entry.size());
        if unpacked > limits::PACK_BYTES {
            let limit = limits::PACK_BYTES >> 20;
            return Err(PackError::refused(
                shown,
                format!("unpacks past the limit of {limit} MiB"),
            ));
        }
        if !entry.is_dir() && !path.split('/').any(is_clutter) {
            entries.push((index, path));
        }
    }
    Ok(entries)
}

/// An entry's name with `/` between its folders, as some Windows tools do not write it.
/// `None` if it is absolute or climbs.
fn inside_path(name: &str) -> Option<String> {
    let parts: Vec<_> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let is_absolute = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
    (!is_absolute && !parts.contains(&"..")).then(|| parts.join("/"))
}

/// The outermost folder with a manifest, ending in `/` unless it is the zip's top.
fn find_root<'a>(entries: &'a [(usize, String)], shown: &Path) -> Result<&'a str, PackError> {
    let mut roots: Vec<_> = entries
        .iter()
        .filter_map(|(_, path)| path.strip_suffix(MANIFEST))
        .filter(|folder| folder.is_empty() || folder.ends_with('/'))
        .map(|folder| (folder.matches('/').count(), folder))
        .collect();
    roots.sort_unstable();
    match roots[..] {
        [] => Err(no_manifest(shown)),
        [(depth, first), (same, second), ..] if depth == same => Err(PackError::refused(
            shown,
            format!("holds several packs ({first}, {second}); unzip it, and name one folder"),
        )),
        [(_, root), ..] => Ok(root),
    }
}

fn unreadable(shown: &Path, error: &ZipError) -> PackError {
    let problem = format!("a pack is a folder or a zip, and this is not a whole zip ({error})");
    PackError::refused(shown, problem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_of_several_packs_is_found_by_its_folder() {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for name in ["imps", "ogres"] {
            let options = SimpleFileOptions::default();
            zip.start_file(format!("top/packs/{name}/pack.toml"), options).unwrap();
            write!(zip, "name = '{name}'\nversion = '1.0.0'\napi = 1").unwrap();
        }
        let zip = zip.finish().unwrap();
        assert_eq!(read(zip.clone(), "packs/ogres/", Path::new("zip")).unwrap().name(), "ogres");
        assert!(read(zip, "", Path::new("zip")).is_err());
    }
}

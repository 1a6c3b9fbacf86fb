//! Finds the tilesets and templates that a map names, among the files that the caller has supplied.

use super::file_name;
use crate::ParseOptions;
use std::collections::{BTreeMap, BTreeSet};

pub(super) struct Companions<'a> {
    files: &'a [(String, String)],
    /// The file names that the map uses in more than one folder.
    shared_names: BTreeSet<String>,
}

/// How many folders and names two paths have in common at their ends.
fn common_ending(first: &str, second: &str) -> usize {
    let pairs = first.rsplit(['/', '\\']).zip(second.rsplit(['/', '\\']));
    if first == second { usize::MAX } else { pairs.take_while(|(one, other)| one == other).count() }
}

impl<'a> Companions<'a> {
    /// `paths` are all the paths that the map names.
    pub fn new<'b>(options: &'a ParseOptions, paths: impl Iterator<Item = &'b str>) -> Self {
        let mut first_paths = BTreeMap::new();
        let shared = paths.filter(|&path| *first_paths.entry(file_name(path)).or_insert(path) != path);
        Self { files: &options.tilesets, shared_names: shared.map(|path| file_name(path).into()).collect() }
    }

    /// Folders matter only where they tell files apart. If they cannot, the file counts as missing.
    pub fn text_of(&self, path: &str) -> Option<&'a str> {
        let least = 1 + usize::from(self.shared_names.contains(file_name(path)));
        let best = self.files.iter().map(|(name, _)| common_ending(name, path)).max()?;
        let mut matches = self.files.iter().filter(|(name, _)| common_ending(name, path) == best);
        let (_, text) = matches.next().filter(|_| best >= least)?;
        matches.all(|(_, other)| other == text).then(|| text.trim_start_matches('\u{feff}').trim())
    }
}

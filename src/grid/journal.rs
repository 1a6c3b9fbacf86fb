//! The latest edits of a map, so that a copy of that map can catch up without comparing every cell.

use super::Pos;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

const MAX_EDITS: usize = 1 << 12;

/// Names one state of one map. No two states get the same version, also where two clones are edited apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Version(u64);

impl Version {
    fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Journal {
    version: Version,
    /// Each edited cell, with the version before that edit.
    edits: VecDeque<(Version, Pos)>,
}

impl Journal {
    pub fn new() -> Self {
        Self { version: Version::new(), edits: VecDeque::new() }
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub(super) fn record(&mut self, at: Pos) {
        if self.edits.len() == MAX_EDITS {
            self.edits.pop_front();
        }
        self.edits.push_back((self.version, at));
        self.version = Version::new();
    }

    /// The cells that were edited after `version`. It gives nothing for a version that it does not remember.
    pub fn edits_since(&self, version: Version) -> Option<Vec<Pos>> {
        let is_current = version == self.version;
        let first = if is_current {
            self.edits.len()
        } else {
            self.edits.iter().rposition(|edit| edit.0 == version)?
        };
        Some(self.edits.range(first..).map(|edit| edit.1).collect())
    }
}

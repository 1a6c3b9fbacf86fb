//! Watches a replay, and keeps what the page draws and explains.

use crate::grid::{Dir, Map, Pos, Tiles};
use crate::search::{End, Node, Observer, Probe, ProbeKind, Take};
use serde::Serialize;
use std::collections::VecDeque;

const MAX_RAYS: usize = 1 << 16;
/// Longer numbers would fit no cell.
const MAX_ORDER: usize = 99_999;

/// How a mark is laid out, for whoever makes a palette or reads one.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct MarkBits {
    /// One of these is in its low two bits.
    pub scanned: u8,
    pub open: u8,
    pub closed: u8,
    /// Above them is one of this many colours.
    pub colours: u8,
}

pub(crate) const MARK_BITS: MarkBits = MarkBits { scanned: 1, open: 2, closed: 3, colours: 8 };

/// What the search has made of a cell. Above the bits that are drawn, a flag and a direction
/// say that a side scan stopped there.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mark(u8);

impl Mark {
    const KIND: u8 = 0x03;
    const DRAWN: u8 = 0x1F;
    const FOUND: u8 = 0x20;

    fn new(kind: u8, group: u64) -> Self {
        Self(kind | colour_of(group) << 2)
    }

    #[inline(always)]
    pub fn drawn(self) -> u8 {
        self.0 & Self::DRAWN
    }

    pub fn is_node(self) -> bool {
        self.0 & Self::KIND >= MARK_BITS.open
    }

    pub fn is_scanned(self) -> bool {
        self.0 & Self::KIND == MARK_BITS.scanned
    }

    /// The direction of the latest side scan that found something here.
    pub fn found_going(self) -> Option<Dir> {
        (self.0 & Self::FOUND != 0).then(|| Dir::new(usize::from(self.0 >> 6) * 2))
    }

    fn scan(&mut self, group: u64) {
        if !self.is_node() {
            self.0 = self.0 & !Self::DRAWN | Self::new(MARK_BITS.scanned, group).0;
        }
    }

    fn find(&mut self, dir: Dir) {
        self.0 = self.drawn() | Self::FOUND | (dir.index() as u8 / 2) << 6;
    }
}

fn colour_of(group: u64) -> u8 {
    (group % u64::from(MARK_BITS.colours)) as u8
}

/// A scan, kept for drawing. Its cells are packed.
#[derive(Clone, Copy)]
pub(super) struct Ray {
    pub node: u32,
    pub from: u32,
    pub to: u32,
    pub colour: u8,
    pub is_side: bool,
    pub end: End,
}

#[derive(Clone)]
pub(super) struct Recorder {
    marks: Tiles<Mark>,
    rays: VecDeque<Ray>,
    /// The first cells that were taken, packed.
    order: Vec<u32>,
    take: Option<Take>,
    probes: Vec<Probe>,
    fine_steps: u32,
    taken: u64,
    wants_detail: bool,
    /// An expansion, from 1, and how many of its fine steps to allow.
    pause_at: Option<(u64, u32)>,
}

impl Recorder {
    pub fn new(map: &Map) -> Self {
        Self {
            marks: Tiles::new(map),
            rays: VecDeque::new(),
            order: Vec::new(),
            take: None,
            probes: Vec::new(),
            fine_steps: 0,
            taken: 0,
            wants_detail: false,
            pause_at: None,
        }
    }

    pub fn marks(&self) -> &Tiles<Mark> {
        &self.marks
    }

    /// The recent scans, latest first.
    pub fn rays(&self) -> impl Iterator<Item = &Ray> {
        self.rays.iter().rev()
    }

    pub fn order(&self) -> impl Iterator<Item = Pos> {
        self.order.iter().copied().map(Pos::unpack)
    }

    pub fn latest_take(&self) -> Option<Take> {
        self.take
    }

    /// Those of the latest expansion, if it was watched in detail.
    pub fn probes(&self) -> &[Probe] {
        &self.probes
    }

    pub fn fine_steps(&self) -> u32 {
        self.fine_steps
    }

    pub fn is_detailed(&self) -> bool {
        self.take.is_some_and(|take| take.node.is_some())
    }

    pub fn is_paused(&self) -> bool {
        self.pause_at
            .is_some_and(|(expansion, fine_steps)| self.taken == expansion && self.fine_steps >= fine_steps)
    }

    pub fn watch(&mut self, wants_detail: bool, pause_at: Option<(u64, u32)>) {
        self.wants_detail = wants_detail;
        self.pause_at = pause_at;
    }

    /// It shares its marks with the recorder, until that changes them.
    pub fn snapshot(&mut self) -> Self {
        self.marks.share();
        self.clone()
    }

    pub fn clear(&mut self) {
        self.marks.release();
        self.rays.clear();
        self.order.clear();
        self.probes.clear();
        self.take = None;
        self.fine_steps = 0;
        self.taken = 0;
    }

    /// Marks a cell that a search may have opened before its first step.
    pub fn open(&mut self, at: Pos, node: Option<Node>) {
        if let Some(node) = node {
            *self.marks.get_mut(at) = Mark::new(MARK_BITS.open, u64::from(node.from_goal == Some(true)));
        }
    }

    fn scan(&mut self, probe: &Probe) {
        let (Some(dir), Some(end), Some(take)) = (probe.dir, probe.end, self.take) else { return };
        let length = probe.from.offsets(probe.to).0 as i32;
        let is_side = probe.kind == ProbeKind::SideScan;
        // A look-up touches no cell on the way.
        if probe.kind != ProbeKind::Lookup {
            for steps in i32::from(!is_side)..=length {
                self.marks.get_mut(probe.from.step(dir, steps)).scan(take.group);
            }
        }
        if length == 0 {
            return;
        }
        if is_side && end.is_find() {
            self.marks.get_mut(probe.to).find(dir);
        }
        if self.rays.len() == MAX_RAYS {
            self.rays.pop_front();
        }
        self.rays.push_back(Ray {
            node: take.at.pack(),
            from: probe.from.pack(),
            to: probe.to.pack(),
            colour: colour_of(take.group),
            is_side,
            end,
        });
    }
}

impl Observer for Recorder {
    fn wants_detail(&self) -> bool {
        self.wants_detail
    }

    fn wants_pause(&self) -> bool {
        self.is_paused()
    }

    fn take(&mut self, take: Take) {
        let kind = if take.stays_open { MARK_BITS.open } else { MARK_BITS.closed };
        *self.marks.get_mut(take.at) = Mark::new(kind, take.group);
        if self.order.len() < MAX_ORDER {
            self.order.push(take.at.pack());
        }
        self.probes.clear();
        self.take = Some(take);
        self.fine_steps = 1;
        self.taken += 1;
    }

    fn probe(&mut self, probe: Probe) {
        self.fine_steps += 1;
        if matches!(probe.kind, ProbeKind::Scan | ProbeKind::SideScan | ProbeKind::Lookup) {
            self.scan(&probe);
        }
        if probe.relaxation.is_some_and(|relaxation| relaxation.effect.opens()) {
            *self.marks.get_mut(probe.to) = Mark::new(MARK_BITS.open, probe.group);
        }
        if self.wants_detail {
            self.probes.push(probe);
        }
    }
}

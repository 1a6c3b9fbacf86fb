//! Watches a replay, and keeps what the page draws and explains.

use crate::algorithms::Family;
use crate::grid::{Dir, Map, Pos, Tiles};
use crate::search::{End, Observer, Probe, ProbeKind, Status, Take};
use std::collections::VecDeque;

/// A mark is one of these in its low two bits, and above them the colour of the node that made it.
pub(super) const SCANNED: u8 = 1;
pub(super) const OPEN: u8 = 2;
pub(super) const CLOSED: u8 = 3;
pub(super) const COLOURS: u64 = 8;
/// The bits of a mark that are drawn. Above them, a flag and a direction say that a side scan stopped there.
pub(super) const DRAWN: u8 = 0x1F;
const FOUND: u8 = 0x20;
const MOST_RAYS: usize = 1 << 16;

/// A scan, kept for drawing.
#[derive(Clone, Copy)]
pub(super) struct Ray {
    pub node: u32,
    pub from: u32,
    pub to: u32,
    pub colour: u8,
    pub is_side: bool,
    pub found: bool,
}

#[derive(Clone)]
pub(crate) struct Recorder {
    pub marks: Tiles<u8>,
    /// The latest scans.
    pub(super) rays: VecDeque<Ray>,
    pub(super) take: Option<Take>,
    /// The fine steps of the latest expansion.
    pub(super) probes: Vec<Probe>,
    /// How many fine steps that is, counting the taking of the node.
    pub beats: u32,
    pub(super) is_detailed: bool,
    pub(super) detail: bool,
    /// An expansion, from 1, and how many of its fine steps to allow.
    pub(super) pause_at: Option<(u64, u32)>,
    taken: u64,
    colour: u8,
    family: Family,
}

impl Recorder {
    pub(super) fn new(map: &Map, family: Family) -> Self {
        Self {
            marks: Tiles::new(map),
            rays: VecDeque::new(),
            take: None,
            probes: Vec::new(),
            beats: 0,
            is_detailed: false,
            detail: false,
            pause_at: None,
            taken: 0,
            colour: 0,
            family,
        }
    }

    pub(super) fn clear(&mut self) {
        self.marks.release();
        self.rays.clear();
        self.probes.clear();
        (self.take, self.beats, self.taken) = (None, 0, 0);
    }

    pub(super) fn open(&mut self, start: Pos, status: Status) {
        if status == Status::Running {
            *self.marks.get_mut(start) = OPEN;
        }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.pause_at.is_some_and(|(expansion, beats)| self.taken == expansion && self.beats >= beats)
    }

    /// The direction of the latest side scan that found something at a cell.
    pub(super) fn found_going(&self, at: Pos) -> Option<Dir> {
        let mark = self.marks.get(at);
        (mark & FOUND != 0).then(|| Dir::new(usize::from(mark >> 6) * 2))
    }

    fn scan(&mut self, probe: &Probe) {
        let (Some(dir), Some(take)) = (probe.dir, self.take) else { return };
        let length = probe.from.offsets(probe.to).0 as i32;
        // A look-up touches no cell on the way.
        if probe.kind != ProbeKind::Lookup {
            for at in (i32::from(probe.kind != ProbeKind::SideScan)..=length)
                .map(|steps| probe.from.step(dir, steps))
            {
                let mark = self.marks.get_mut(at);
                if *mark & 3 <= SCANNED {
                    *mark = *mark & !DRAWN | SCANNED | self.colour << 2;
                }
            }
        }
        if length == 0 {
            return;
        }
        if probe.kind == ProbeKind::SideScan && probe.end.is_some_and(End::is_find) {
            let mark = self.marks.get_mut(probe.to);
            *mark = *mark & DRAWN | FOUND | (dir.index() as u8 / 2) << 6;
        }
        if self.rays.len() == MOST_RAYS {
            self.rays.pop_front();
        }
        self.rays.push_back(Ray {
            node: take.at.pack(),
            from: probe.from.pack(),
            to: probe.to.pack(),
            colour: self.colour,
            is_side: probe.kind == ProbeKind::SideScan,
            found: probe.end.is_some_and(End::is_find),
        });
    }
}

impl Observer for Recorder {
    fn wants_detail(&self) -> bool {
        self.detail
    }

    fn wants_pause(&self) -> bool {
        self.is_paused()
    }

    fn take(&mut self, take: Take) {
        self.colour = ((take.turn - 1) % COLOURS) as u8;
        *self.marks.get_mut(take.at) = CLOSED | self.colour << 2;
        self.probes.clear();
        (self.take, self.beats, self.is_detailed) = (Some(take), 1, self.detail);
        self.taken += 1;
    }

    fn probe(&mut self, probe: Probe) {
        self.beats += 1;
        if self.family == Family::Jumps {
            self.scan(&probe);
        }
        if probe.offer.is_some_and(|offer| offer.verdict.opens()) {
            *self.marks.get_mut(probe.to) = OPEN;
        }
        if self.detail {
            self.probes.push(probe);
        }
    }
}

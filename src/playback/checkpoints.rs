//! Saved moments of a long replay, so that a seek need not begin at the start.

use super::recorder::Recorder;
use super::{Moment, Playback, SLICE};
use crate::Error;
use crate::search::Snapshot;

const MAX_CHECKPOINTS: u64 = 32;
/// A replay of less work than this is quick enough.
const MIN_WORK_BETWEEN: u64 = 1 << 19;
/// On larger maps a rehearsal would keep the user waiting, so the replays that they ask for leave the checkpoints.
const MAX_REHEARSED_CELLS: usize = 3 << 19;
/// What the checkpoints may take beyond one set of nodes.
const MAX_EXTRA_BYTES: usize = 192 << 20;
const END: Moment = Moment::Step { expanded: u64::MAX, fine_steps: 0 };

pub(super) struct Checkpoint {
    expanded: u64,
    work: u64,
    search: Snapshot,
    recorder: Recorder,
}

impl Playback {
    /// The work between two, if the search is long enough to have any.
    pub(super) fn checkpoint_spacing(&self) -> Option<u64> {
        Some(MIN_WORK_BETWEEN.max(self.survey.work / MAX_CHECKPOINTS))
            .filter(|spacing| self.survey.work >= 3 * spacing)
    }

    /// Does one slice of a first replay, and returns whether that is over.
    pub(super) fn rehearse(&mut self) -> Result<bool, Error> {
        if self.checkpoint_spacing().is_none() || self.search.graph().map.around.len() > MAX_REHEARSED_CELLS {
            return Ok(true);
        }
        if self.target.is_none() {
            self.aim_at(END);
        }
        self.replay_towards(END)?;
        Ok(self.has_arrived)
    }

    /// Does one slice of a replay, and leaves a checkpoint if one is due.
    pub(super) fn replay_towards(&mut self, moment: Moment) -> Result<(), Error> {
        self.has_arrived = self.replay_slice(moment)?;
        let progress = self.search.progress();
        let last = self.checkpoints.last().map_or(0, |last| last.work);
        let is_due = self.checkpoint_spacing().is_some_and(|spacing| progress.work >= last + spacing);
        if is_due && !self.recorder.is_paused() && self.search.bytes() <= self.survey.bytes + MAX_EXTRA_BYTES
        {
            self.checkpoints.push(Checkpoint {
                expanded: progress.stats.expanded,
                work: progress.work,
                search: self.search.snapshot(),
                recorder: self.recorder.snapshot(),
            });
        }
        Ok(())
    }

    /// Goes to the last checkpoint before a moment, unless the replay is nearer. Returns whether it did.
    pub(super) fn resume_before(&mut self, moment: Moment, must_go_back: bool) -> bool {
        // The last stretch is replayed in detail, so a checkpoint must lie a little before it.
        let is_before = |checkpoint: &&Checkpoint| match moment {
            _ if checkpoint.expanded >= self.survey.steps => false,
            Moment::Step { expanded, .. } => checkpoint.expanded < expanded,
            Moment::Work(wanted) => checkpoint.work + 2 * SLICE < wanted,
        };
        let helps = |checkpoint: &&Checkpoint| must_go_back || checkpoint.work > self.search.progress().work;
        let Some(checkpoint) = self.checkpoints.iter().rfind(is_before).filter(helps) else { return false };
        self.search.restore(&checkpoint.search);
        self.recorder = checkpoint.recorder.clone();
        true
    }
}

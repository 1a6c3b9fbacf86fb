//! Saved moments of a long replay, so that a seek need not begin at the start.

use super::recorder::Recorder;
use super::{Moment, Playback, SLICE};
use crate::Error;
use crate::search::Snapshot;

const MAX_CHECKPOINTS: u64 = 32;
/// A replay of less work than this is quick enough.
const MIN_WORK_BETWEEN: u64 = 1 << 19;
/// Larger maps go without: they cannot spare the memory for a second set of nodes.
const MAX_CELLS: usize = 3 << 19;
const END: Moment = Moment::Step { expanded: u64::MAX, fine_steps: 0 };

pub(super) struct Checkpoint {
    expanded: u64,
    work: u64,
    search: Snapshot,
    recorder: Recorder,
}

impl Playback {
    /// Does one slice of a first replay that leaves checkpoints behind, and returns whether that is over.
    pub(super) fn rehearse(&mut self) -> Result<bool, Error> {
        let spacing = MIN_WORK_BETWEEN.max(self.survey.work / MAX_CHECKPOINTS);
        if self.survey.work < 3 * spacing || self.search.graph().map.around.len() > MAX_CELLS {
            return Ok(true);
        }
        if self.target.is_none() {
            self.aim_at(END);
        }
        self.has_arrived = self.replay_slice(END)?;
        let progress = self.search.progress();
        let last = self.checkpoints.last();
        if !self.has_arrived && progress.work >= last.map_or(0, |last| last.work) + spacing {
            self.checkpoints.push(Checkpoint {
                expanded: progress.stats.expanded,
                work: progress.work,
                search: self.search.snapshot(last.map(|last| &last.search)),
                recorder: self.recorder.clone(),
            });
        }
        Ok(self.has_arrived)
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

//! Saved moments of a long replay, so that a seek need not begin at the start.

use super::recorder::Recorder;
use super::{Moment, Playback, SLICE};
use crate::Error;
use crate::grid::Frozen;
use crate::search::{Node, State};

const MOST_CHECKPOINTS: u64 = 32;
/// A replay of less work than this is quick enough.
const LEAST_WORK_BETWEEN: u64 = 1 << 19;
/// Larger maps go without: they cannot spare the memory for a second set of nodes.
const MOST_CELLS: usize = 3 << 19;
const END: Moment = Moment::Step { expanded: u64::MAX, beats: 0 };

pub(super) struct Checkpoint {
    /// Without the tiles of its nodes.
    state: State,
    tiles: Frozen<Node>,
    recorder: Recorder,
}

impl Playback {
    /// Does one slice of a first replay that leaves checkpoints behind, and returns whether that is over.
    pub(super) fn rehearse(&mut self) -> Result<bool, Error> {
        let spacing = LEAST_WORK_BETWEEN.max(self.survey.work / MOST_CHECKPOINTS);
        if self.survey.work < 3 * spacing || self.search.state.field.map.around.len() > MOST_CELLS {
            return Ok(true);
        }
        if self.heading.is_none() {
            self.head_for(END);
        }
        self.arrived = self.replay_slice(END)?;
        let (state, last) = (&mut self.search.state, self.checkpoints.last());
        if !self.arrived && state.frontier.work >= last.map_or(0, |last| last.state.frontier.work) + spacing {
            let tiles = state.frontier.nodes.tiles.freeze(last.map(|last| &last.tiles));
            let live = state.frontier.nodes.tiles.take();
            self.checkpoints.push(Checkpoint {
                state: state.clone(),
                tiles,
                recorder: self.recorder.clone(),
            });
            state.frontier.nodes.tiles = live;
        }
        Ok(self.arrived)
    }

    /// Goes to the last checkpoint before a moment, unless the replay is nearer. Returns whether it did.
    pub(super) fn resume_before(&mut self, moment: Moment, must_go_back: bool) -> bool {
        // The last stretch is replayed in detail, so a checkpoint must lie a little before it.
        let is_before = |checkpoint: &&Checkpoint| {
            let (taken, work) = (checkpoint.state.frontier.stats.expanded, checkpoint.state.frontier.work);
            taken < self.survey.totals.expanded
                && match moment {
                    Moment::Step { expanded, .. } => taken < expanded,
                    Moment::Work(wanted) => work + 2 * SLICE < wanted,
                }
        };
        let state = &mut self.search.state;
        let helps =
            |checkpoint: &&Checkpoint| must_go_back || checkpoint.state.frontier.work > state.frontier.work;
        let Some(checkpoint) = self.checkpoints.iter().rfind(is_before).filter(helps) else { return false };
        *state = checkpoint.state.clone();
        state.frontier.nodes.tiles.thaw(&checkpoint.tiles);
        self.recorder = checkpoint.recorder.clone();
        true
    }
}

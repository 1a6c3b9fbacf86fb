//! A search as the page shows it: surveyed once, then replayed to any moment, always in short slices.

mod checkpoints;
mod explain;
mod paint;
mod recorder;
mod script;
mod stopwatch;
mod survey;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use recorder::{MARK_BITS, MarkBits};
pub(crate) use {
    explain::{Inspection, StepReport},
    paint::{Window, paint},
    recorder::Mark,
    survey::Outcome,
    walk::{Walk, WalkLog, WalkRules},
};

use crate::grid::Pos;
use crate::run::Goals;
use crate::search::{Bound, Limit, Search, Stats, Traits};
use crate::{Error, Smoothing};
use checkpoints::Checkpoint;
use recorder::Recorder;
pub(crate) use script::Cue;
use script::Script;
use serde::Serialize;
use stopwatch::Stopwatch;
use survey::{Stage, Survey};

/// The work in one slice: well under a millisecond for most algorithms.
const SLICE: u64 = 1 << 14;

/// Milliseconds since some fixed time.
pub(crate) type Clock<'a> = &'a dyn Fn() -> f64;

/// A point on the timeline.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Moment {
    /// After whole expansions, and fine steps of the next one.
    Step { expanded: u64, fine_steps: u32 },
    /// At the first pause after so much work.
    Work(u64),
}

/// How far the survey and the replay have come.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RunProgress {
    stage: Stage,
    /// The part of the preparation that is done.
    prepared: f64,
    stats: Stats,
    work: u64,
    total_steps: u64,
    total_work: u64,
    /// Those of the latest expansion, counting the taking of its node.
    fine_steps: u32,
    is_mid_expansion: bool,
    is_over: bool,
    bound: Option<Bound>,
    /// The time of one solve, once it has been measured.
    milliseconds: Option<f64>,
}

pub(crate) struct Playback {
    search: Box<dyn Search>,
    ends: [Pos; 2],
    other_goals: Vec<Pos>,
    script: Script,
    survey: Survey,
    stopwatch: Stopwatch,
    recorder: Recorder,
    /// A second search, so that timing leaves the replay where it is.
    timed: Option<Box<dyn Search>>,
    checkpoints: Vec<Checkpoint>,
    target: Option<Moment>,
    has_arrived: bool,
}

impl Playback {
    pub fn new(mut search: Box<dyn Search>, smoothing: Smoothing, start: Pos, goals: Goals) -> Self {
        search.set_other_goals(&goals.others);
        Self {
            recorder: Recorder::new(&search.graph().map),
            search,
            ends: [start, goals.first],
            other_goals: goals.others,
            script: Script::new(None),
            survey: Survey::new(smoothing),
            stopwatch: Stopwatch::default(),
            timed: None,
            checkpoints: Vec::new(),
            target: None,
            has_arrived: false,
        }
    }

    /// Makes it follow these instead of its open list. It must not have advanced yet.
    pub fn follow(&mut self, cues: Vec<Cue>) {
        self.script = Script::new(Some(cues));
    }

    pub fn traits(&self) -> Traits {
        self.search.traits()
    }

    pub fn run_progress(&self) -> RunProgress {
        let progress = self.search.progress();
        RunProgress {
            stage: self.survey.stage,
            prepared: self.survey.prepared,
            stats: progress.stats,
            work: progress.work,
            total_steps: self.survey.steps,
            total_work: self.survey.work,
            fine_steps: self.recorder.fine_steps(),
            is_mid_expansion: progress.is_mid_expansion,
            is_over: self.is_over(),
            bound: progress.bound,
            milliseconds: self.stopwatch.milliseconds(),
        }
    }

    /// Does one slice of the work towards a moment, and returns whether it is there.
    pub fn advance(&mut self, moment: Moment, clock: Clock) -> Result<bool, Error> {
        if self.survey.stage != Stage::Ready {
            self.survey_slice(clock)?;
            return Ok(false);
        }
        if self.target != Some(moment) {
            self.aim_at(moment);
        }
        if !self.has_arrived {
            self.replay_towards(moment)?;
        }
        if self.recorder.marks().is_starved() {
            self.recorder.clear();
            return Err(Error::OutOfMemory);
        }
        Ok(self.has_arrived)
    }

    /// Does one slice of timing, and returns whether the time is known.
    pub fn measure(&mut self, clock: Clock) -> Result<bool, Error> {
        if !self.stopwatch.is_done() && !self.script.has_log() {
            let search = self.timed.get_or_insert_with(|| self.search.fork());
            if !self.stopwatch.advance(search.as_mut(), self.ends, self.survey.work, clock)? {
                return Ok(false);
            }
        }
        self.timed = None;
        Ok(true)
    }

    /// Whether the search holds a replayed moment, rather than what is left of the survey.
    fn is_replaying(&self) -> bool {
        self.survey.stage == Stage::Ready && self.target.is_some()
    }

    fn is_over(&self) -> bool {
        let progress = self.search.progress();
        self.is_replaying() && !progress.is_mid_expansion && progress.stats.expanded == self.survey.steps
    }

    /// Whether the replay has gone past a moment, or lacks the detail that it needs.
    fn has_passed(&self, moment: Moment) -> bool {
        let progress = self.search.progress();
        let taken = progress.stats.expanded;
        match (self.target, moment) {
            (None, _) => true,
            (_, Moment::Step { expanded, fine_steps }) => {
                let shown = self.recorder.fine_steps();
                let now = if progress.is_mid_expansion { (taken - 1, shown) } else { (taken, 0) };
                // Fine steps past the end of the expansion on show change nothing.
                let is_spent = now == (expanded.saturating_add(1), 0) && fine_steps >= shown;
                let lacks_detail = !self.recorder.is_detailed() && taken > 0 && expanded <= taken;
                (expanded, fine_steps) < now && !is_spent || lacks_detail
            }
            (Some(Moment::Work(before)), Moment::Work(wanted)) if self.has_arrived => {
                wanted < before && wanted < progress.work
            }
            (_, Moment::Work(wanted)) => wanted <= progress.work,
        }
    }

    /// Whether the pause that the replay stands at is also the first one after this much work.
    fn stands_at(&self, moment: Moment) -> bool {
        let (Some(Moment::Work(before)), Moment::Work(wanted)) = (self.target, moment) else { return false };
        self.has_arrived && ((before..=self.search.progress().work).contains(&wanted) || self.is_over())
    }

    fn aim_at(&mut self, moment: Moment) {
        let has_passed = self.has_passed(moment);
        let is_there = !has_passed && self.stands_at(moment);
        let has_resumed = self.resume_before(moment, has_passed);
        if has_passed && !has_resumed {
            let [start, goal] = self.ends;
            if self.checkpoint_spacing().is_some() {
                // The nodes of the run before would otherwise be kept in every checkpoint.
                self.search = self.search.fork();
            }
            self.search.begin(start, goal);
            self.recorder.clear();
            for end in self
                .ends
                .into_iter()
                .chain(self.other_goals.iter().copied())
                .filter(|&end| end != Pos::NOWHERE)
            {
                self.recorder.open(end, self.search.node(end));
            }
        }
        self.target = Some(moment);
        self.has_arrived = is_there && !has_resumed;
    }

    fn replay_slice(&mut self, moment: Moment) -> Result<bool, Error> {
        let before = self.search.progress();
        let (last, end_of_work) = match moment {
            Moment::Step { expanded, fine_steps } => {
                (expanded.saturating_add(u64::from(fine_steps > 0)), u64::MAX)
            }
            Moment::Work(wanted) => (u64::MAX, wanted),
        };
        let last = last.min(self.survey.steps);
        // Only the last expansion is explained, so only that one needs detail.
        let is_near = before.stats.expanded + 1 >= last || end_of_work <= before.work + 2 * SLICE;
        let limit = Limit {
            expanded: if is_near { last } else { last - 1 },
            work: end_of_work.min(before.work + SLICE),
        };
        let pause_at = match moment {
            Moment::Step { expanded, fine_steps } if fine_steps > 0 => {
                Some((expanded.saturating_add(1), fine_steps))
            }
            _ => None,
        };
        self.recorder.watch(is_near, pause_at);
        self.script.run(self.search.as_mut(), limit, Some(&mut self.recorder))?;
        let after = self.search.progress();
        let is_whole = !after.is_mid_expansion && after.stats.expanded >= last;
        Ok(is_whole || self.recorder.is_paused() || after.work >= end_of_work)
    }
}

//! A search as the page shows it: surveyed once, then replayed to any moment, always in short slices.

mod checkpoints;
mod explain;
mod paint;
mod recorder;
mod stopwatch;
mod survey;

pub(crate) use paint::{Window, paint};
pub(crate) use survey::Stage;

use crate::algorithms::{Design, Family, Traits};
use crate::grid::{Field, Pos};
use crate::search::{Limit, Order, Search, Status};
use crate::{Error, Smoothing};
use checkpoints::Checkpoint;
use recorder::Recorder;
use stopwatch::Stopwatch;
use survey::Survey;

/// The work in one slice: well under a millisecond for most algorithms.
const SLICE: u64 = 1 << 14;
/// Above this many bytes of nodes, nothing keeps a second set of them.
const HUGE: usize = 64 << 20;

/// Milliseconds since some fixed time.
pub(crate) type Clock<'a> = &'a dyn Fn() -> f64;

/// A point on the timeline.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Moment {
    /// After whole expansions, and fine steps of the next one.
    Step { expanded: u64, beats: u32 },
    /// At the first pause after so much work.
    Work(u64),
}

pub(crate) struct Playback {
    pub search: Search,
    pub traits: Traits,
    pub survey: Survey,
    pub stopwatch: Stopwatch,
    pub recorder: Recorder,
    /// Someone else's expansions, to follow instead of the open list.
    script: Option<Vec<Order>>,
    timed: Option<Search>,
    checkpoints: Vec<Checkpoint>,
    heading: Option<Moment>,
    arrived: bool,
}

impl Playback {
    pub fn new(
        field: Field,
        design: Design,
        smoothing: Smoothing,
        ends: [Pos; 2],
        script: Option<Vec<Order>>,
    ) -> Self {
        Self {
            recorder: Recorder::new(&field.map, design.traits.family),
            search: Search::new(field, design.policy, design.driver),
            traits: design.traits,
            survey: Survey::new(smoothing, ends),
            stopwatch: Stopwatch::default(),
            script,
            timed: None,
            checkpoints: Vec::new(),
            heading: None,
            arrived: false,
        }
    }

    /// Does one slice of the work towards a moment, and returns whether it is there.
    pub fn advance(&mut self, moment: Moment, clock: Clock) -> Result<bool, Error> {
        if self.survey.stage != Stage::Ready {
            self.survey_slice(clock)?;
            return Ok(false);
        }
        if self.heading != Some(moment) {
            self.head_for(moment);
        }
        if !self.arrived {
            self.arrived = self.replay_slice(moment)?;
        }
        if self.recorder.marks.starved {
            self.recorder.clear();
            return Err(Error::OutOfMemory);
        }
        Ok(self.arrived)
    }

    fn head_for(&mut self, moment: Moment) {
        let state = &self.search.state;
        let (taken, work, over) = (state.frontier.stats.expanded, state.frontier.work, self.is_over());
        let (is_behind, is_here) = match (self.heading, moment) {
            (None, _) => (true, false),
            (_, Moment::Step { expanded, beats }) => {
                let now =
                    if state.interrupted.is_some() { (taken - 1, self.recorder.beats) } else { (taken, 0) };
                // Fine steps past the end of the expansion on show change nothing.
                let is_spent = now == (expanded.saturating_add(1), 0) && beats >= self.recorder.beats;
                let lacks_detail = !self.recorder.is_detailed && taken > 0 && expanded <= taken;
                ((expanded, beats) < now && !is_spent || lacks_detail, false)
            }
            (Some(Moment::Work(before)), Moment::Work(wanted)) if self.arrived => {
                (wanted < before && wanted < work, wanted >= before && wanted <= work || over)
            }
            (_, Moment::Work(wanted)) => (wanted <= work, false),
        };
        let resumed = self.resume_before(moment, is_behind);
        if !resumed && is_behind {
            self.search.restart();
            self.recorder.clear();
            self.recorder.open(self.search.state.frontier.start, self.search.state.status);
        }
        (self.heading, self.arrived) = (Some(moment), is_here && !is_behind && !resumed);
    }

    fn replay_slice(&mut self, moment: Moment) -> Result<bool, Error> {
        let frontier = &self.search.state.frontier;
        let (taken, work) = (frontier.stats.expanded, frontier.work);
        let mut limit = Limit { work: work + SLICE, ..Limit::NONE };
        // Only the last expansion is explained, so only that one needs detail.
        let (last, end_of_work) = match moment {
            Moment::Step { expanded, beats } => (expanded.saturating_add(u64::from(beats > 0)), u64::MAX),
            Moment::Work(wanted) => (u64::MAX, wanted),
        };
        let last = last.min(self.survey.totals.expanded);
        let is_near = taken + 1 >= last || end_of_work <= limit.work + SLICE;
        limit.expanded = if is_near { last } else { last - 1 };
        limit.work = limit.work.min(end_of_work);
        self.recorder.detail = is_near;
        self.recorder.pause_at = match moment {
            Moment::Step { expanded, beats } if beats > 0 => Some((expanded.saturating_add(1), beats)),
            _ => None,
        };
        run(&mut self.search, self.script.as_deref(), limit, Some(&mut self.recorder))?;
        let state = &self.search.state;
        let is_whole = state.interrupted.is_none() && state.frontier.stats.expanded >= last;
        Ok(is_whole || self.is_over() || self.recorder.is_paused() || state.frontier.work >= end_of_work)
    }

    /// Whether the replay has reached the end of the search.
    pub fn is_over(&self) -> bool {
        let state = &self.search.state;
        let is_whole =
            state.interrupted.is_none() && state.frontier.stats.expanded == self.survey.totals.expanded;
        self.survey.stage == Stage::Ready && self.heading.is_some() && is_whole
    }

    /// Does one slice of timing, and returns whether the time is known.
    pub fn measure(&mut self, clock: Clock) -> Result<bool, Error> {
        if !self.stopwatch.is_done() && self.script.is_none() {
            let search = self.timed.get_or_insert_with(|| self.search.fork());
            if !self.stopwatch.advance(search, self.survey.ends, self.survey.work, clock)? {
                return Ok(false);
            }
        }
        self.timed = None;
        Ok(true)
    }

    fn scans(&self) -> bool {
        self.traits.family == Family::Jumps
    }
}

fn run(
    search: &mut Search,
    script: Option<&[Order]>,
    limit: Limit,
    mut recorder: Option<&mut Recorder>,
) -> Result<Status, Error> {
    let Some(script) = script else { return search.run(limit, recorder.map(|recorder| recorder as _)) };
    loop {
        let mut expanded = search.state.frontier.stats.expanded;
        let is_paused = recorder.as_ref().is_some_and(|recorder| recorder.is_paused());
        let must_stop = is_paused || search.state.frontier.work >= limit.work;
        if search.state.interrupted.is_none() {
            let Some(&order) = script.get(expanded as usize) else { return Ok(Status::NoPath) };
            if must_stop || expanded >= limit.expanded {
                return Ok(Status::Running);
            }
            search.dictate(order);
            expanded += 1;
        } else if must_stop {
            return Ok(Status::Running);
        }
        search.run(Limit { expanded, ..limit }, recorder.as_deref_mut().map(|recorder| recorder as _))?;
    }
}

//! The unwatched run that comes before any replay, and gives the timeline its length and its ending.

use super::paint::Window;
use super::{Clock, Playback, SLICE};
use crate::algorithms::shortest_to_any;
use crate::grid::{Pos, line};
use crate::search::{Limit, Reason, Search, Status, Successors};
use crate::smoothing::{SightTest, Smoother, clipped_wall};
use crate::{Error, Smoothing};
use serde::Serialize;

const CURVE_POINTS: usize = 128;
/// The highest g is looked for on a lattice with at most this many cells a side.
const SAMPLES: i32 = 64;
/// Above this many bytes of nodes, nothing keeps a second set of them.
const HUGE: usize = 64 << 20;

/// In the order that they come. docs/architecture.md says what each is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stage {
    #[default]
    Preparing,
    Searching,
    Tracing,
    Smoothing,
    Timing,
    Comparing,
    Rehearsing,
    Ready,
}

#[derive(Default)]
pub(super) struct Survey {
    pub stage: Stage,
    /// The part of the preparation that is done.
    pub prepared: f64,
    /// Those of the whole run.
    pub steps: u64,
    pub work: u64,
    pub bytes: usize,
    smoother: Option<Smoother>,
    outcome: Outcome,
    smoothing: Smoothing,
    chain: Vec<Pos>,
    yardstick: Option<Box<dyn Search>>,
}

/// How a search ends.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Outcome {
    pub found: bool,
    pub reason: Option<Reason>,
    pub cost: f64,
    /// The cost of a shortest path on the grid, where this algorithm does not promise one.
    pub optimum: Option<f64>,
    /// About the highest g of any node.
    pub highest_g: f64,
    /// Both paths measured as straight lines.
    pub length: f64,
    pub smoothed_length: f64,
    /// A wall that the smoothed path enters.
    pub clipped: Option<Pos>,
    pub sight_tests: usize,
    pub preparation_ms: f64,
    pub preparation_work: u64,
    pub landmarks: Vec<Pos>,
    /// Expansions and work, at even intervals.
    pub curve: Vec<[u64; 2]>,
}

impl Survey {
    pub fn new(smoothing: Smoothing) -> Self {
        let outcome = Outcome { curve: vec![[0, 0]], ..Outcome::default() };
        Self { smoothing, outcome, ..Self::default() }
    }
}

impl Playback {
    pub fn outcome(&self) -> &Outcome {
        &self.survey.outcome
    }

    /// Its corners, from the start.
    pub fn path(&self) -> Vec<Pos> {
        self.survey.smoother.as_ref().map(Smoother::original).unwrap_or_default()
    }

    pub fn smoothed_path(&self) -> Vec<Pos> {
        self.survey.smoother.as_ref().map(Smoother::smoothed).unwrap_or_default()
    }

    pub fn sight_test(&self, index: usize) -> Option<SightTest> {
        self.survey.smoother.as_ref()?.sight_test(self.search.graph(), index)
    }

    pub(super) fn survey_slice(&mut self, clock: Clock) -> Result<(), Error> {
        let (is_done, next) = match self.survey.stage {
            Stage::Preparing => (self.prepare(clock)?, Stage::Searching),
            Stage::Searching => (self.search_unwatched()?, Stage::Tracing),
            Stage::Tracing => (self.trace(), Stage::Smoothing),
            Stage::Smoothing => (self.smooth(), Stage::Timing),
            Stage::Timing => (self.time_if_huge(clock)?, Stage::Comparing),
            Stage::Comparing => (self.compare()?, Stage::Rehearsing),
            Stage::Rehearsing => (self.rehearse()?, Stage::Ready),
            Stage::Ready => return Ok(()),
        };
        if is_done {
            self.survey.stage = next;
        }
        Ok(())
    }

    fn prepare(&mut self, clock: Clock) -> Result<bool, Error> {
        let began = clock();
        let preparation = self.search.prepare(4 * SLICE)?;
        self.survey.prepared = preparation.share;
        self.survey.outcome.preparation_ms += clock() - began;
        self.survey.outcome.preparation_work = preparation.work;
        let is_done = preparation.share >= 1.0;
        if is_done {
            self.search.begin(self.ends[0], self.ends[1]);
        }
        Ok(is_done)
    }

    fn search_unwatched(&mut self) -> Result<bool, Error> {
        let outcome = &mut self.survey.outcome;
        let curve = &mut outcome.curve;
        let due = curve[curve.len() - 1][0] + curve.get(1).map_or(1, |second| second[0]);
        let limit = Limit { expanded: due, work: self.search.progress().work + SLICE };
        let is_over = self.script.run(self.search.as_mut(), limit, None)?;
        let progress = self.search.progress();
        self.survey.steps = progress.stats.expanded;
        self.survey.work = progress.work;
        if is_over || progress.stats.expanded == due && !progress.is_mid_expansion {
            curve.push([progress.stats.expanded, progress.work]);
        }
        if is_over {
            self.survey.bytes = self.search.bytes();
            outcome.landmarks = self.search.landmarks();
            outcome.found = progress.status == Status::Found;
            outcome.reason = Reason::of(self.search.graph(), self.ends, progress.status);
            outcome.cost = self.search.cost();
            self.survey.outcome.highest_g = self.highest_g();
        } else if curve.len() > CURVE_POINTS {
            *curve = curve.iter().copied().step_by(2).collect();
        }
        Ok(is_over)
    }

    fn highest_g(&self) -> f64 {
        let map = &self.search.graph().map;
        let step = (map.width.max(map.height) - 1) / SAMPLES + 1;
        let [width, height] = [map.width, map.height].map(|side| ((side - 1) / step + 1) as usize);
        let sampled = self.distances(Window { left: 0.0, top: 0.0, step: step.into(), width, height });
        let outcome = &self.survey.outcome;
        sampled.into_iter().fold(if outcome.found { outcome.cost } else { 0.0 }, f64::max)
    }

    fn trace(&mut self) -> bool {
        let survey = &mut self.survey;
        if !survey.outcome.found {
            return true;
        }
        let is_done = self.search.trace(&mut survey.chain, SLICE);
        if is_done {
            survey.smoother =
                Some(Smoother::new(self.search.graph(), survey.smoothing, std::mem::take(&mut survey.chain)));
        }
        is_done
    }

    fn smooth(&mut self) -> bool {
        let graph = self.search.graph();
        let Survey { smoother: Some(smoother), outcome, smoothing, .. } = &mut self.survey else {
            return true;
        };
        if !smoother.advance(graph, SLICE) {
            return false;
        }
        let smoothed = smoother.smoothed();
        outcome.length = graph.costs.unit * line::polyline_length(graph, &smoother.original());
        outcome.smoothed_length = graph.costs.unit * line::polyline_length(graph, &smoothed);
        outcome.sight_tests = smoother.sight_tests();
        if *smoothing == Smoothing::Bresenham {
            outcome.clipped = clipped_wall(graph, &smoothed);
        }
        true
    }

    /// A huge search is timed now, in its own nodes. Others wait until someone asks.
    fn time_if_huge(&mut self, clock: Clock) -> Result<bool, Error> {
        Ok(self.search.bytes() <= HUGE
            || self.stopwatch.advance(self.search.as_mut(), self.ends, self.survey.work, clock)?)
    }

    fn compare(&mut self) -> Result<bool, Error> {
        let traits = self.search.traits();
        // A search of another graph may fail where the grid has a path.
        let is_doubtful = self.survey.outcome.found || traits.successors == Successors::Links;
        if traits.caveat.is_none() || !is_doubtful || self.script.has_log() {
            return Ok(true);
        }
        let yardstick = self.survey.yardstick.get_or_insert_with(|| {
            // Its nodes make room for the yardstick's.
            self.search = self.search.fork();
            let graph = self.search.graph();
            let graph = if traits.successors.are_any_angle() { &graph.with_mean_terrain() } else { graph };
            shortest_to_any(graph, self.ends[0], self.ends[1], &self.other_goals)
        });
        if yardstick.run_for(SLICE)? == Status::Running {
            return Ok(false);
        }
        self.survey.outcome.optimum = Some(yardstick.cost());
        self.survey.yardstick = None;
        Ok(true)
    }
}
